/* The work that each solver does on fixed positions, which is the same on every machine. A change
 * that is not meant to alter a search must leave these counts as they are. When one is meant to,
 * the failure gives the new count. */
#include "support/check.h"
#include "support/games.h"

#include "base/text.h"
#include "search/forced_win.h"

#include <inttypes.h>

#define ULTIMATE_OPENING                                                                           \
    ".X.X...../........./O..O.O.../......O../........./....O..../.X......./..X....X./O..X..... X " \
    "7"
#define ULTIMATE_HARD_ENDING                                                                       \
    "..OOX..OX/X.XO.X.XX/.OX..O.O./XX.OXO.../XXOOO.OX./O....X.OX/........O/.O..X...O/..XXXX.OO O " \
    "6"
#define ULTIMATE_ENDING                                                                            \
    "..OXXX.OO/.O.O...XO/..X..XOXX/.OXOO.X.X/OXXX.OXOX/.....XOO./..X..X.OO/.XX...O.O/..XO..O.. O " \
    "3"

typedef struct PinnedCount {
    const char *rules;
    const char *position; /* NULL for the opening */
    uint64_t nodes;
} PinnedCount;

/* Searches `state` under the settled `rules`, and returns how many nodes that took. */
typedef uint64_t NodeCounter(const ParlorRules *rules, const ParlorState *state);

static uint64_t nodes_of_advisor(const ParlorRules *rules, const ParlorState *state) {
    ParlorAdvisor *advisor = parlor_advisor_new(rules, NULL);
    assert_non_null(advisor);
    const ParlorInquiry inquiry = {.detail = PARLOR_EVERY_MOVE, .no_book = true};
    ParlorAdvice advice;
    assert_int_equal(parlor_advise(advisor, state, &inquiry, &advice, NULL), PARLOR_OK);
    parlor_advisor_free(advisor);
    return advice.nodes;
}

static uint64_t nodes_of_tree_search(const ParlorRules *rules, const ParlorState *state) {
    ParlorGame game = *rules->game;
    game.advisor = &parlor_tree_search;
    ParlorRules changed = *rules;
    changed.game = &game;
    return nodes_of_advisor(&changed, state);
}

static uint64_t nodes_of_forced_win(const ParlorRules *rules, const ParlorState *state) {
    enum { PLIES = 7 };
    WinSearch search = pl_win_search_open(rules, NULL, NULL);
    for (int seat = 0; seat < 2; seat++) {
        int length = 0;
        assert_int_not_equal(pl_quickest_win(&search, state, seat, PLIES, &length), WIN_UNKNOWN);
    }
    assert_int_equal(pl_win_search_close(&search), PARLOR_OK);
    return search.limits.nodes;
}

static uint64_t nodes_of_plain_forced_win(const ParlorRules *rules, const ParlorState *state) {
    ParlorGame game = *rules->game;
    game.shortlist = NULL;
    ParlorRules changed = *rules;
    changed.game = &game;
    return nodes_of_forced_win(&changed, state);
}

/* Reports every count that differs before it fails. */
static void check_counts(NodeCounter *count_nodes, const PinnedCount pinned[], int count) {
    int changed = 0;
    for (int i = 0; i < count; i++) {
        ParlorRules rules = rules_from(pinned[i].rules);
        ParlorState state;
        ParlorError error;
        require(parlor_start(&rules, pinned[i].position, &state, &error), "%s", error.message);
        const uint64_t nodes = count_nodes(&rules, &state);
        if (nodes != pinned[i].nodes) {
            print_error("Position %d (%s) takes %" PRIu64 " nodes, not %" PRIu64 ".\n", i + 1,
                        pinned[i].rules, nodes, pinned[i].nodes);
            changed++;
        }
    }
    assert_int_equal(changed, 0);
}

static void the_prover_of_tictactoe(void **unused) {
    (void)unused;
    static const PinnedCount pinned[] = {
        {"tictactoe", NULL, 113},
        {"tictactoe width=5 height=5 line=4", NULL, 9057},
        {"tictactoe line=4", "....../....../..X.../...O../....../...... X", 22470},
    };
    check_counts(nodes_of_advisor, pinned, PL_COUNT(pinned));
}

static void the_solver_of_four_in_a_row(void **unused) {
    (void)unused;
    static const PinnedCount pinned[] = {
        {"four width=5 height=4", NULL, 7088},
        {"four", "3246541173", 2497},
        {"four", "4453", 2203649}, /* too hard to prove, so the estimate steers the solver */
    };
    check_counts(nodes_of_advisor, pinned, PL_COUNT(pinned));
}

static void the_endgame_of_ultimate(void **unused) {
    (void)unused;
    static const PinnedCount pinned[] = {
        {"ultimate", ULTIMATE_HARD_ENDING, 450518},
        {"ultimate", ULTIMATE_ENDING, 190777},
        {"ultimate tiebreak=boards", ULTIMATE_ENDING, 321698},
    };
    check_counts(nodes_of_advisor, pinned, PL_COUNT(pinned));
}

static void the_tree_search_of_ultimate(void **unused) {
    (void)unused;
    static const PinnedCount pinned[] = {
        {"ultimate", ULTIMATE_OPENING, 109467},
    };
    check_counts(nodes_of_advisor, pinned, PL_COUNT(pinned));
}

static void the_tree_search_of_any_game(void **unused) {
    (void)unused;
    static const PinnedCount pinned[] = {
        {"tictactoe", NULL, 13269},
        {"four", "4453", 87450},
        {"pig goal=10", NULL, 46267},
    };
    check_counts(nodes_of_tree_search, pinned, PL_COUNT(pinned));
}

static void the_forced_win_search(void **unused) {
    (void)unused;
    static const PinnedCount pinned[] = {
        {"tictactoe line=4", "....../....../..X.../...O../....../...... X", 1413},
        {"four", "4453", 755},
        {"ultimate", ULTIMATE_HARD_ENDING, 193},
        {"ultimate tiebreak=boards", ULTIMATE_ENDING, 339},
    };
    check_counts(nodes_of_forced_win, pinned, PL_COUNT(pinned));
}

static void the_forced_win_search_from_the_rules_alone(void **unused) {
    (void)unused;
    static const PinnedCount pinned[] = {
        {"tictactoe", NULL, 12029},
        {"four", "4453", 12821},
    };
    check_counts(nodes_of_plain_forced_win, pinned, PL_COUNT(pinned));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_prover_of_tictactoe),
        cmocka_unit_test(the_solver_of_four_in_a_row),
        cmocka_unit_test(the_endgame_of_ultimate),
        cmocka_unit_test(the_tree_search_of_ultimate),
        cmocka_unit_test(the_tree_search_of_any_game),
        cmocka_unit_test(the_forced_win_search),
        cmocka_unit_test(the_forced_win_search_from_the_rules_alone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
