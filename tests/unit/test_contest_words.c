/* What is said about a contest while it runs. */
#include "support/check.h"

#include "text/bots.h"

static TournamentResults results;

static void a_round_robin_of_hours_is_announced_once_it_is_measured(void **state) {
    (void)state;
    results =
        (TournamentResults){.count = 301, .pairings = 45150, .examined = 1, .seconds_left = 18000};
    assert_string_equal(contest_length_warning(&results).text, "");
    results.examined = 20;
    assert_contains(contest_length_warning(&results).text, "about 5.0 hours, for 45150 pairings");
    assert_contains(contest_length_warning(&results).text, "--opponents 30,");
    results.rated = true;
    assert_string_equal(contest_length_warning(&results).text, "");
    results.rated = false;
    results.seconds_left = 600;
    assert_string_equal(contest_length_warning(&results).text, "");
}

static void progress_names_the_last_bot_that_it_waits_for(void **state) {
    (void)state;
    const TournamentEntry entries[] = {{.name = "ann"}, {.name = "bo"}};
    const TournamentPlan plan = {.entries = entries, .count = 2};
    results = (TournamentResults){.count = 2, .examined = 1, .seconds_left = 600};
    results.standings[0].status = STATUS_OK;
    results.standings[1].entry = 1;
    assert_string_equal(tournament_activity(&plan, &results).text, "Examining bots: 1 of 2 (bo)");
    results.stage = STAGE_PAIRING;
    results.pairings = 1;
    results.standings[0].exact = true;
    results.standings[1].status = STATUS_OK;
    assert_string_equal(tournament_activity(&plan, &results).text,
                        "Scoring pairings: 0 of 1 (bo), 10 min left");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_round_robin_of_hours_is_announced_once_it_is_measured),
        cmocka_unit_test(progress_names_the_last_bot_that_it_waits_for),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
