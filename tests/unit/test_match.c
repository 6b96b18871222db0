/* Matches and players, whatever the game. */
#include "base/random.h"
#include "base/text.h"
#include "players/entrant.h"
#include "support/check.h"
#include "support/conformance.h"
#include "support/games.h"

#include <locale.h>

static void every_listed_game_conforms(void **state) {
    (void)state;
    int games = 0;
    for (; parlor_game_at(games) != NULL; games++) {
        check_conformance(parlor_game_at(games));
    }
    assert_true(games >= 2);
}

static void a_match_waits_for_a_humans_mailbox(void **state) {
    (void)state;
    ParlorMatch *match = match_from("tictactoe", NULL, 1);
    ParlorPlayer *human = player_for(match, "human");
    ParlorPlayer *bot = player_for(match, "rules");
    parlor_match_join(match, 0, human);
    parlor_match_join(match, 1, bot);
    assert_int_equal(parlor_match_run(match, NULL, NULL), PARLOR_WAITING);
    parlor_player_post(human, 4);
    assert_int_equal(parlor_match_run(match, NULL, NULL), PARLOR_WAITING);
    assert_int_equal(parlor_tictactoe_moves_made(parlor_match_state(match)), 2);

    ParlorError error;
    parlor_player_post(human, 4);
    assert_int_equal(parlor_match_run(match, NULL, &error), PARLOR_FAILED);
    assert_contains(error.message, "Square 5 is taken");
    assert_false(parlor_match_over(match));
    parlor_match_free(match);
    parlor_player_free(human);
    parlor_player_free(bot);
}

static void the_first_player_takes_the_movers_seat(void **state) {
    (void)state;
    const ParlorRules rules = rules_from("tictactoe");
    ParlorMatch *match = parlor_match_new(&rules, "X../.../... O", 0, 1, NULL);
    assert_int_equal(parlor_match_player_at(match, PARLOR_MARK_O), 0);
    parlor_match_restart(match, 1, 1);
    assert_int_equal(parlor_match_mover(match), 1);
    assert_int_equal(parlor_match_player_at(match, PARLOR_MARK_X), 0);
    assert_null(parlor_match_new(&rules, NULL, 2, 1, NULL));
    parlor_match_free(match);
}

static void a_forfeit_ends_the_game_and_can_be_undone(void **state) {
    (void)state;
    ParlorMatch *duel = match_from("pig", NULL, 1);
    parlor_match_forfeit(duel);
    assert_int_equal(parlor_match_winner(duel), 1);
    assert_true(parlor_match_undo(duel));
    assert_false(parlor_match_over(duel));
    parlor_match_free(duel);

    ParlorMatch *crowd = match_from("pig players=3", NULL, 1);
    parlor_match_forfeit(crowd);
    assert_near(parlor_match_result(crowd, 0), 0, 0);
    assert_near(parlor_match_result(crowd, 2), 0.5, 0);
    parlor_match_free(crowd);
}

static void an_endless_game_is_a_draw(void **state) {
    (void)state;
    ParlorMatch *match = match_from("pig goal=1000", NULL, 1);
    ParlorPlayer *bot = player_for(match, "all-in");
    parlor_match_join(match, 0, bot);
    parlor_match_join(match, 1, bot);
    assert_int_equal(parlor_match_run(match, NULL, NULL), PARLOR_OK);
    size_t steps = 0;
    parlor_match_steps(match, &steps);
    assert_int_equal(steps, 2 * PARLOR_MOVE_LIMIT);
    assert_near(parlor_match_result(match, 0), 0.5, 0);
    parlor_match_free(match);
    parlor_player_free(bot);
}

static void a_player_takes_unsettled_rules_as_the_defaults(void **state) {
    (void)state;
    const ParlorPlayerSetup setup = {.rules = parlor_rules(&parlor_tictactoe)};
    ParlorPlayer *expert = parlor_player_new(NULL, "expert", &setup, NULL);
    ParlorMatch *match = parlor_match_new(&setup.rules, NULL, 0, 1, NULL);
    assert_int_equal(parlor_rules_get(parlor_match_rules(match), "line"), 3);
    parlor_match_join(match, 0, expert);
    parlor_match_join(match, 1, expert);
    parlor_match_restart(match, -5, 1);
    assert_int_equal(parlor_match_mover(match), 1);
    assert_near(parlor_match_result(match, 0), 0, 0);
    assert_int_equal(parlor_match_run(match, NULL, NULL), PARLOR_OK);
    assert_near(parlor_match_result(match, 0), 0.5, 0);
    assert_near(parlor_match_result(match, 7), 0, 0);
    assert_null(parlor_player_with(NULL, &(ParlorStrategy){.name = "idle"}, NULL, &setup, NULL));
    parlor_match_free(match);
    parlor_player_free(expert);
}

