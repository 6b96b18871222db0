/* A depth-first search over the moves that a game shortlists, or else over all of them. */
#include "search/forced_win.h"

#include "base/support.h"

#include <parlor/advisor.h>

#include <string.h>

enum { NODES_PER_POLL = 1 << 14 };

static int winner_after(const ParlorGame *game, const ParlorState *state, ParlorMove move) {
    const ParlorState next = state_after(game, state, move);
    ParlorTurn turn;
    game->turn(&next, &turn);
    return turn.winner;
}

void pl_list_every_move(WinSearch *search, const ParlorState *state, int plies, Shortlist *list) {
    ParlorTurn turn;
    search->game->turn(state, &turn);
    if (turn.phase != PARLOR_CHOICE || plies <= 0) {
        list->proof = win_proved_if(win_search_attacks(search, turn.winner));
        return;
    }
    const bool attacks = win_search_attacks(search, turn.seat);
    list->proof = win_proved_if(!attacks);
    /* The last ply needs only a glance at each move. With three or more left, a glance for a move
     * that ends the game saves searching those before it. */
    for (int i = 0; plies != 2 && i < turn.count; i++) {
        if (!limits_count_node(&search->limits)) {
            list->proof = WIN_UNKNOWN;
            return;
        }
        const int winner = winner_after(search->game, state, turn.moves[i]);
        if (plies == 1 ? win_search_attacks(search, winner) == attacks : winner == turn.seat) {
            list->proof = win_proved_if(attacks);
            return;
        }
    }
    if (plies > 1) {
        list->count = turn.count;
        memcpy(list->moves, turn.moves, (size_t)turn.count * sizeof *turn.moves);
    }
}

/* NOLINTNEXTLINE(misc-no-recursion): at most `plies` deep. */
static WinProof search_from(WinSearch *search, const ParlorState *state, int plies) {
    if (!limits_count_node(&search->limits)) {
        return WIN_UNKNOWN;
    }
    Shortlist list; /* zeroing its moves would be slow */
    list.count = 0;
    search->shortlist(search, state, plies, &list);
    for (int i = 0; i < list.count; i++) {
        ParlorState next = *state;
        search->game->apply(&next, list.moves[i]);
        const WinProof proof = search_from(search, &next, plies - 1);
        if (proof != list.proof) {
            return proof;
        }
    }
    return list.proof;
}

/* The game's shortlist is asked only about a game that is not over, with a ply left. */
static WinProof search_root(WinSearch *search, const ParlorState *state, int plies) {
    ParlorTurn turn;
    search->game->turn(state, &turn);
    if (turn.phase == PARLOR_CHOICE && plies > 0) {
        return search_from(search, state, plies);
    }
    const bool has_won = win_search_attacks(search, turn.winner);
    return limits_count_node(&search->limits) ? win_proved_if(has_won) : WIN_UNKNOWN;
}

static WinSearch new_search(const ParlorGame *game, const ParlorWatch *watch, ParlorError *error) {
    return (WinSearch){
        .game = game,
        .limits = pl_limits_new(watch, 0, NODES_PER_POLL),
        .error = error,
        .shortlist = game->shortlist != NULL ? game->shortlist : pl_list_every_move,
    };
}

WinSearch pl_win_search_open(const ParlorRules *rules, const ParlorWatch *watch,
                             ParlorError *error) {
    const ParlorGame *game = rules->game;
    WinSearch search = new_search(game, watch, error);
    if (game->shortlist != NULL && game->advisor != NULL && game->advisor->open != NULL) {
        search.memory = game->advisor->open(rules);
        if (search.memory == NULL) {
            pl_no_memory(error);
            search.has_failed = true;
        }
    }
    return search;
}

ParlorStatus pl_win_search_close(WinSearch *search) {
    if (search->memory != NULL) {
        search->game->advisor->close(search->memory);
        search->memory = NULL;
    }
    if (search->has_failed) {
        return PARLOR_FAILED;
    }
    return search->limits.is_cancelled ? PARLOR_CANCELLED : PARLOR_OK;
}

WinProof pl_wins_within(WinSearch *search, const ParlorState *state, int seat, int plies) {
    if (search->has_failed || !pl_limits_poll(&search->limits)) {
        return WIN_UNKNOWN;
    }
    search->attackers = 1U << seat;
    return search_root(search, state, plies);
}

WinProof pl_quickest_win(WinSearch *search, const ParlorState *state, int seat, int plies,
                         int *length) {
    WinProof proof = WIN_RULED_OUT;
    for (int tried = 0; tried <= plies && proof == WIN_RULED_OUT; tried++) {
        proof = pl_wins_within(search, state, seat, tried);
        *length = tried;
    }
    return proof;
}

bool pl_can_force_win(const ParlorGame *game, const ParlorState *state, unsigned attackers,
                      int plies) {
    WinSearch search = new_search(game, NULL, NULL);
    search.attackers = attackers;
    return search_root(&search, state, plies) == WIN_PROVED;
}
