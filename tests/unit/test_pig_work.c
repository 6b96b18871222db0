/* The work that each solver of the dice games does, pinned. The counts are the same on every
 * machine, so a change that moves one has changed the search, even if the answers stand. */
#include "base/text.h"
#include "exact/exact.h"
#include "games/catalog.h"
#include "games/pig/solver.h"
#include "games/two_dice/two_dice.h"
#include "support/check.h"
#include "support/games.h"

/* Solves two players. Pig uses `kernel`, and Two-Dice Pig has a solver of its own. */
static PigSolution *solve(const char *rules, PigKernel *kernel) {
    const ParlorState opening = position_of(rules, NULL);
    const Pig *pig = pig_of(&opening);
    const PigOdds odds = pl_pig_odds(rules_from(rules).game, &opening);
    PigSolution *solution = pl_pig_solution_new(pig->goal, &odds);
    require(solution != NULL, "No memory for a solution.");
    assert_true(pig->dice == 1 ? pl_pig_solve(solution, kernel, NULL)
                               : pl_two_dice_solve(solution, NULL, NULL) == PARLOR_OK);
    return solution;
}

static void assert_steps(const char *rules, PigKernel *kernel, uint64_t steps) {
    PigSolution *solution = solve(rules, kernel);
    assert_int_equal(solution->steps, steps);
    pl_pig_solution_free(solution);
}

static void pig_takes_the_same_steps_with_every_kernel(void **state) {
    (void)state;
    for (int fast = 0; fast <= 1; fast++) {
        PigKernel *kernel = fast ? pl_pig_fastest_kernel() : pl_pig_portable_kernel();
        assert_steps("pig", kernel, 93734);
        assert_steps("pig goal=100 bust=1", kernel, 116225);
        assert_steps("pig goal=300 bust=3", kernel, 947259);
    }
}

static void two_dice_pig_takes_the_same_steps(void **state) {
    (void)state;
    assert_steps("two-dice", NULL, 772073);
    assert_steps("two-dice big=1", NULL, 417889);
}

static void the_estimate_takes_the_same_steps(void **state) {
    (void)state;
    static const struct {
        const char *rules;
        const char *position;
        uint64_t steps;
    } pins[] = {
        {"pig", "0 0 0 0", 4763},
        {"pig goal=100 bust=1", "40 70 55 20 88 0 0", 4249},
        {"two-dice", "40 70 55 20 0", 17776},
    };
    for (int i = 0; i < PL_COUNT(pins); i++) {
        PigSolution *solution = solve(pins[i].rules, pl_pig_fastest_kernel());
        PigRace *race = pl_pig_race_new(solution);
        PigEstimatedTurn *turn = pl_pig_estimate_new(race);
        require(race != NULL && turn != NULL, "No memory for an estimate.");
        assert_true(pl_pig_race_solve(race, NULL));
        const ParlorState position = position_of(pins[i].rules, pins[i].position);
        double values[PIG_MAX_PLAYERS];
        pl_pig_estimate(turn, pig_of(&position), values);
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
