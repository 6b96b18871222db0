#include "coach/review.h"
#include "support/check.h"
#include "support/games.h"

#include <parlor/tictactoe.h>

static Review *review_of(const ParlorMatch *match, ParlorAdvisor *advisor, Study *study) {
    assert_int_equal(pl_study_update(study, match, advisor, NULL, NULL), PARLOR_OK);
    Review *review = pl_review_new(study, match);
    require(review != NULL, "no memory");
    return review;
}

static void assert_balanced(const Review *review, const ParlorMatch *match) {
    for (int player = 0; player < parlor_match_rules(match)->players; player++) {
        const Ledger *ledger = &review->ledgers[player];
        assert_near(ledger->start + ledger->luck - ledger->given + ledger->received,
                    parlor_match_result(match, player), 1e-9);
        assert_near(ledger->result, parlor_match_result(match, player), 0);
        assert_true(ledger->given >= 0);
    }
}

/* `expert` is player 0; everyone else plays at random. Returns the expert's mean luck. */
static double check_games(const char *rules, int games, bool exact) {
    ParlorMatch *match = match_from(rules, NULL, 0);
    ParlorAdvisor *advisor = parlor_advisor_new(parlor_match_rules(match), NULL);
    ParlorPlayer *expert = player_for(match, "expert");
    ParlorPlayer *other = player_for(match, "random");
    for (int player = 0; player < parlor_match_rules(match)->players; player++) {
        parlor_match_join(match, player, player == 0 ? expert : other);
    }
    Study study = {0};
    double luck = 0;
    for (int game = 0; game < games; game++) {
        parlor_match_restart(match, game % 2, (uint64_t)game);
        assert_int_equal(parlor_match_run(match, NULL, NULL), PARLOR_OK);
        Review *review = review_of(match, advisor, &study);
        assert_int_equal(review->exact, exact);
        assert_balanced(review, match);
        assert_near(review->ledgers[0].given, 0, 0);
        double listed = 0;
        for (size_t i = 0; i < review->mistake_count; i++) {
            assert_int_not_equal(review->mistakes[i].player, 0);
            assert_true(i == 0 || review->mistakes[i].cost <= review->mistakes[i - 1].cost);
            listed += review->mistakes[i].cost;
        }
        if (exact) {
            ParlorAdvice opening;
            const ParlorState start = parlor_match_state_at(match, 0);
            parlor_advise(advisor, &start, &(ParlorInquiry){0}, &opening, NULL);
            assert_near(review->ledgers[game % 2].start, opening.values[0], 1e-9);
            assert_near(review->ledgers[0].received, review->ledgers[1].given, 1e-9);
            assert_near(listed, review->ledgers[1].given, 1e-7);
        }
        luck += review->ledgers[0].luck / games;
        pl_review_free(review);
    }
    pl_study_clear(&study);
    parlor_advisor_free(advisor);
    parlor_player_free(expert);
    parlor_player_free(other);
    parlor_match_free(match);
    return luck;
}

static void exact_games_balance_and_the_expert_gives_nothing(void **state) {
    (void)state;
    assert_near(check_games("pig", 500, true), 0, 0.05); /* luck evens out */
    check_games("pig goal=20 bust=1", 200, true);
    assert_near(check_games("tictactoe", 200, true), 0, 0);
    assert_near(check_games("tictactoe width=4", 50, true), 0, 0);
}

static void estimated_games_balance_too(void **state) {
    (void)state;
    check_games("pig goal=40 players=4", 30, false);
}

