/* The work that each solver of the dice games does, pinned. The counts are the same on every
 * machine, so a change that moves one has changed the search, even if the answers stand. */
#include "base/text.h"
#include "exact/exact.h"
#include "games/catalog.h"
#include "games/pig/estimate.h"
#include "games/pig/solver.h"
#include "games/two_dice/two_dice.h"
#include "support/check.h"
#include "support/games.h"

static void pig_takes_the_same_steps_with_every_kernel(void **state) {
    (void)state;
    static const struct {
        int goal;
        int bust;
        uint64_t steps;
    } pins[] = {{101, 6, 93734}, {100, 1, 116225}, {300, 3, 947259}};
    const PigKernel *const kernels[] = {pl_pig_portable_kernel(), pl_pig_fastest_kernel()};
    for (int i = 0; i < PL_COUNT(pins); i++) {
        for (int kernel = 0; kernel < PL_COUNT(kernels); kernel++) {
            PigSolution *solution = pl_pig_solution_new(pins[i].goal, pins[i].bust);
            require(solution != NULL, "No memory for a solution.");
            assert_true(pl_pig_solve(solution, kernels[kernel], NULL));
            assert_int_equal(solution->steps, pins[i].steps);
            pl_pig_solution_free(solution);
        }
    }
}

static PigOdds odds_of(const char *rules) {
    const ParlorState opening = position_of(rules, NULL);
    return pl_pig_odds(rules_from(rules).game, &opening);
}

static PigSolution *solve(const char *rules) {
    const ParlorState opening = position_of(rules, NULL);
    const Pig *pig = pig_of(&opening);
    const PigOdds odds = odds_of(rules);
    PigSolution *solution = pl_pig_solution_new(pig->goal, pig->bust);
    require(solution != NULL, "No memory for a solution.");
    assert_true(pig->dice == 1 ? pl_pig_solve(solution, pl_pig_fastest_kernel(), NULL)
                               : pl_two_dice_solve(solution, &odds, NULL, NULL) == PARLOR_OK);
    return solution;
}

static void two_dice_pig_takes_the_same_steps(void **state) {
    (void)state;
    static const struct {
        const char *rules;
        uint64_t steps;
    } pins[] = {{"two-dice", 772073}, {"two-dice big=1", 417889}};
    for (int i = 0; i < PL_COUNT(pins); i++) {
        PigSolution *solution = solve(pins[i].rules);
        assert_int_equal(solution->steps, pins[i].steps);
        pl_pig_solution_free(solution);
    }
}

static void the_estimate_takes_the_same_steps(void **state) {
    (void)state;
    static const struct {
        const char *rules;
        PigSeatNeeds seats;
        uint64_t steps;
    } pins[] = {
        {"pig", {3, {101, 101, 101}}, 4763},
        {"pig goal=100 bust=1", {6, {60, 30, 45, 80, 12, 100}}, 4249},
        {"two-dice", {4, {60, 30, 45, 80}}, 17776},
    };
    for (int i = 0; i < PL_COUNT(pins); i++) {
        PigSolution *solution = solve(pins[i].rules);
        const PigOdds odds = odds_of(pins[i].rules);
        PigRace *race = pl_pig_race_new(solution->goal, &odds);
        PigEstimatedTurn *turn = pl_pig_estimate_new(solution, race);
        require(race != NULL && turn != NULL, "No memory for an estimate.");
        assert_true(pl_pig_race_solve(race, NULL));
        pl_pig_estimate_update(turn, &pins[i].seats);
        assert_int_equal(pl_pig_estimate_steps(turn), pins[i].steps);
        free(turn);
        free(race);
        pl_pig_solution_free(solution);
    }
}

/* Adds the positions that the bot was asked about to `asked`. */
static Policy *learn(const ExactModel *model, const ParlorRules *rules, const char *spec,
                     size_t *asked) {
    BotQuery query = {.game = rules->game};
    query.bot = parlor_player_new(NULL, spec, &(ParlorPlayerSetup){.rules = *rules}, NULL);
    require(query.bot != NULL, "There is no player %s.", spec);
    Policy *policy = NULL;
    assert_true(model->method->learn(model, &query, &policy) == PARLOR_OK);
    parlor_player_free(query.bot);
    *asked += query.asked;
    return policy;
}

static void a_match_up_takes_the_same_questions_and_sweeps(void **state) {
    (void)state;
    static const struct {
        const char *rules;
        const char *bots[2];
        size_t asked;
        int sweeps;
    } pins[] = {
        {"pig", {"expert", "hold:20"}, 235716, 1},
        {"pig goal=100 bust=1", {"keep-pace", "random"}, 298708, 1},
        {"two-dice", {"expert", "hold:20"}, 274460, 11},
        {"tictactoe", {"rules", "random"}, 8596, 2},
    };
    for (int i = 0; i < PL_COUNT(pins); i++) {
        const ParlorRules rules = rules_from(pins[i].rules);
        ExactModel *model = pl_exact_model_new(pl_exact_method(rules.game), &rules, false, NULL);
        require(model != NULL, "There is no model of %s.", pins[i].rules);
        size_t asked = 0;
        Policy *a = learn(model, &rules, pins[i].bots[0], &asked);
        Policy *b = learn(model, &rules, pins[i].bots[1], &asked);
        MatchUp match_up;
        assert_true(pl_match_up(a, b, &match_up, NULL));
        assert_int_equal(asked, pins[i].asked);
        assert_int_equal(match_up.sweeps, pins[i].sweeps);
        pl_policy_free(a);
        pl_policy_free(b);
        pl_exact_model_free(model);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(pig_takes_the_same_steps_with_every_kernel),
        cmocka_unit_test(two_dice_pig_takes_the_same_steps),
        cmocka_unit_test(the_estimate_takes_the_same_steps),
        cmocka_unit_test(a_match_up_takes_the_same_questions_and_sweeps),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
