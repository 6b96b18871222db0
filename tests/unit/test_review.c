#include "support/check.h"
#include "support/games.h"

#include <parlor/internal/review.h>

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
    assert_int_equal(review->mistakes[0].best, PARLOR_PIG_ROLL);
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

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(exact_games_balance_and_the_expert_gives_nothing),
        cmocka_unit_test(estimated_games_balance_too),
        cmocka_unit_test(a_mistake_costs_the_gap_to_the_best_move),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
