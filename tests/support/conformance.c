#include "support/conformance.h"

#include "support/advice_check.h"
#include "support/check.h"

#include <parlor/match.h>

#include <ctype.h>
#include <stdio.h>

enum { GAMES = 60, GAMES_WITH_BOTS = 16, MOST_MOVES_CHECKED = 300, MOST_ATTEMPTS = 1000 };

static uint32_t below(uint64_t *random, int bound) {
    *random = *random * 6364136223846793005U + 1442695040888963407U;
    return (uint32_t)(*random >> 33) % (uint32_t)bound;
}

/* The first samples each take one option off its default, if it is a switch or has named values.
 * Returns the option of this sample, or NULL. */
static const ParlorOption *option_to_change(const ParlorGame *game, int sample) {
    int number = 1;
    for (const ParlorOption *option = game->options; option && option->name; option++) {
        if ((option->is_switch || option->values != NULL) && number++ == sample) {
            return option;
        }
    }
    return NULL;
}

/* Rules that the game accepts. Sample 0 has the defaults. A sample that changes one option keeps
 * the other defaults if it can, so that no other option makes an advisor refuse it. */
static ParlorRules sample_rules(const ParlorGame *game, uint64_t *random, int sample) {
    const ParlorOption *changed = option_to_change(game, sample);
    for (int attempt = 0;; attempt++) {
        const bool defaults = attempt == 0 && (sample == 0 || changed != NULL);
        ParlorRules rules = parlor_rules(game);
        /* Values are most often proved for the fewest players. */
        const bool fewest = attempt == 0 && (changed != NULL || sample % 2 == 1);
        rules.players =
            game->min_players +
            (fewest ? 0 : (int)below(random, game->max_players - game->min_players + 1));
        for (const ParlorOption *option = game->options; !defaults && option && option->name;
             option++) {
            const int value = option->min + (int)below(random, option->max - option->min + 1);
            assert_true(parlor_rules_set(&rules, option->name, value, NULL));
        }
        if (changed != NULL) {
            const int value = changed->fallback == changed->max ? changed->min : changed->max;
            assert_true(parlor_rules_set(&rules, changed->name, value, NULL));
        }
        ParlorState opening;
        ParlorError error;
        if (parlor_start(&rules, NULL, &opening, &error)) {
            return rules;
        }
        require(sample != 0 && attempt < MOST_ATTEMPTS, "%s", error.message);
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

/* Each of the game's own strategies plays a whole game without a fault, if it supports the rules.
 */
static void check_strategies(const ParlorRules *rules) {
    const ParlorPlayerSetup setup = {.rules = *rules};
    for (const ParlorStrategy *const *own = rules->game->strategies; own && *own; own++) {
        if ((*own)->supports != NULL && !(*own)->supports(rules, NULL)) {
            continue;
        }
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

static ParlorMatch *random_match(const ParlorRules *rules, uint64_t *random) {
    ParlorMatch *match = parlor_match_new(rules, NULL, 0, *random, NULL);
    require(match != NULL, "the match did not start");
    const ParlorTurn *turn = parlor_match_turn(match);
    while (!parlor_match_over(match)) {
        assert_true(parlor_match_play(match, turn->moves[below(random, turn->count)], NULL));
    }
    return match;
}

bool advisor_conforms(const ParlorGame *game, ParlorError *breach) {
    uint64_t random = 2;
    int checked = 0;
    bool sound = true;
    for (int i = 0; i < GAMES_WITH_BOTS && sound; i++) {
        const ParlorRules rules = sample_rules(game, &random, i);
        ParlorAdvisor *advisor = parlor_advisor_new(&rules, NULL);
        if (advisor != NULL) {
            ParlorMatch *match = random_match(&rules, &random);
            sound = check_advice(match, advisor, &checked, breach);
            parlor_match_free(match);
            parlor_advisor_free(advisor);
        }
    }
    if (sound && game->advisor != NULL && checked == 0) {
        return parlor_fail(breach, "The advisor refused, or was too slow for, every position.");
    }
    return sound;
}

void check_conformance(const ParlorGame *game) {
    assert_true(game->name && game->title && game->summary && game->rules);
    assert_true(game->min_players >= 1 && game->max_players <= PARLOR_MAX_SEATS);
    uint64_t random = 1;
    for (int i = 0; i < GAMES; i++) {
        const ParlorRules rules = sample_rules(game, &random, i);
        check_game(&rules, &random);
        if (i < GAMES_WITH_BOTS) {
            check_strategies(&rules);
        }
    }
    ParlorError breach = {""};
    require(advisor_conforms(game, &breach), "%s: %s", game->name, breach.message);
}