static void a_mistake_costs_the_gap_to_the_best_move(void **state) {
    (void)state;
    ParlorMatch *match = match_from("pig", "10 95 60", 0);
    ParlorAdvisor *advisor = parlor_advisor_new(parlor_match_rules(match), NULL);
    Study study = {0};
    play_moves(match, "hold");
    Review *review = review_of(match, advisor, &study);
    assert_int_equal(review->mistake_count, 1);
    assert_int_equal(review->mistakes[0].better.move, PARLOR_PIG_ROLL);
    assert_near(review->mistakes[0].cost, 0.147585778499 - 0.075784442778, 1e-9);
    assert_near(review->ledgers[0].result, 0.075784442778, 1e-9);
    pl_review_free(review);

    assert_true(parlor_match_undo(match));
    play_moves(match, "roll");
    parlor_match_forfeit(match);
    review = review_of(match, advisor, &study);
    assert_int_equal(review->mistake_count, 0);
    assert_balanced(review, match);
    pl_review_free(review);
    pl_study_clear(&study);
    parlor_advisor_free(advisor);
    parlor_match_free(match);
}

/* An advisor for 3x3 that proves only some positions, and otherwise thinks well of the highest
 * square. */
static unsigned proved_marks; /* a bit for each number of marks at which it has a proof */

static ParlorStatus advise_partly(void *memory, const ParlorState *state,
                                  const ParlorInquiry *inquiry, ParlorAdvice *advice,
                                  ParlorError *error) {
    if ((proved_marks >> parlor_tictactoe_moves_made(state) & 1) != 0) {
        return parlor_tictactoe.advisor->advise(memory, state, inquiry, advice, error);
    }
    advice->values[0] = advice->values[1] = 0.5;
    for (int i = 0; i < advice->count; i++) {
        advice->moves[i].value = 0.5;
        advice->moves[i].best = i == advice->count - 1;
    }
    return PARLOR_OK;
}

/* The cost that is listed for the move at `step`, when only some positions are proved. */
static double blame_with_proofs(const char *moves, size_t step, unsigned proved) {
    proved_marks = proved;
    ParlorAdvisorMethod method = *parlor_tictactoe.advisor;
    method.advise = advise_partly;
    ParlorGame game = parlor_tictactoe;
    game.advisor = &method;
    const ParlorRules rules = parlor_rules(&game);
    ParlorMatch *match = parlor_match_new(&rules, NULL, 0, 0, NULL);
    ParlorAdvisor *advisor = parlor_advisor_new(&rules, NULL);
    play_moves(match, moves);
    Study study = {0};
    Review *review = review_of(match, advisor, &study);
    assert_balanced(review, match);
    double listed = 0;
    for (size_t i = 0; i < review->mistake_count; i++) {
        listed += review->mistakes[i].step == step ? review->mistakes[i].cost : 0;
    }
    pl_review_free(review);
    pl_study_clear(&study);
    parlor_advisor_free(advisor);
    parlor_match_free(match);
    return listed;
}

static void no_blame_rests_on_an_estimate_next_to_a_proof(void **state) {
    (void)state;
    /* O's first move loses a drawn game. */
    for (unsigned proved = 0; proved < 1U << 7; proved++) {
        for (size_t step = 0; step < 7; step++) {
            const bool is_shown = step == 1 && (proved & 6) == 6;
            assert_near(blame_with_proofs("5 2 1 9 4 6 7", step, proved), is_shown ? 0.5 : 0, 0);
        }
    }
}

static void a_position_after_a_lost_one_is_known_to_be_won(void **state) {
    (void)state;
    assert_near(blame_with_proofs("5 2 1 9 6 4 7 3 8", 4, 1U << 3 | 1U << 5), 0.5, 0);
    assert_near(blame_with_proofs("5 2 1 9 6 4 7 3 8", 4, 1U << 5), 0, 0);
}

/* A game of two moves. Seat 0 throws nine dice, and then seat 1 ends the game. The advisor gives
 * seat 0 the square of the dice's sum, scaled, so that wrong probabilities change the mean. */
enum { DICE = 9, FACES = 6, HIGHEST_SUM = DICE * FACES, SUMS = HIGHEST_SUM - DICE + 1 };
enum { STEPS_BYTE, SUM_BYTE };

static int advisor_calls;
static int dice_applied;

static bool start_throw(ParlorState *state, ParlorRules *rules, const char *position,
                        ParlorError *error) {
    (void)state;
    (void)rules;
    return position == NULL || parlor_fail(error, "This game has no positions.");
}

