/* Ultimate's two searches, against the rules and the plain tree search. */
#include "base/support.h"
#include "coach/review.h"
#include "games/ultimate/network/network.h"
#include "games/ultimate/ultimate.h"
#include "support/check.h"
#include "support/ultimate_samples.h"

#include <parlor/advisor.h>

#include <stdlib.h>

static const ParlorInquiry every_move = {.detail = PARLOR_EVERY_MOVE};

static void advise(const ParlorRules *rules, const ParlorState *state, ParlorAdvice *advice) {
    ParlorAdvisor *advisor = parlor_advisor_new(rules, NULL);
    assert_int_equal(parlor_advise(advisor, state, &every_move, advice, NULL), PARLOR_OK);
    parlor_advisor_free(advisor);
}

static void two_searches_prove_the_same_values(void **unused) {
    (void)unused;
    ParlorGame plain = pl_ultimate;
    plain.advisor = &parlor_tree_search;
    int results[3] = {0};
    for (int seed = 0; seed < 100; seed++) {
        ParlorRules rules;
        const ParlorState state = ultimate_sample(seed % 2, 11, (uint64_t)seed, &rules);
        ParlorAdvice own;
        ParlorAdvice expected;
        advise(&rules, &state, &own);
        rules.game = &plain;
        advise(&rules, &state, &expected);
        assert_true(own.exact && expected.exact);
        assert_near(own.values[0], expected.values[0], 0);
        for (int i = 0; i < own.count; i++) {
            assert_true(own.moves[i].exact && expected.moves[i].exact);
            assert_near(own.moves[i].value, expected.moves[i].value, 0);
        }
        results[(int)(2 * own.values[0])]++;
    }
    assert_true(results[0] > 0 && results[1] > 0 && results[2] > 0);
}

/* By plain minimax, for the mover: a win in n moves is BEYOND - n, and a loss the negative. */
enum { BEYOND = 100 };
/* NOLINTNEXTLINE(misc-no-recursion): each call fills an open square. */
static int score_of_move(ParlorState state, ParlorMove move) {
    const int mover = ultimate_of(&state)->mover;
    pl_ultimate.apply(&state, move);
    ParlorTurn turn;
    pl_ultimate.turn(&state, &turn);
    if (turn.phase == PARLOR_OVER) {
        return turn.winner == PARLOR_NOBODY ? 0 : turn.winner == mover ? BEYOND - 1 : 1 - BEYOND;
    }
    int reply = -BEYOND;
    for (int i = 0; i < turn.count; i++) {
        reply = pl_max(reply, score_of_move(state, turn.moves[i]));
    }
    return reply > 0 ? 1 - reply : reply < 0 ? -1 - reply : 0;
}

static void lengths_are_the_quickest_win_and_the_slowest_loss(void **unused) {
    (void)unused;
    int longest = 0;
    for (int seed = 0; seed < 200; seed++) {
        ParlorRules rules;
        const ParlorState state = ultimate_sample(seed % 2, 11, (uint64_t)seed, &rules);
        ParlorAdvice advice;
        advise(&rules, &state, &advice);
        int scores[ULTIMATE_SQUARES] = {0};
        int best = -BEYOND;
        for (int i = 0; i < advice.count; i++) {
            scores[i] = score_of_move(state, advice.moves[i].move);
            best = pl_max(best, scores[i]);
        }
        for (int i = 0; i < advice.count; i++) {
            assert_int_equal(advice.moves[i].best, scores[i] == best);
            if (scores[i] != 0) {
                assert_int_equal(advice.moves[i].length, BEYOND - abs(scores[i]));
                longest = pl_max(longest, advice.moves[i].length);
            }
        }
    }
    assert_true(longest >= 9);
}

static void twenty_open_squares_are_proved(void **unused) {
    (void)unused;
    for (int seed = 0; seed < 20; seed++) {
        ParlorRules rules;
        const ParlorState state = ultimate_sample(seed % 2, 20, (uint64_t)seed, &rules);
        ParlorAdvice advice;
        advise(&rules, &state, &advice);
        assert_true(advice.exact);
        assert_true(advice.values[0] == 0.5 || pl_advice_best(&advice)->length > 0);
    }
}

static void the_guided_search_proves_the_same_values(void **unused) {
    (void)unused;
    static Network network;
    pl_ultimate_network_init(&network, &pl_ultimate_weights);
    const SearchGuide guide = pl_ultimate_guide(&network, 0);
    for (int seed = 0; seed < 60; seed++) {
        ParlorRules rules;
        const ParlorState state = ultimate_sample(seed % 2, 12, (uint64_t)seed, &rules);
        ParlorAdvice expected;
        advise(&rules, &state, &expected);
        ParlorAdvice found = {.count = expected.count};
        /* A time limit brings in the other threads. */
        const ParlorInquiry inquiry = {.detail = PARLOR_EVERY_MOVE, .seconds = seed % 3 * 600};
        assert_int_equal(pl_tree_search(&rules, &guide, &state, &inquiry, &found, NULL), PARLOR_OK);
        assert_true(found.exact);
        for (int i = 0; i < found.count; i++) {
            assert_true(found.moves[i].exact);
            assert_near(found.moves[i].value, expected.moves[i].value, 0);
        }
    }
}

static void the_opening_is_an_estimate_that_favours_the_centre(void **unused) {
    (void)unused;
    ParlorRules rules;
    const ParlorState state = ultimate_sample(TIEBREAK_NONE, ULTIMATE_SQUARES, 0, &rules);
    ParlorAdvice advice;
    advise(&rules, &state, &advice);
    assert_false(advice.exact);
    assert_true(advice.values[0] > 0.5 && advice.values[0] < 0.7);
    assert_near(advice.moves[ultimate_move(4, 4)].value, advice.values[0], 0.01);
    assert_true(advice.moves[ultimate_move(4, 4)].value > advice.moves[ultimate_move(1, 4)].value);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(two_searches_prove_the_same_values),
        cmocka_unit_test(lengths_are_the_quickest_win_and_the_slowest_loss),
        cmocka_unit_test(twenty_open_squares_are_proved),
        cmocka_unit_test(the_guided_search_proves_the_same_values),
        cmocka_unit_test(the_opening_is_an_estimate_that_favours_the_centre),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
