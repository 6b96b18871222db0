/* A forfeit costs its maker the game. With more than two seats it must not decide among the rest,
 * so a stand-in that moves at random takes over, and they play on. */
#include "tournament/sitting.h"

#include "base/random.h"
#include "base/support.h"
#include "game/player.h"
#include "players/entrant.h"

/* A bot is retired once it has this many faults, in over half of its games. */
enum { RETIRE_AFTER = 6 };

static const int IN_ORDER[PARLOR_MAX_SEATS] = {0, 1, 2, 3, 4, 5, 6, 7};

static int seats_of(const Sitting *sitting) {
    return sitting->setup->rules.players;
}

static bool start_sitter(const Sitting *sitting, Sitter *sitter) {
    sitter->player = parlor_player_new(NULL, sitter->spec, sitting->setup, sitting->error);
    if (sitter->player != NULL) {
        return true;
    }
    Spec parts;
    if (sitting->error->lacks_resources ||
        !pl_spec_parse(sitting->setup->rules.game, sitter->spec, &parts, NULL) ||
        !pl_traits(parts.strategy)->may_fault) {
        return false;
    }
    sitter->faults = 1;
    sitter->fault = *sitting->error;
    sitter->retired = true;
    return true;
}

bool pl_sitting_open(Sitting *sitting) {
    for (int i = 0; i < seats_of(sitting); i++) {
        if (sitting->sitters[i].player == NULL && !start_sitter(sitting, &sitting->sitters[i])) {
            return false;
        }
    }
    sitting->stand_in =
        parlor_player_with(NULL, &pl_random_strategy, NULL, sitting->setup, sitting->error);
    if (sitting->stand_in != NULL) {
        sitting->match = parlor_match_new(&sitting->setup->rules, NULL, 0, 0, sitting->error);
    }
    return sitting->match != NULL;
}

void pl_sitting_close(Sitting *sitting) {
    for (int i = 0; i < seats_of(sitting); i++) {
        pl_player_announce_close(sitting->sitters[i].player);
    }
    for (int i = 0; i < seats_of(sitting); i++) {
        parlor_player_free(sitting->sitters[i].player);
        sitting->sitters[i].player = NULL;
    }
    parlor_player_free(sitting->stand_in);
    parlor_match_free(sitting->match);
}

typedef struct SeatedGame {
    const int *order; /* the sitter that each player is */
    int first;
    bool out[PARLOR_MAX_SEATS]; /* by player: it has forfeited */
    int left;
} SeatedGame;

static bool report(const Sitting *sitting, const SeatedGame *game, int player,
                   const ParlorError *fault) {
    const ParlorPlayer *who = sitting->sitters[game->order[player]].player;
    const Setback setback = {
        sitting->match, game->order,
        game->first,    player,
        fault,          fault != NULL && who != NULL ? pl_player_last_fault(who) : FAULT_OTHER};
    return sitting->observe == NULL || sitting->observe(sitting->context, &setback) ||
           pl_no_memory(sitting->error);
}

/* Deals with a game that has failed. False unless an outside bot is to blame. */
static bool replace_forfeiter(Sitting *sitting, SeatedGame *game) {
    const int player = parlor_match_forfeiter(sitting->match);
    if (player == PARLOR_NOBODY) {
        return false;
    }
    Sitter *sitter = &sitting->sitters[game->order[player]];
    if (!pl_traits(sitter->player->strategy)->may_fault ||
        !report(sitting, game, player, sitting->error)) {
        return false;
    }
    if (sitter->faults++ == 0) {
        sitter->fault = *sitting->error;
    }
    sitter->retired =
        sitter->faults >= RETIRE_AFTER && 2 * (uint64_t)sitter->faults > sitting->games;
    game->out[player] = true;
    game->left--;
    parlor_match_undo(sitting->match);
    parlor_match_join(sitting->match, player, sitting->stand_in);
    return true;
}

/* If nobody wins but a stand-in, those who are left share the game. */
static bool award(const Sitting *sitting, const SeatedGame *game, Share shares[]) {
    const int winner = parlor_match_winner(sitting->match);
    const bool is_won = winner != PARLOR_NOBODY && !game->out[winner];
    for (int player = 0; player < seats_of(sitting); player++) {
        Share *share = &shares[game->order[player]];
        if (game->out[player]) {
            share->forfeits++;
        } else if (!is_won || player == winner) {
            share->points += (double)WIN_POINTS / (is_won ? 1 : game->left);
        } else if (game->left == seats_of(sitting) && !report(sitting, game, player, NULL)) {
            return false;
        }
    }
    return true;
}

static ParlorStatus play_game(Sitting *sitting, const int order[], int first, uint64_t seed,
                              Share shares[]) {
    SeatedGame game = {.order = order, .first = first};
    parlor_match_restart(sitting->match, first, seed);
    for (int player = 0; player < seats_of(sitting); player++) {
        const Sitter *sitter = &sitting->sitters[order[player]];
        game.out[player] = sitter->retired;
        game.left += !sitter->retired;
        parlor_match_join(sitting->match, player,
                          sitter->retired ? sitting->stand_in : sitter->player);
    }
    sitting->games++;
    ParlorStatus status = parlor_keep_going(sitting->watch, -1) ? PARLOR_OK : PARLOR_CANCELLED;
    while (status == PARLOR_OK && game.left > 1 && !parlor_match_over(sitting->match)) {
        status = parlor_match_run(sitting->match, sitting->watch, sitting->error);
        if (status == PARLOR_FAILED && replace_forfeiter(sitting, &game)) {
            status = PARLOR_OK;
        }
    }
    return status == PARLOR_OK && !award(sitting, &game, shares) ? PARLOR_FAILED : status;
}

ParlorStatus pl_sitting_game(Sitting *sitting, int first, uint64_t seed, Share shares[]) {
    return play_game(sitting, IN_ORDER, first, seed, shares);
}

ParlorStatus pl_sitting_deal(Sitting *sitting, uint64_t seed, Share shares[]) {
    const int seats = seats_of(sitting);
    /* Rotating changes who begins, and shuffling changes who follows whom. */
    int order[PARLOR_MAX_SEATS] = {0};
    for (int i = 1; i < seats; i++) {
        const int other = 1 + (int)pl_random_below(pl_random(~seed, (uint64_t)i), (uint32_t)i);
        order[i] = order[other];
        order[other] = i;
    }
    Share deal[PARLOR_MAX_SEATS] = {{0}};
    ParlorStatus status = PARLOR_OK;
    for (int first = 0; first < seats && status == PARLOR_OK; first++) {
        status = play_game(sitting, order, first, seed, deal);
    }
    for (int i = 0; i < seats && status == PARLOR_OK; i++) {
        shares[i].points += deal[i].points;
        shares[i].squares += deal[i].points * deal[i].points;
        shares[i].forfeits += deal[i].forfeits;
    }
    return status;
}
