/* The tree search on games whose values are known. */
#include "support/advice_check.h"
#include "support/check.h"

#include <parlor/parlor.h>

#include <pthread.h>

static const ParlorInquiry every_move = {.detail = PARLOR_EVERY_MOVE};

static ParlorStatus search(ParlorRules rules, const char *position, const ParlorInquiry *inquiry,
                           ParlorAdvice *advice) {
    ParlorGame game = *rules.game;
    game.advisor = &parlor_tree_search;
    rules.game = &game;
    ParlorState state;
    assert_true(parlor_start(&rules, position, &state, NULL));
    ParlorAdvisor *advisor = parlor_advisor_new(&rules, NULL);
    const ParlorStatus status = parlor_advise(advisor, &state, inquiry, advice, NULL);
    parlor_advisor_free(advisor);
    return status;
}

static ParlorRules rules_of(const char *name) {
    return parlor_rules(parlor_game_find(name, NULL));
}

static void it_proves_wins_draws_and_losses(void **state) {
    (void)state;
    ParlorAdvice advice;
    assert_int_equal(search(rules_of("tictactoe"), "X../.../... O", &every_move, &advice),
                     PARLOR_OK);
    assert_true(advice.exact);
    assert_near(advice.values[0], 0.5, 0);
    for (int i = 0; i < advice.count; i++) {
        const bool is_centre = i == 3;
        assert_true(advice.moves[i].exact);
        assert_near(advice.moves[i].value, is_centre ? 0.5 : 0, 0);
        assert_int_equal(advice.moves[i].best, is_centre);
    }
    search(rules_of("tictactoe"), "XO./.../... X", &(ParlorInquiry){.seconds = 600}, &advice);
    assert_true(advice.exact);
    assert_near(advice.values[0], 1, 0);
}

/* A game for three, in which a move is the place that it leads to. Seat 0 takes a draw or rolls a
 * die. From any typed position, seat 1 says which of the other two wins. */
enum { AT_START, AT_DIE, AT_DRAW, AT_KINGMAKER, AT_WIN };

static bool start_wager(ParlorState *state, ParlorRules *rules, const char *position,
                        ParlorError *error) {
    (void)rules;
    (void)error;
    state->bytes[0] = position != NULL ? AT_KINGMAKER : AT_START;
    return true;
}

static void wager_turn(const ParlorState *state, ParlorTurn *turn) {
    static const ParlorTurn turns[] = {
        {PARLOR_CHOICE, 0, PARLOR_NOBODY, 2, {AT_DIE, AT_DRAW}},
        {PARLOR_CHANCE, 0, PARLOR_NOBODY, 4, {AT_WIN, AT_WIN, AT_WIN + 1, AT_DRAW}},
        {PARLOR_OVER, 0, PARLOR_NOBODY},
        {PARLOR_CHOICE, 1, PARLOR_NOBODY, 2, {AT_WIN, AT_WIN + 2}},
        {PARLOR_OVER, 0, 0},
        {PARLOR_OVER, 0, 1},
        {PARLOR_OVER, 0, 2},
    };
    *turn = turns[state->bytes[0]];
}

static void wager_apply(ParlorState *state, ParlorMove move) {
    state->bytes[0] = (unsigned char)move;
}

static const ParlorGame wager = {
    .name = "wager",
    .min_players = 3,
    .max_players = 3,
    .start = start_wager,
    .turn = wager_turn,
    .apply = wager_apply,
};

static void it_proves_dice_for_three_players(void **state) {
    (void)state;
    ParlorAdvice advice;
    search(parlor_rules(&wager), NULL, &every_move, &advice);
    assert_true(advice.exact && advice.moves[0].best && !advice.moves[1].best);
    assert_near(advice.values[0], 7.0 / 12, 1e-12);
    assert_near(advice.values[1], 4.0 / 12, 1e-12);
    assert_near(advice.values[2], 1.0 / 12, 1e-12);
    assert_near(advice.moves[1].value, 1.0 / 3, 1e-12);
}

static void a_choice_between_rivals_is_no_proof(void **state) {
    (void)state;
    ParlorAdvice advice;
    search(parlor_rules(&wager), "kingmaker", &every_move, &advice);
    assert_false(advice.exact);
    assert_true(advice.moves[0].exact && advice.moves[1].exact);
    assert_near(advice.values[1], 0, 0);
}

static void it_estimates_a_game_that_can_repeat_and_always_alike(void **state) {
    (void)state;
    ParlorRules rules = rules_of("pig");
    assert_true(parlor_rules_set(&rules, "goal", 11, NULL));
    ParlorAdvice advice;
    ParlorAdvice again;
    search(rules, NULL, &every_move, &advice);
    search(rules, NULL, &every_move, &again);
    assert_false(advice.exact);
    assert_near(advice.values[0], 0.657334612441, 0.02);
    assert_near(advice.values[0] + advice.values[1], 1, 1e-9);
    assert_near(advice.values[0], again.values[0], 0);
}

static void it_passes_the_checks_of_any_advisor(void **state) {
    (void)state;
    ParlorGame game = *parlor_game_find("tictactoe", NULL);
    game.advisor = &parlor_tree_search;
    ParlorRules rules = parlor_rules(&game);
    ParlorState opening;
    assert_true(parlor_start(&rules, NULL, &opening, NULL));
    ParlorAdvisor *advisor = parlor_advisor_new(&rules, NULL);
    int checked = 0;
    for (int stride = 1; stride < 6; stride++) {
        ParlorMatch *match = parlor_match_new(&rules, NULL, 0, 0, NULL);
        const ParlorTurn *turn = parlor_match_turn(match);
        while (!parlor_match_over(match)) {
            assert_true(parlor_match_play(match, turn->moves[stride % turn->count], NULL));
        }
        ParlorError breach = {""};
        require(check_advice(match, advisor, &checked, &breach), "%s", breach.message);
        parlor_match_free(match);
    }
    assert_true(checked >= 25);
    parlor_advisor_free(advisor);
}

typedef struct WatchLog {
    pthread_t caller;
    int calls;
    bool saw_other_thread;
} WatchLog;

static bool stop_at_third_call(void *context, double progress) {
    (void)progress;
    WatchLog *log = context;
    log->saw_other_thread = log->saw_other_thread || !pthread_equal(log->caller, pthread_self());
    return ++log->calls < 3;
}

static void only_the_caller_consults_the_watch(void **state) {
    (void)state;
    for (int seconds = 0; seconds <= 600; seconds += 600) {
        WatchLog log = {.caller = pthread_self()};
        const ParlorWatch watch = {stop_at_third_call, &log};
        const ParlorInquiry inquiry = {.seconds = seconds, .watch = &watch};
        ParlorAdvice advice;
        assert_int_equal(search(rules_of("pig"), NULL, &inquiry, &advice), PARLOR_CANCELLED);
        assert_int_equal(log.calls, 3);
        assert_false(log.saw_other_thread);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_proves_wins_draws_and_losses),
        cmocka_unit_test(it_proves_dice_for_three_players),
        cmocka_unit_test(a_choice_between_rivals_is_no_proof),
        cmocka_unit_test(it_estimates_a_game_that_can_repeat_and_always_alike),
        cmocka_unit_test(it_passes_the_checks_of_any_advisor),
        cmocka_unit_test(only_the_caller_consults_the_watch),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
