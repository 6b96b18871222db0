/* A game from outside the library, through the public headers alone. */
#include "support/check.h"
#include "support/conformance.h"

#include "nim.h"

#include <parlor/match.h>

static void nim_conforms(void **state) {
    (void)state;
    check_conformance(&nim);
}

static void nim_has_an_expert_for_nothing(void **state) {
    (void)state;
    const ParlorRules rules = parlor_rules(&nim);
    ParlorMatch *match = parlor_match_new(&rules, NULL, 0, 0, NULL);
    const ParlorPlayerSetup setup = {.rules = *parlor_match_rules(match)};
    ParlorPlayer *expert = parlor_player_new(NULL, "expert", &setup, NULL);
    ParlorPlayer *rival = parlor_player_new(NULL, "random", &setup, NULL);
    parlor_match_join(match, 0, expert);
    parlor_match_join(match, 1, rival);
    for (uint64_t seed = 0; seed < 100; seed++) {
        parlor_match_restart(match, 0, seed);
        assert_int_equal(parlor_match_run(match, NULL, NULL), PARLOR_OK);
        assert_int_equal(parlor_match_winner(match), 0);
    }
    parlor_match_free(match);
    parlor_player_free(expert);
    parlor_player_free(rival);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(nim_conforms),
        cmocka_unit_test(nim_has_an_expert_for_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
