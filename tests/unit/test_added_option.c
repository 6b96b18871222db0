/* An option added to a released game: what was written before it must refuse it. */
#include "exact/exact.h"
#include "game/rules.h"
#include "games/pig/pig.h"
#include "support/check.h"
#include "support/conformance.h"

#include <parlor/parlor.h>

#include <stdio.h>

enum { MISERE_OPTION = 3, PENALTY_OPTION = 3 };
enum { PENALTY_TURN, PENALTY_SCORE };
enum { ADDED_BYTE = PARLOR_STATE_SIZE - 1 }; /* which neither game uses */

static ParlorGame board_game; /* with a switch: whoever makes a line loses */
static ParlorGame dice_game;  /* with named values: a bust may cost the whole score */

static bool start_board(ParlorState *state, ParlorRules *rules, const char *position,
                        ParlorError *error) {
    state->bytes[ADDED_BYTE] = (unsigned char)rules->options[MISERE_OPTION];
    return parlor_tictactoe.start(state, rules, position, error);
}

static void describe_board_turn(const ParlorState *state, ParlorTurn *turn) {
    parlor_tictactoe.turn(state, turn);
    if (state->bytes[ADDED_BYTE] != 0 && turn->winner != PARLOR_NOBODY) {
        turn->winner = 1 - turn->winner;
    }
}

static bool start_dice(ParlorState *state, ParlorRules *rules, const char *position,
                       ParlorError *error) {
    state->bytes[ADDED_BYTE] = (unsigned char)rules->options[PENALTY_OPTION];
    return parlor_pig.start(state, rules, position, error);
}

static void apply_dice(ParlorState *state, ParlorMove move) {
    const Pig before = *pig_of(state);
    parlor_pig.apply(state, move);
    if (state->bytes[ADDED_BYTE] == PENALTY_SCORE && before.rolling &&
        pig_of(state)->mover != before.mover) {
        mutable_pig(state)->scores[before.mover] = 0;
    }
}

static int make_games(void **unused) {
    (void)unused;
    static ParlorOption board_options[MISERE_OPTION + 2] = {
        [MISERE_OPTION] = {"misere", "Misere", "A line loses.", .max = 1, .is_switch = true}};
    memcpy(board_options, parlor_tictactoe.options, MISERE_OPTION * sizeof *board_options);
    board_game = parlor_tictactoe;
    board_game.options = board_options;
    board_game.start = start_board;
    board_game.turn = describe_board_turn;

    static const char *const penalties[] = {[PENALTY_TURN] = "turn", [PENALTY_SCORE] = "score"};
    static ParlorOption dice_options[PENALTY_OPTION + 2] = {
        [PENALTY_OPTION] = {"penalty", "Penalty", "What a bust costs.", .max = PENALTY_SCORE,
                            .values = penalties}};
    memcpy(dice_options, parlor_pig.options, PENALTY_OPTION * sizeof *dice_options);
    /* Random players who lose their score at each bust seldom reach a high goal. */
    dice_options[PIG_OPTION_GOAL].max = dice_options[PIG_OPTION_GOAL].fallback = 30;
    dice_game = parlor_pig;
    dice_game.options = dice_options;
    dice_game.start = start_dice;
    dice_game.apply = apply_dice;
    return 0;
}

static ParlorRules rules_with(const ParlorGame *game, const char *option, const char *value) {
    ParlorRules rules = parlor_rules(game);
    ParlorError error;
    require(pl_rules_parse(&rules, option, value, &error) && pl_rules_settle(&rules, &error), "%s",
            error.message);
    return rules;
}

/* `refused` is the flag that the error must name, or NULL if `made` must exist. */
static void assert_made(const void *made, ParlorError *error, const char *refused) {
    require((made != NULL) == (refused == NULL), "wrongly %s %s",
            made ? "accepted" : "refused:", error->message);
    if (refused != NULL) {
        assert_contains(error->message, refused);
    }
    error->message[0] = '\0';
}

static void check_support(ParlorRules rules, const char *refused) {
    ParlorError error = {""};
    ParlorAdvisor *advisor = parlor_advisor_new(&rules, &error);
    assert_made(advisor, &error, refused);
    parlor_advisor_free(advisor);

    const ParlorPlayerSetup setup = {.rules = rules};
    ParlorPlayer *player = parlor_player_new(NULL, "expert", &setup, &error);
    assert_made(player, &error, refused);
    parlor_player_free(player);
    for (const ParlorStrategy *const *own = rules.game->strategies; *own != NULL; own++) {
        char number[16];
        snprintf(number, sizeof number, "%d", (*own)->sample);
        player = parlor_player_with(NULL, *own, (*own)->argument ? number : NULL, &setup, &error);
        assert_made(player, &error, refused);
        parlor_player_free(player);
    }
    player = parlor_player_new(NULL, "random", &setup, &error);
    assert_made(player, &error, NULL);
    parlor_player_free(player);
}

