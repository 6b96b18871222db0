/* The coach works on at an estimate until it has a proof, and then rests. */
#include "support/check.h"
#include "support/games.h"

#include "room/coach.h"

/* A stand-in for an advisor that needs so many seconds in all for its proof. */
static double seconds_needed;
static double seconds_given;

static ParlorStatus advise_slowly(void *memory, const ParlorState *state,
                                  const ParlorInquiry *inquiry, ParlorAdvice *advice,
                                  ParlorError *error) {
    (void)memory;
    (void)state;
    if (inquiry->seconds > 0 && seconds_needed < 0) {
        parlor_fail(error, "No memory.");
        return PARLOR_FAILED;
    }
    seconds_given += inquiry->seconds;
    advice->exact = inquiry->seconds > 0 && seconds_given >= seconds_needed;
    advice->values[0] = advice->values[1] = 0.5;
    for (int i = 0; i < advice->count; i++) {
        advice->moves[i].best = true;
        advice->moves[i].exact = advice->exact;
        advice->moves[i].length = advice->exact ? 42 : 0;
        advice->moves[i].value = 0.5;
    }
    return PARLOR_OK;
}

/* Runs the coach's tasks until it has none. Returns whether its advice is then proved. */
static bool comes_to_a_proof(const char *game_name, double needed) {
    static const ParlorAdvisorMethod slow = {.advise = advise_slowly};
    seconds_needed = needed;
    seconds_given = 0;
    ParlorMatch *match = match_from(game_name, NULL, 1);
    ParlorRules rules = *parlor_match_rules(match);
    ParlorGame game = *rules.game;
    game.advisor = &slow;
    rules.game = &game;
    ParlorAdvisor *advisor = parlor_advisor_new(&rules, NULL);
    static Coach coach;
    coach_open(&coach, advisor, match);
    const ParlorState *state = parlor_match_state(match);
    assert_null(coach_proof_task(&coach, state).run);
    task_run(coach_advice_task(&coach, state), NULL);
    assert_false(coach_advice(&coach, state)->exact);
    for (int round = 0; round < 100; round++) {
        task_run(coach_proof_task(&coach, state), NULL);
    }
    assert_null(coach_proof_task(&coach, state).run);
    assert_true(coach_works(&coach));
    const bool is_proved = coach_advice(&coach, state)->exact;
    coach_release(&coach);
    parlor_advisor_free(advisor);
    parlor_match_free(match);
    return is_proved;
}

static void it_stops_at_the_proof(void **unused) {
    (void)unused;
    assert_true(comes_to_a_proof("four", 10));
    assert_true(seconds_given < 20);
}

static void it_gives_up_after_about_a_minute(void **unused) {
    (void)unused;
    assert_false(comes_to_a_proof("four", 1e6));
    assert_near(seconds_given, 60, 10);
}

static void a_failure_leaves_the_estimate(void **unused) {
    (void)unused;
    assert_false(comes_to_a_proof("four", -1));
}

static void it_spends_no_time_where_time_does_not_help(void **unused) {
    (void)unused;
    assert_false(comes_to_a_proof("ultimate", 1));
    assert_near(seconds_given, 0, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_stops_at_the_proof),
        cmocka_unit_test(it_gives_up_after_about_a_minute),
        cmocka_unit_test(a_failure_leaves_the_estimate),
        cmocka_unit_test(it_spends_no_time_where_time_does_not_help),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
