#include "support/conformance.h"

#include "support/check.h"

#include <parlor/match.h>

#include <ctype.h>
#include <stdio.h>

enum { GAMES = 60, MOST_MOVES_CHECKED = 300 };

static uint32_t below(uint64_t *random, int bound) {
    *random = *random * 6364136223846793005U + 1442695040888963407U;
    return (uint32_t)(*random >> 33) % (uint32_t)bound;
}

/* Any rules that the game accepts. */
static ParlorRules random_rules(const ParlorGame *game, uint64_t *random, bool defaults) {
    for (;;) {
        ParlorRules rules = parlor_rules(game);
        rules.players =
            game->min_players + (int)below(random, game->max_players - game->min_players + 1);
        for (const ParlorOption *option = game->options; !defaults && option && option->name;
             option++) {
            const int value = option->min + (int)below(random, option->max - option->min + 1);
            assert_true(parlor_rules_set(&rules, option->name, value, NULL));
        }
        ParlorState opening;
        if (parlor_start(&rules, NULL, &opening, NULL)) {
            return rules;
        }
        assert_false(defaults);
    }
}

static void assert_same_state(const ParlorState *a, const ParlorState *b) {
    assert_memory_equal(a->bytes, b->bytes, sizeof a->bytes);
}

static void check_text(const ParlorMatch *match) {
    ParlorRules rules = *parlor_match_rules(match);
    const ParlorGame *game = rules.game;
    const ParlorTurn *turn = parlor_match_turn(match);
    char text[PARLOR_TEXT_SIZE];
    char again[PARLOR_TEXT_SIZE];
    game->write_position(parlor_match_state(match), text);
    assert_null(strchr(text, '\n'));
    ParlorState read;
    ParlorError error;
    require(parlor_start(&rules, text, &read, &error), "%s: %s", text, error.message);
    game->write_position(&read, again);
    assert_string_equal(text, again);

    ParlorTurn read_turn;
    game->turn(&read, &read_turn);
    assert_int_equal(read_turn.phase, turn->phase);
    assert_int_equal(read_turn.count, turn->count);
    for (int i = 0; i < turn->count; i++) {
        assert_int_equal(read_turn.moves[i], turn->moves[i]);
        game->write_move(turn->moves[i], text);
        assert_null(strchr(text, ' '));
        for (char *letter = text; *letter != '\0'; letter++) {
            *letter = (char)toupper((unsigned char)*letter);
        }
        ParlorMove move = -1;
        assert_true(parlor_read_move(game, &read, text, &move, NULL));
        assert_int_equal(move, turn->moves[i]);
    }
}

static void check_illegal_moves(ParlorMatch *match) {
    const ParlorState before = *parlor_match_state(match);
    const ParlorTurn *turn = parlor_match_turn(match);
    for (ParlorMove move = -2; move < 70; move++) {
        bool listed = false;
        for (int i = 0; i < turn->count; i++) {
            listed = listed || turn->moves[i] == move;
        }
        ParlorError error = {""};
        if (!listed) {
            assert_false(parlor_match_play(match, move, &error));
            assert_true(error.message[0] != '\0');
        }
    }
    assert_same_state(&before, parlor_match_state(match));
}

static void check_move_and_undo(ParlorMatch *match, ParlorMove move) {
    const ParlorState before = *parlor_match_state(match);
    assert_true(parlor_match_play(match, move, NULL));
    const ParlorState after = *parlor_match_state(match);
    assert_true(parlor_match_undo(match));
    assert_same_state(&before, parlor_match_state(match));
    assert_true(parlor_match_play(match, move, NULL));
    assert_same_state(&after, parlor_match_state(match)); /* so the dice fell as before */
}

static void check_ending(const ParlorMatch *match) {
    const int players = parlor_match_rules(match)->players;
    double total = 0;
    for (int player = 0; player < players; player++) {
        total += parlor_match_result(match, player);
    }
    assert_near(total, 1, 1e-12);
    assert_int_equal(parlor_match_turn(match)->count, 0);
    assert_true(parlor_match_winner(match) >= PARLOR_NOBODY &&
                parlor_match_winner(match) < players);
}

static void check_game(const ParlorRules *rules, uint64_t *random) {
    ParlorMatch *match =
        parlor_match_new(rules, NULL, (int)below(random, rules->players), *random, NULL);
    require(match != NULL, "the match did not start");
    assert_false(parlor_match_undo(match));
    const ParlorTurn *turn = parlor_match_turn(match);
    for (int made = 0; !parlor_match_over(match); made++) {
        assert_int_equal(turn->phase, PARLOR_CHOICE);
        assert_int_equal(turn->winner, PARLOR_NOBODY);
        require(turn->count > 0 && turn->seat >= 0 && turn->seat < rules->players, "a bad turn");
        const ParlorMove move = turn->moves[below(random, turn->count)];
        if (made < MOST_MOVES_CHECKED) {
            check_text(match);
            check_illegal_moves(match);
            check_move_and_undo(match, move);
        } else {
            assert_true(parlor_match_play(match, move, NULL));
        }
    }
    check_text(match);
    check_illegal_moves(match);
    check_ending(match);
    parlor_match_free(match);
}

/* Each of the game's own strategies plays a whole game without a fault. */
static void check_strategies(const ParlorRules *rules) {
    const ParlorPlayerSetup setup = {.rules = *rules};
    for (const ParlorStrategy *const *own = rules->game->strategies; own && *own; own++) {
        char number[16];
        snprintf(number, sizeof number, "%d", (*own)->sample);
        ParlorPlayer *player =
            parlor_player_with(NULL, *own, (*own)->argument ? number : NULL, &setup, NULL);
        ParlorMatch *match = parlor_match_new(rules, NULL, 0, 1, NULL);
        require(player != NULL && match != NULL, "%s did not start", (*own)->name);
        for (int i = 0; i < rules->players; i++) {
            parlor_match_join(match, i, player);
        }
        assert_int_equal(parlor_match_run(match, NULL, NULL), PARLOR_OK);
        check_ending(match);
        parlor_match_free(match);
        parlor_player_free(player);
    }
}

void check_conformance(const ParlorGame *game) {
    assert_true(game->name && game->title && game->summary && game->rules);
    assert_true(game->min_players >= 1 && game->max_players <= PARLOR_MAX_SEATS);
    uint64_t random = 1;
    for (int i = 0; i < GAMES; i++) {
        const ParlorRules rules = random_rules(game, &random, i == 0);
        check_game(&rules, &random);
        if (i == 0) {
            check_strategies(&rules);
        }
    }
}