static void advisors_and_strategies_accept_only_the_default(void **unused) {
    (void)unused;
    check_support(rules_with(&board_game, "misere", "off"), NULL);
    check_support(rules_with(&board_game, "misere", "on"), "--misere");
    check_support(rules_with(&dice_game, "penalty", "turn"), NULL);
    check_support(rules_with(&dice_game, "penalty", "score"), "--penalty");
}

static void the_exact_method_accepts_only_the_default(void **unused) {
    (void)unused;
    ParlorError error = {""};
    ParlorRules rules = rules_with(&dice_game, "penalty", "turn");
    ExactModel *model = pl_exact_model_new(&pl_pig_exact_method, &rules, false, &error);
    assert_made(model, &error, NULL);
    pl_exact_model_free(model);
    rules = rules_with(&dice_game, "penalty", "score");
    assert_made(pl_exact_model_new(&pl_pig_exact_method, &rules, false, &error), &error,
                "--penalty");
}

static void games_that_refuse_the_option_conform(void **unused) {
    (void)unused;
    check_conformance(&board_game);
    check_conformance(&dice_game);
}

static void a_false_claim_of_support_is_a_breach(void **unused) {
    (void)unused;
    ParlorGame games[] = {board_game, dice_game};
    for (size_t i = 0; i < sizeof games / sizeof *games; i++) {
        ParlorAdvisorMethod claims_all = *games[i].advisor;
        claims_all.supports = NULL;
        ParlorGame game = games[i];
        game.advisor = &claims_all;
        ParlorError breach = {""};
        assert_false(advisor_conforms(&game, &breach));
        assert_contains(breach.message, "proved value");
    }
}

static void assert_rules_text(ParlorRules rules, const char *expected) {
    const Notation notation = pl_rules_text(&rules);
    assert_string_equal(notation.text, expected);
}

static void the_option_is_written_only_when_it_is_not_the_default(void **unused) {
    (void)unused;
    assert_rules_text(rules_with(&board_game, "misere", "off"), "width=3 height=3 line=3");
    assert_rules_text(rules_with(&board_game, "misere", "on"), "width=3 height=3 line=3 misere=1");
    assert_rules_text(rules_with(&dice_game, "penalty", "turn"), "goal=30 bust=6");
    assert_rules_text(rules_with(&dice_game, "penalty", "score"), "goal=30 bust=6 penalty=score");
}

static void printed_values_parse_back(void **unused) {
    (void)unused;
    for (int value = 0; value <= 1; value++) {
        const Notation name = pl_option_text(&dice_game.options[PENALTY_OPTION], value);
        assert_string_equal(name.text, value == PENALTY_TURN ? "turn" : "score");
        assert_int_equal(rules_with(&dice_game, "penalty", name.text).options[PENALTY_OPTION],
                         value);
        const Notation state = pl_option_text(&board_game.options[MISERE_OPTION], value);
        assert_int_equal(rules_with(&board_game, "misere", state.text).options[MISERE_OPTION],
                         value);
    }
}

static void a_wrong_value_is_told_the_choices(void **unused) {
    (void)unused;
    ParlorError error;
    ParlorRules rules = parlor_rules(&dice_game);
    assert_false(pl_rules_parse(&rules, "penalty", "all", &error));
    assert_contains(error.message, "turn|score");
    rules = parlor_rules(&board_game);
    assert_false(pl_rules_parse(&rules, "misere", "2", &error));
    assert_contains(error.message, "on|off");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(advisors_and_strategies_accept_only_the_default),
        cmocka_unit_test(the_exact_method_accepts_only_the_default),
        cmocka_unit_test(games_that_refuse_the_option_conform),
        cmocka_unit_test(a_false_claim_of_support_is_a_breach),
        cmocka_unit_test(the_option_is_written_only_when_it_is_not_the_default),
        cmocka_unit_test(printed_values_parse_back),
        cmocka_unit_test(a_wrong_value_is_told_the_choices),
    };
    return cmocka_run_group_tests(tests, make_games, NULL);
}
