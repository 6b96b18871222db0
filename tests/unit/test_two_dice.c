/* The rules of Two-Dice Pig and Big Pig, and their advisor. */
#include "base/text.h"
#include "game/rules.h"
#include "games/pig/pig.h"
#include "support/check.h"
#include "support/games.h"
#include "support/two_dice_iteration.h"

#include <stdio.h>

static ParlorState state_from(ParlorRules *rules, const char *position) {
    ParlorState state;
    ParlorError error;
    require(parlor_start(rules, position, &state, &error), "%s", error.message);
    return state;
}

static ParlorAdvice advice_on(ParlorAdvisor *advisor, const ParlorState *state) {
    ParlorAdvice advice;
    assert_int_equal(parlor_advise(advisor, state, &(ParlorInquiry){0}, &advice, NULL), PARLOR_OK);
    return advice;
}

static ParlorState after_roll(const ParlorGame *game, ParlorState state, int first, int second) {
    game->apply(&state, PARLOR_PIG_ROLL);
    game->apply(&state, first);
    game->apply(&state, second);
    return state;
}

static void each_kind_of_roll_does_what_the_rules_say(void **state) {
    (void)state;
    static const struct {
        int first;
        int second;
        const char *after[2]; /* plain, and big */
    } rolls[] = {
        {3, 5, {"60 40 20", "60 40 20"}}, {1, 5, {"40 60 0", "40 60 0"}},
        {6, 1, {"40 60 0", "40 60 0"}},   {1, 1, {"40 0 0", "60 40 37"}},
        {2, 2, {"60 40 16", "60 40 20"}}, {6, 6, {"60 40 24", "60 40 36"}},
    };
    for (int big = 0; big <= 1; big++) {
        ParlorRules rules = rules_from(big ? "two-dice big=1" : "two-dice");
        const ParlorState start = state_from(&rules, "60 40 12");
        assert_string_equal(pl_rules_text(&rules).text, big ? "goal=100 big=1" : "goal=100 big=0");
        for (int i = 0; i < PL_COUNT(rolls); i++) {
            const ParlorState after =
                after_roll(rules.game, start, rolls[i].first, rolls[i].second);
            assert_string_equal(pl_position_text(rules.game, &after).text, rolls[i].after[big]);
        }
    }
}

static void the_solver_gives_the_reference_values(void **state) {
    (void)state;
    static const struct {
        const char *rules;
        const char *position;
        double value;
    } references[] = {
        {"two-dice goal=10", "0 0 0", 0.681198989648},
        {"two-dice goal=10 big=1", "0 0 0", 0.709748083242},
        {"two-dice", "0 0 0", 0.519558893861},
        {"two-dice big=1", "0 0 0", 0.535963070534},
        {"two-dice", "60 40 12", 0.731264546739},
        {"two-dice big=1", "60 40 12", 0.750743589769},
    };
    for (int i = 0; i < PL_COUNT(references); i++) {
        ParlorRules rules = rules_from(references[i].rules);
        const ParlorState position = state_from(&rules, references[i].position);
        ParlorAdvisor *advisor = parlor_advisor_new(&rules, NULL);
        const ParlorAdvice advice = advice_on(advisor, &position);
        assert_true(advice.exact);
        assert_near(advice.values[0], references[i].value, 1e-10);
        parlor_advisor_free(advisor);
    }
}

static void compare_with_iteration(int goal, bool big) {
    char text[64];
    snprintf(text, sizeof text, "two-dice goal=%d big=%d", goal, big);
    ParlorRules rules = rules_from(text);
    ParlorState position = state_from(&rules, NULL);
    Pig *pig = mutable_pig(&position);
    ParlorAdvisor *advisor = parlor_advisor_new(&rules, NULL);
    const IteratedTwoDice plain = iterate_two_dice(goal, big, 1e-13);
    for (int pair = 0; pair < goal * goal; pair++) {
        pig->scores[0] = pair / goal;
        pig->scores[1] = pair % goal;
        for (pig->turn_total = 0; pig->scores[0] + pig->turn_total <= goal; pig->turn_total++) {
            assert_near(
                advice_on(advisor, &position).values[0],
                iterated_two_dice_value(&plain, pig->scores[0], pig->scores[1], pig->turn_total),
                1e-10);
        }
    }
    free(plain.values);
    parlor_advisor_free(advisor);
}

static void every_position_agrees_with_value_iteration(void **state) {
    (void)state;
    static const int goals[] = {1, 2, 4, 5, 6, 13, 26, 27, 43};
    for (int i = 0; i < PL_COUNT(goals); i++) {
        compare_with_iteration(goals[i], false);
        compare_with_iteration(goals[i], true);
    }
}

/* For three players too, where the falls include a wipe. */
static void a_roll_is_worth_the_mean_of_its_falls(void **state) {
    (void)state;
    static const char *const positions[] = {"45 30 9", "45 30 20 9"};
    for (int i = 0; i < PL_COUNT(positions); i++) {
        ParlorRules rules = rules_from("two-dice goal=70");
        const ParlorState position = state_from(&rules, positions[i]);
        ParlorAdvisor *advisor = parlor_advisor_new(&rules, NULL);
        double mean = 0;
        for (int fall = 0; fall < 36; fall++) {
            const ParlorState after = after_roll(rules.game, position, 1 + fall / 6, 1 + fall % 6);
            mean += advice_on(advisor, &after).values[0] / 36;
        }
        const ParlorAdvice advice = advice_on(advisor, &position);
        assert_int_equal(advice.exact, rules.players == 2);
        assert_near(advice.moves[PIG_ROLL_INDEX].value, mean, 1e-9);
        parlor_advisor_free(advisor);
    }
}

static void an_advisor_refuses_the_other_dice(void **state) {
    (void)state;
    ParlorRules rules = rules_from("two-dice goal=20");
    ParlorAdvisor *advisor = parlor_advisor_new(&rules, NULL);
    static const char *const others[] = {"two-dice goal=20 big=1", "pig goal=20 bust=1"};
    for (int i = 0; i < PL_COUNT(others); i++) {
        ParlorRules other = rules_from(others[i]);
        const ParlorState position = state_from(&other, NULL);
        ParlorAdvice advice;
        assert_int_equal(parlor_advise(advisor, &position, &(ParlorInquiry){0}, &advice, NULL),
                         PARLOR_FAILED);
    }
    parlor_advisor_free(advisor);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_kind_of_roll_does_what_the_rules_say),
        cmocka_unit_test(the_solver_gives_the_reference_values),
        cmocka_unit_test(every_position_agrees_with_value_iteration),
        cmocka_unit_test(a_roll_is_worth_the_mean_of_its_falls),
        cmocka_unit_test(an_advisor_refuses_the_other_dice),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
