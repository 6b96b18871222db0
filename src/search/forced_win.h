/* The forced-win search: can a seat win within so many plies, whatever the others do? A *ply* is
 * one move by one player. Nothing is seen beyond a roll of the dice. */
#ifndef PARLOR_SEARCH_FORCED_WIN_H
#define PARLOR_SEARCH_FORCED_WIN_H

#include "search/limits.h"

#include <parlor/game.h>

typedef enum WinProof {
    WIN_RULED_OUT,
    WIN_PROVED,
    WIN_UNKNOWN /* the limits stopped the search */
} WinProof;

/* What a game's `shortlist` says of a position: the answer is `proof`, unless one of the moves
 * leads to another. An attacker needs one move that wins, so it starts from WIN_RULED_OUT, and a
 * defender starts from WIN_PROVED. A position that is settled with no search lists no moves.
 *
 * The first position that it is asked about is a choice with at least one ply left. The others come
 * from the moves that it lists. */
typedef struct ParlorShortlist {
    WinProof proof;
    int count; /* arrives as zero */
    ParlorMove moves[PARLOR_MAX_MOVES];
} Shortlist;

typedef struct ParlorWinSearch WinSearch;

struct ParlorWinSearch {
    const ParlorGame *game;
    SearchLimits limits; /* a node stands for about 0.1 microseconds of work */
    bool has_failed;     /* from then on, every answer is WIN_UNKNOWN */
    ParlorError *error;  /* says why */

    /* What the game's `shortlist` may use. It charges any large work of its own to the limits. */
    void *memory;       /* what the game's advisor keeps, opened for this search; or NULL */
    unsigned attackers; /* a bit for each seat whose win would do */

    void (*shortlist)(WinSearch *search, const ParlorState *state, int plies, Shortlist *list);
};

/* A search that remembers nothing yet, so its work depends only on what it is asked from now on. It
 * allows endless nodes. `rules` must be settled, and the other two may be NULL. */
WinSearch pl_win_search_open(const ParlorRules *rules, const ParlorWatch *watch,
                             ParlorError *error);

/* Says whether it failed or was cancelled. */
ParlorStatus pl_win_search_close(WinSearch *search);

/* Any seat may have the move, and the game may be over. */
WinProof pl_wins_within(WinSearch *search, const ParlorState *state, int seat, int plies);

/* The same, and on WIN_PROVED `length` gets the fewest plies that will do. */
WinProof pl_quickest_win(WinSearch *search, const ParlorState *state, int seat, int plies,
                         int *length);

/* Whether the seats with a bit in `attackers` can together force a win for one of them. It has no
 * limits and no memory, so `plies` must be small. */
bool pl_can_force_win(const ParlorGame *game, const ParlorState *state, unsigned attackers,
                      int plies);

/* The shortlist that needs only the rules. */
void pl_list_every_move(WinSearch *search, const ParlorState *state, int plies, Shortlist *list);

static inline bool win_search_attacks(const WinSearch *search, int seat) {
    return seat != PARLOR_NOBODY && (search->attackers >> seat & 1) != 0;
}

static inline WinProof win_proved_if(bool wins) {
    return wins ? WIN_PROVED : WIN_RULED_OUT;
}

static inline ParlorState state_after(const ParlorGame *game, const ParlorState *state,
                                      ParlorMove move) {
    ParlorState next = *state;
    game->apply(&next, move);
    return next;
}

#endif
