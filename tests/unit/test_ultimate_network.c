/* Ultimate's network: its short cuts against the long way, its symmetry, and what it has learnt. */
#include "support/check.h"
#include "support/ultimate_samples.h"

#include "games/ultimate/network/network.h"
#include "games/ultimate/ultimate.h"

#include <parlor/advisor.h>

#include <math.h>

static Network network;

static int lay_out(void **unused) {
    (void)unused;
    pl_ultimate_network_init(&network, &pl_ultimate_weights);
    return 0;
}

/* The mover's value from all the position's facts, in plain C. */
static float value_afresh(const UltimatePosition *position) {
    static const NeuronValues zeros;
    static const RowList none;
    UltimateFacts facts;
    RowList rows;
    NeuronValues sums;
    pl_ultimate_facts_of(position, position->mover, &facts, &rows);
    const int32_t output =
        pl_ultimate_portable_kernel(&network, &zeros, &rows, &none, network_stage(position), &sums);
    return network_squash((float)output / (NEURON_FULL * NEURON_FULL * OUTPUT_UNIT));
}

static bool mover_wins_at_once(const ParlorState *state) {
    ParlorTurn turn;
    pl_ultimate.turn(state, &turn);
    bool wins = false;
    for (int i = 0; i < turn.count; i++) {
        const UltimateEffect effect = pl_ultimate_effect(ultimate_of(state), turn.moves[i]);
        wins = wins || effect.winner == turn.seat;
    }
    return wins;
}

static void a_moves_value_is_that_of_the_position_after_it(void **unused) {
    (void)unused;
    int blunders = 0;
    for (int seed = 0; seed < 300; seed++) {
        ParlorRules rules;
        const ParlorState state = ultimate_sample(seed % 2, 15 + seed % 67, (uint64_t)seed, &rules);
        ParlorTurn turn;
        pl_ultimate.turn(&state, &turn);
        float values[ULTIMATE_SQUARES];
        pl_ultimate_value_moves(&network, &state, values);
        for (int i = 0; i < turn.count; i++) {
            ParlorState next = state;
            pl_ultimate.apply(&next, turn.moves[i]);
            const UltimatePosition *after = ultimate_of(&next);
            if (ultimate_winner(after) == turn.seat) {
                assert_near(values[i], 1, 0);
            } else if (mover_wins_at_once(&next)) {
                assert_near(values[i], 0, 0);
                blunders++;
            } else if (!ultimate_is_over(after)) {
                assert_near(values[i], 1 - value_afresh(after), 1e-6);
            }
        }
    }
    assert_true(blunders > 10);
}

/* A quarter turn and a mirror together give all eight symmetries. */
static int moved(int place, bool turns) {
    return turns ? place % 3 * 3 + 2 - place / 3 : place / 3 * 3 + 2 - place % 3;
}

static void a_turned_position_is_worth_the_same(void **unused) {
    (void)unused;
    for (int seed = 0; seed < 100; seed++) {
        ParlorRules rules;
        const ParlorState state = ultimate_sample(seed % 2, 20 + seed % 60, (uint64_t)seed, &rules);
        const UltimatePosition *position = ultimate_of(&state);
        const bool turns = seed % 4 < 2;
        UltimatePosition image = {
            .mover = position->mover,
            .target = position->target == ANY_BOARD ? ANY_BOARD : moved(position->target, turns),
            .tiebreak = position->tiebreak};
        for (ParlorMove move = 0; move < ULTIMATE_SQUARES; move++) {
            const int seat = ultimate_mark(position, move);
            if (seat != PARLOR_NOBODY) {
                image.marks[seat][moved(move / NINE, turns)] |= nine_bit(moved(move % NINE, turns));
            }
        }
        assert_true(pl_ultimate_settle(&image, NULL));
        assert_near(value_afresh(&image), value_afresh(position), 0);
    }
}

static void it_foresees_proved_results_far_better_than_a_guess(void **unused) {
    (void)unused;
    double error = 0;
    double error_of_even = 0;
    for (int seed = 0; seed < 100; seed++) {
        ParlorRules rules;
        const ParlorState state = ultimate_sample(seed % 2, 17, (uint64_t)seed, &rules);
        ParlorAdvisor *advisor = parlor_advisor_new(&rules, NULL);
        ParlorAdvice advice;
        assert_int_equal(parlor_advise(advisor, &state, &(ParlorInquiry){0}, &advice, NULL),
                         PARLOR_OK);
        parlor_advisor_free(advisor);
        const double truth = advice.values[ultimate_of(&state)->mover];
        error += fabs(value_afresh(ultimate_of(&state)) - truth);
        error_of_even += fabs(0.5 - truth);
    }
    assert_true(error < error_of_even / 2);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_moves_value_is_that_of_the_position_after_it),
        cmocka_unit_test(a_turned_position_is_worth_the_same),
        cmocka_unit_test(it_foresees_proved_results_far_better_than_a_guess),
    };
    return cmocka_run_group_tests(tests, lay_out, NULL);
}