static void describe_throw(const ParlorState *state, ParlorTurn *turn) {
    const int steps = state->bytes[STEPS_BYTE];
    *turn = (ParlorTurn){
        .phase = PARLOR_CHOICE, .seat = steps > DICE, .winner = PARLOR_NOBODY, .count = 1};
    if (steps > DICE + 1) {
        turn->phase = PARLOR_OVER;
        turn->count = 0;
    } else if (steps > 0 && steps <= DICE) {
        turn->phase = PARLOR_CHANCE;
        turn->count = FACES;
        for (int i = 0; i < FACES; i++) {
            turn->moves[i] = i + 1;
        }
    }
}

static void apply_throw(ParlorState *state, ParlorMove move) {
    state->bytes[STEPS_BYTE]++;
    state->bytes[SUM_BYTE] += move;
    dice_applied += move > 0;
}

static ParlorStatus advise_throw(void *memory, const ParlorState *state,
                                 const ParlorInquiry *inquiry, ParlorAdvice *advice,
                                 ParlorError *error) {
    (void)memory;
    (void)inquiry;
    (void)error;
    advisor_calls++;
    const double share = (double)state->bytes[SUM_BYTE] / HIGHEST_SUM;
    advice->values[0] = share * share;
    advice->values[1] = 1 - advice->values[0];
    advice->moves[0].best = true;
    return PARLOR_OK;
}

static const ParlorGame nine_dice = {
    .name = "nine-dice",
    .min_players = 2,
    .max_players = 2,
    .start = start_throw,
    .turn = describe_throw,
    .apply = apply_throw,
    .advisor = &(const ParlorAdvisorMethod){.advise = advise_throw},
};

/* Stops once the counter at `context` reaches 20. */
static bool below_twenty(void *context, double progress) {
    assert_true(progress >= 0 && progress <= 1);
    return *(const int *)context < 20;
}

static void nine_dice_cost_one_call_for_each_sum_and_can_be_cancelled(void **state) {
    (void)state;
    const ParlorRules rules = parlor_rules(&nine_dice);
    ParlorMatch *match = parlor_match_new(&rules, NULL, 0, 0, NULL);
    ParlorAdvisor *advisor = parlor_advisor_new(&rules, NULL);
    assert_true(parlor_match_play(match, 0, NULL));
    Study study = {0};

    dice_applied = 0;
    ParlorWatch watch = {below_twenty, &dice_applied};
    assert_int_equal(pl_study_update(&study, match, advisor, &watch, NULL), PARLOR_CANCELLED);
    assert_in_range(dice_applied, 20, 20 + FACES);
    advisor_calls = 0;
    watch.context = &advisor_calls;
    assert_int_equal(pl_study_update(&study, match, advisor, &watch, NULL), PARLOR_CANCELLED);
    assert_int_equal(advisor_calls, 20);

    advisor_calls = dice_applied = 0;
    Review *review = review_of(match, advisor, &study);
    assert_int_equal(advisor_calls, 1 + SUMS); /* the position reached, and then each outcome */
    assert_in_range(dice_applied, DICE, DICE * SUMS * FACES);
    const double mean = DICE * 3.5;
    const double variance = DICE * 35.0 / 12;
    assert_near(review->ledgers[0].start, (mean * mean + variance) / (HIGHEST_SUM * HIGHEST_SUM),
                1e-12);
    pl_review_free(review);
    pl_study_clear(&study);
    parlor_advisor_free(advisor);
    parlor_match_free(match);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(exact_games_balance_and_the_expert_gives_nothing),
        cmocka_unit_test(estimated_games_balance_too),
        cmocka_unit_test(a_mistake_costs_the_gap_to_the_best_move),
        cmocka_unit_test(no_blame_rests_on_an_estimate_next_to_a_proof),
        cmocka_unit_test(a_position_after_a_lost_one_is_known_to_be_won),
        cmocka_unit_test(nine_dice_cost_one_call_for_each_sum_and_can_be_cancelled),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
