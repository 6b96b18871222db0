/* A fault costs its maker the game, and decides nothing else. A stand-in that moves at random takes
 * its seat, and the others play on. So a forfeit wipes out nobody's lead, and a bot that would have
 * failed as well gains nothing from it. */
#include "tournament/referee.h"

#include "base/random.h"
#include "base/support.h"
#include "game/player.h"
#include "game/scoring.h"
#include "players/entrant.h"

/* A bot is retired once it has this many faults, in over half of its games. */
enum { RETIRE_AFTER = 6 };

/* Bots that never hold to win play every game to the limit on moves, which takes seconds. If a
 * pairing begins with this many such games, the rest are drawn unplayed. */
enum { MOST_STALEMATES = 6 };

static const int IN_ORDER[PARLOR_MAX_SEATS] = {0, 1, 2, 3, 4, 5, 6, 7};

static bool start_competitor(Competitor *competitor, const ParlorPlayerSetup *setup,
                             ParlorError *error) {
    competitor->player = parlor_player_new(NULL, competitor->spec, setup, error);
    if (competitor->player != NULL) {
        return true;
    }
    Spec parts;
    if (error->lacks_resources ||
        !pl_spec_parse(setup->rules.game, competitor->spec, &parts, NULL) ||
        !pl_traits(parts.strategy)->runs_command) {
        return false;
    }
    competitor->faults = 1;
    competitor->fault = *error;
    competitor->retired = true;
    return true;
}

bool pl_referee_open(Referee *referee, const ParlorPlayerSetup *setup, const ParlorWatch *watch,
                     ParlorError *error) {
    referee->seats = setup->rules.players;
    referee->watch = watch;
    referee->error = error;
    for (int i = 0; i < referee->seats; i++) {
        if (referee->competitors[i].player == NULL &&
            !start_competitor(&referee->competitors[i], setup, error)) {
            return false;
        }
    }
    referee->stand_in = parlor_player_with(NULL, &pl_random_strategy, NULL, setup, error);
    if (referee->stand_in != NULL) {
        referee->match = parlor_match_new(&setup->rules, NULL, 0, 0, error);
    }
    return referee->match != NULL;
}

void pl_referee_close(Referee *referee) {
    for (int i = 0; i < PARLOR_MAX_SEATS; i++) {
        pl_bot_announce_close(referee->competitors[i].player);
    }
    for (int i = 0; i < PARLOR_MAX_SEATS; i++) {
        parlor_player_free(referee->competitors[i].player);
        referee->competitors[i].player = NULL;
    }
    parlor_player_free(referee->stand_in);
    parlor_match_free(referee->match);
}

typedef struct SeatedGame {
    const int *order; /* the competitor that each player is */
    int first;
    bool out[PARLOR_MAX_SEATS]; /* by player: it has forfeited */
    int left;                   /* players that have not */
} SeatedGame;

static bool report(const Referee *referee, const SeatedGame *game, int player,
                   const ParlorError *fault) {
    const ParlorPlayer *who = referee->competitors[game->order[player]].player;
    LostGame lost = {referee->match, game->order, game->first, player, fault, FAULT_NONE};
    if (fault != NULL) {
        lost.fault_kind = who != NULL ? pl_bot_last_fault(who) : FAULT_OTHER;
    }
    return referee->observe == NULL || referee->observe(referee->context, &lost) ||
           pl_no_memory(referee->error);
}

/* Deals with a game that has failed. False unless an outside bot is to blame. */
static bool replace_forfeiter(Referee *referee, SeatedGame *game) {
    const int player = parlor_match_forfeiter(referee->match);
    if (player == PARLOR_NOBODY) {
        return false;
    }
    Competitor *competitor = &referee->competitors[game->order[player]];
    if (!pl_traits(competitor->player->strategy)->runs_command ||
        !report(referee, game, player, referee->error)) {
        return false;
    }
    if (competitor->faults++ == 0) {
        competitor->fault = *referee->error;
    }
    competitor->retired =
        competitor->faults >= RETIRE_AFTER && 2 * (uint64_t)competitor->faults > referee->games;
    game->out[player] = true;
    game->left--;
    parlor_match_undo(referee->match);
    parlor_match_join(referee->match, player, referee->stand_in);
    return true;
}

