#include "support/games.h"

#include "base/text.h"
#include "game/rules.h"
#include "support/check.h"

#include <stdio.h>
#include <string.h>

ParlorRules rules_from(const char *text) {
    char words[PARLOR_TEXT_SIZE];
    snprintf(words, sizeof words, "%s", text);
    ParlorError error;
    char *rest = NULL;
    const ParlorGame *game = parlor_game_find(strtok_r(words, " ", &rest), &error);
    require(game != NULL, "%s", error.message);
    ParlorRules rules = parlor_rules(game);
    for (char *name; (name = strtok_r(NULL, "=", &rest)) != NULL;) {
        const char *value = strtok_r(NULL, " ", &rest);
        if (strcmp(name, "players") == 0) {
            assert_true(pl_parse_int(value, 1, PARLOR_MAX_SEATS, &rules.players));
        } else {
            require(pl_rules_parse(&rules, name, value, &error), "%s", error.message);
        }
    }
    return rules;
}

ParlorState position_of(const char *rules_text, const char *text) {
    ParlorRules rules = rules_from(rules_text);
    ParlorState state;
    ParlorError error;
    require(parlor_start(&rules, text, &state, &error), "%s", error.message);
    return state;
}

ParlorMatch *match_from(const char *rules, const char *position, uint64_t seed) {
    const ParlorRules parsed = rules_from(rules);
    ParlorError error;
    ParlorMatch *match = parlor_match_new(&parsed, position, 0, seed, &error);
    require(match != NULL, "%s", error.message);
    return match;
}

void play_moves(ParlorMatch *match, const char *moves) {
    char words[1024];
    snprintf(words, sizeof words, "%s", moves);
    char *rest = NULL;
    for (char *word = strtok_r(words, " ", &rest); word; word = strtok_r(NULL, " ", &rest)) {
        ParlorMove move = 0;
        ParlorError error;
        require(parlor_read_move(parlor_match_rules(match)->game, parlor_match_state(match), word,
                                 &move, &error) &&
                    parlor_match_play(match, move, &error),
                "%s", error.message);
    }
}

ParlorPlayer *player_for(const ParlorMatch *match, const char *spec) {
    const ParlorPlayerSetup setup = {.rules = *parlor_match_rules(match)};
    ParlorError error;
    ParlorPlayer *player = parlor_player_new(NULL, spec, &setup, &error);
    require(player != NULL, "%s", error.message);
    return player;
}

/* NOLINTNEXTLINE(misc-no-recursion): at most `plies` deep. */
bool plainly_wins_within(const ParlorGame *game, const ParlorState *state, int seat, int plies) {
    ParlorTurn turn;
    game->turn(state, &turn);
    if (turn.phase == PARLOR_OVER || plies == 0) {
        return turn.winner == seat;
    }
    for (int i = 0; i < turn.count; i++) {
        ParlorState next = *state;
        game->apply(&next, turn.moves[i]);
        if (plainly_wins_within(game, &next, seat, plies - 1) == (turn.seat == seat)) {
            return turn.seat == seat;
        }
    }
    return turn.seat != seat;
}

ParlorError reading(const char *rules_text, const char *text) {
    ParlorRules rules = rules_from(rules_text);
    ParlorState state;
    ParlorError result;
    if (parlor_start(&rules, text, &state, &result)) {
        parlor_fail(&result, "%s", pl_position_text(rules.game, &state).text);
    }
    return result;
}

void assert_reads(const char *rules, const char *text, const char *meaning) {
    const ParlorError read = reading(rules, text);
    require(strcmp(read.message, meaning) == 0, "'%s' gave '%s', not '%s'", text, read.message,
            meaning);
}
