#include "game/rules.h"

#include "base/text.h"

#include <stdio.h>
#include <string.h>

ParlorRules parlor_rules(const ParlorGame *game) {
    ParlorRules rules = {.game = game, .players = PARLOR_AUTO};
    for (int i = 0; i < PARLOR_MAX_OPTIONS; i++) {
        rules.options[i] = PARLOR_AUTO;
    }
    return rules;
}

bool pl_rules_settle(ParlorRules *rules, ParlorError *error) {
    ParlorState opening;
    return parlor_start(rules, NULL, &opening, error);
}

bool pl_rules_equal(const ParlorRules *a, const ParlorRules *b) {
    return a->game == b->game && a->players == b->players &&
           memcmp(a->options, b->options, sizeof a->options) == 0;
}

ParlorStatus pl_refuse_other_rules(ParlorError *error) {
    parlor_fail(error, "The position is under other rules. Make an advisor for those.");
    return PARLOR_FAILED;
}

static bool check_players(const ParlorGame *game, int players, ParlorError *error) {
    if (game->min_players < 1 || game->max_players > PARLOR_MAX_SEATS) {
        return parlor_fail(error, "A game can seat only 1 to %d players.", PARLOR_MAX_SEATS);
    }
    if (players == PARLOR_AUTO || (players >= game->min_players && players <= game->max_players)) {
        return true;
    }
    if (game->min_players == game->max_players) {
        return parlor_fail(error, "%s takes %d players, not %d.", game->title, game->min_players,
                           players);
    }
    return parlor_fail(error, "%s takes %d to %d players, not %d.", game->title, game->min_players,
                       game->max_players, players);
}

bool parlor_start(ParlorRules *rules, const char *position, ParlorState *state,
                  ParlorError *error) {
    const ParlorGame *game = rules->game;
    ParlorRules settled = *rules;
    for (int i = 0; i < pl_option_count(game); i++) {
        if (rules->options[i] == PARLOR_AUTO) {
            settled.options[i] = game->options[i].fallback;
        } else if (!parlor_rules_set(&settled, game->options[i].name, rules->options[i], error)) {
            return false;
        }
    }
    ParlorState fresh = {{0}};
    if (!check_players(game, rules->players, error) ||
        !game->start(&fresh, &settled, position, error)) {
        return false;
    }
    if (settled.players == PARLOR_AUTO) {
        settled.players = game->min_players;
    }
    *rules = settled;
    *state = fresh;
    return true;
}

bool pl_check_move(const ParlorGame *game, const ParlorState *state, const ParlorTurn *turn,
                   ParlorMove move, ParlorError *error) {
    for (int i = 0; i < turn->count; i++) {
        if (turn->moves[i] == move) {
            return true;
        }
    }
    if (turn->phase == PARLOR_OVER) {
        return parlor_fail(error, "The game is over.");
    }
    if (game->refuse == NULL) {
        return parlor_fail(error, "That move is not allowed here.");
    }
    game->refuse(state, move, error);
    return false;
}

bool parlor_read_move(const ParlorGame *game, const ParlorState *state, const char *text,
                      ParlorMove *move, ParlorError *error) {
    text = pl_skip_spaces(text);
    size_t length = strlen(text);
    while (length > 0 && pl_is_space(text[length - 1])) {
        length--;
    }
    if (length == 0) {
        return parlor_fail(error, "An empty line is not a move.");
    }
    char trimmed[PARLOR_TEXT_SIZE];
    if (length >= sizeof trimmed) {
        return parlor_fail(error, "That is far too long to be a move.");
    }
    memcpy(trimmed, text, length);
    trimmed[length] = '\0';

    ParlorTurn turn;
    game->turn(state, &turn);
    return game->read_move(state, trimmed, move, error) &&
           pl_check_move(game, state, &turn, *move, error);
}

Notation pl_position_text(const ParlorGame *game, const ParlorState *state) {
    Notation notation;
    game->write_position(state, notation.text);
    return notation;
}

Notation pl_move_text(const ParlorGame *game, ParlorMove move) {
    Notation notation;
    game->write_move(move, notation.text);
    return notation;
}

double pl_large_mistake(const ParlorGame *game) {
    /* The default is much of the gap between a draw and a win or a loss. */
    return game->large_mistake > 0 ? game->large_mistake : 0.2;
}
