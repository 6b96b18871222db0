/* Ultimate's endgame search and play-outs, against the rules and the plain tree search. */
#include "support/check.h"
#include "support/ultimate_samples.h"

#include "games/ultimate/play_out.h"
#include "games/ultimate/ultimate.h"

#include <parlor/advisor.h>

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

static void twenty_open_squares_are_proved(void **unused) {
    (void)unused;
    for (int seed = 0; seed < 20; seed++) {
        ParlorRules rules;
        const ParlorState state = ultimate_sample(seed % 2, 20, (uint64_t)seed, &rules);
        ParlorAdvice advice;
        advise(&rules, &state, &advice);
        assert_true(advice.exact);
    }
}

static void a_play_out_takes_a_winning_move(void **unused) {
    (void)unused;
    int wins = 0;
    for (uint64_t seed = 0; seed < 500; seed++) {
        ParlorRules rules;
        const ParlorState state = ultimate_sample(TIEBREAK_NONE, 15, seed, &rules);
        ParlorTurn turn;
        pl_ultimate.turn(&state, &turn);
        bool can_win = false;
        for (int i = 0; i < turn.count; i++) {
            ParlorState next = state;
            pl_ultimate.apply(&next, turn.moves[i]);
            can_win = can_win || ultimate_winner(ultimate_of(&next)) == turn.seat;
        }
        int moves = 0;
        const int winner = pl_ultimate_play_out(ultimate_of(&state), seed, &moves);
        assert_int_equal(winner == turn.seat && moves == 1, can_win);
        wins += can_win;
    }
    assert_true(wins > 10);
}

static void the_opening_is_an_estimate_that_favours_the_centre(void **unused) {
    (void)unused;
    ParlorRules rules;
    const ParlorState state = ultimate_sample(TIEBREAK_NONE, ULTIMATE_SQUARES, 0, &rules);
    ParlorAdvice advice;
    advise(&rules, &state, &advice);
    assert_false(advice.exact);
    assert_true(advice.values[0] > 0.5 && advice.values[0] < 0.7);
    assert_true(advice.moves[ultimate_move(4, 4)].best);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(two_searches_prove_the_same_values),
        cmocka_unit_test(twenty_open_squares_are_proved),
        cmocka_unit_test(a_play_out_takes_a_winning_move),
        cmocka_unit_test(the_opening_is_an_estimate_that_favours_the_centre),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