/* If nobody wins but a stand-in, those who are left share the game. */
static bool award(const Referee *referee, const SeatedGame *game, Tally tallies[]) {
    const int winner = parlor_match_winner(referee->match);
    const bool is_won = winner != PARLOR_NOBODY && !game->out[winner];
    for (int player = 0; player < referee->seats; player++) {
        Tally *tally = &tallies[game->order[player]];
        if (game->out[player]) {
            tally->forfeits++;
        } else if (!is_won || player == winner) {
            const double points = (double)WIN_POINTS / (is_won ? 1 : game->left);
            tally->points += points;
            tally->first_points += player == game->first ? points : 0;
        } else if (game->left == referee->seats && !report(referee, game, player, NULL)) {
            return false;
        }
    }
    return true;
}

/* The last player left has won, unless it can still fail. */
static bool is_decided(const Referee *referee, const SeatedGame *game) {
    for (int player = 0; game->left == 1 && player < referee->seats; player++) {
        const ParlorPlayer *who = referee->competitors[game->order[player]].player;
        if (!game->out[player] && !pl_traits(who->strategy)->runs_command) {
            return true;
        }
    }
    return game->left == 0 || parlor_match_over(referee->match);
}

/* Whether the game just played ran out of moves, with an outside bot that had to hold to win. */
static bool is_stalemate(const Referee *referee, const SeatedGame *game) {
    if (game->left < referee->seats || parlor_match_winner(referee->match) != PARLOR_NOBODY) {
        return false;
    }
    for (int i = 0; i < referee->seats; i++) {
        if (pl_traits(referee->competitors[i].player->strategy)->runs_command) {
            return pl_scoring_must_hold(parlor_match_rules(referee->match));
        }
    }
    return false;
}

static ParlorStatus play_game(Referee *referee, const int order[], int first, uint64_t seed,
                              Tally tallies[]) {
    SeatedGame game = {.order = order, .first = first};
    parlor_match_restart(referee->match, first, seed);
    for (int player = 0; player < referee->seats; player++) {
        const Competitor *competitor = &referee->competitors[order[player]];
        game.out[player] = competitor->retired;
        game.left += !competitor->retired;
        parlor_match_join(referee->match, player,
                          competitor->retired ? referee->stand_in : competitor->player);
    }
    referee->games++;
    ParlorStatus status = parlor_keep_going(referee->watch, -1) ? PARLOR_OK : PARLOR_CANCELLED;
    const bool is_played = referee->stalemates < MOST_STALEMATES;
    while (status == PARLOR_OK && is_played && !is_decided(referee, &game)) {
        status = parlor_match_run(referee->match, referee->watch, referee->error);
        if (status == PARLOR_FAILED && replace_forfeiter(referee, &game)) {
            status = PARLOR_OK;
        }
    }
    if (referee->stalemates + 1 == referee->games && is_stalemate(referee, &game)) {
        referee->stalemates++;
    }
    return status == PARLOR_OK && !award(referee, &game, tallies) ? PARLOR_FAILED : status;
}

ParlorStatus pl_referee_game(Referee *referee, int first, uint64_t seed, Tally tallies[]) {
    return play_game(referee, IN_ORDER, first, seed, tallies);
}

ParlorStatus pl_referee_deal(Referee *referee, uint64_t seed, Tally tallies[]) {
    const int seats = referee->seats;
    /* Rotating changes who begins, and shuffling changes who follows whom. */
    int order[PARLOR_MAX_SEATS] = {0};
    for (int i = 1; i < seats; i++) {
        const int other = 1 + (int)pl_random_below(pl_random(~seed, (uint64_t)i), (uint32_t)i);
        order[i] = order[other];
        order[other] = i;
    }
    Tally deal[PARLOR_MAX_SEATS] = {{0}};
    ParlorStatus status = PARLOR_OK;
    for (int first = 0; first < seats && status == PARLOR_OK; first++) {
        status = play_game(referee, order, first, seed, deal);
    }
    for (int i = 0; i < seats && status == PARLOR_OK; i++) {
        deal[i].squares = deal[i].points * deal[i].points;
        tally_add(&tallies[i], &deal[i]);
    }
    return status;
}