static void an_advisor_refuses_a_position_under_other_rules(void **state) {
    (void)state;
    static const char *const cases[][2] = {{"tictactoe", "tictactoe width=4"},
                                           {"tictactoe width=4", "tictactoe width=4 line=4"},
                                           {"pig", "pig goal=500"},
                                           {"pig", "pig bust=1"},
                                           {"pig", "pig players=3"}};
    for (int i = 0; i < PL_COUNT(cases); i++) {
        const ParlorRules rules = rules_from(cases[i][0]);
        ParlorAdvisor *advisor = parlor_advisor_new(&rules, NULL);
        ParlorMatch *match = match_from(cases[i][1], NULL, 1);
        ParlorAdvice advice;
        assert_int_equal(
            parlor_advise(advisor, parlor_match_state(match), &(ParlorInquiry){0}, &advice, NULL),
            PARLOR_FAILED);
        parlor_match_free(match);
        parlor_advisor_free(advisor);
    }
}

/* Saved games get their later dice from these numbers, so they may never change. */
static void the_generator_is_splitmix64(void **state) {
    (void)state;
    assert_true(pl_random(0, 0) == 0xe220a8397b1dcdafU);
    assert_true(pl_random(0, 1) == 0x6e789e6aa1b965f4U);
}

static void assert_entrant(const char *text, const char *name, const char *spec) {
    Entrant entrant;
    ParlorError error;
    require(pl_entrant_parse(&entrant, &parlor_pig, text, &error), "%s", error.message);
    assert_string_equal(entrant.name, name);
    assert_string_equal(entrant.spec, spec);
}

static void players_split_into_a_name_and_a_spec(void **state) {
    (void)state;
    assert_entrant("HOLD:020", "hold:20", "hold:20");
    assert_entrant("a=b=random", "a=b", "random");
    assert_entrant("=1+1=human", "=1+1", "human");
    assert_entrant("exec:bot a=b", "exec:bot a=b", "exec:bot a=b");
    assert_entrant("N=exec:bot x=exec:y", "N", "exec:bot x=exec:y");
    assert_entrant("exec:python3 /a/long/path/bot.py", "/a/long/path/bot.py",
                   "exec:python3 /a/long/path/bot.py");
    assert_entrant("名前名前名前名前名前名前=human", "名前名前名前名前名前名前", "human");

    static const char *const wrong[] = {"",
                                        "=human",
                                        "a=",
                                        "hold",
                                        "hold:0",
                                        "hold:1001",
                                        "hold:2x",
                                        "random:1",
                                        "rules",
                                        "exec:",
                                        "exec:'open",
                                        "a\033b=human",
                                        "a\xff=human",
                                        "\xc2\x9b=human",
                                        "名前名前名前名前名前名前x=human"};
    for (int i = 0; i < PL_COUNT(wrong); i++) {
        Entrant entrant;
        ParlorError error;
        require(!pl_entrant_parse(&entrant, &parlor_pig, wrong[i], &error), "took %s", wrong[i]);
        assert_true(pl_text_printable(error.message));
    }
}

static void equal_names_get_a_number(void **state) {
    (void)state;
    Entrant entrants[] = {
        {"Al"}, {"Al"}, {"Al 2"}, {"abcdefghijklmnopqrstuvwx"}, {"abcdefghijklmnopqrstuvwx"}};
    pl_entrants_number(entrants, PL_COUNT(entrants));
    assert_string_equal(entrants[0].name, "Al");
    assert_string_equal(entrants[1].name, "Al 3");
    assert_string_equal(entrants[2].name, "Al 2");
    assert_string_equal(entrants[4].name, "abcdefghijklmnopqrstuv 2");
}

int main(void) {
    setlocale(LC_CTYPE, "C.UTF-8");
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_listed_game_conforms),
        cmocka_unit_test(a_match_waits_for_a_humans_mailbox),
        cmocka_unit_test(the_first_player_takes_the_movers_seat),
        cmocka_unit_test(a_forfeit_ends_the_game_and_can_be_undone),
        cmocka_unit_test(an_endless_game_is_a_draw),
        cmocka_unit_test(a_player_takes_unsettled_rules_as_the_defaults),
        cmocka_unit_test(an_advisor_refuses_a_position_under_other_rules),
        cmocka_unit_test(the_generator_is_splitmix64),
        cmocka_unit_test(players_split_into_a_name_and_a_spec),
        cmocka_unit_test(equal_names_get_a_number),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
