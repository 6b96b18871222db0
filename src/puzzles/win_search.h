/* The question that puzzles without dice are built on: can a side force a win in so many plies? */
#ifndef PARLOR_PUZZLES_WIN_SEARCH_H
#define PARLOR_PUZZLES_WIN_SEARCH_H

#include "puzzles/puzzle.h"

/* Effort is counted in positions of the plain search. This many take about a millisecond. */
enum { EFFORT_MILLISECOND = 10000 };

typedef struct WinSearch {
    const PuzzleContext *context;
    const ParlorGame *game;
    void *memory;        /* of the game's own search; NULL if it has none */
    int64_t effort;      /* that is left. The caller sets it. */
    ParlorStatus status; /* once it is not PARLOR_OK, every answer is WIN_UNKNOWN */
} WinSearch;

/* A search that remembers nothing, so its work depends only on what it is asked from now on. */
WinSearch pl_win_search_open(const PuzzleContext *context, int64_t effort);
/* Returns its status. */
ParlorStatus pl_win_search_close(WinSearch *search);

static inline ParlorState state_after(const ParlorGame *game, const ParlorState *state,
                                      ParlorMove move) {
    ParlorState next = *state;
    game->apply(&next, move);
    return next;
}

/* Either side may have the move, and the game may be over. */
WinProof pl_wins_within(WinSearch *search, const ParlorState *state, int seat, int plies);

/* The same, and on WIN_PROVED `length` gets the fewest plies that will do. */
WinProof pl_quickest_win(WinSearch *search, const ParlorState *state, int seat, int plies,
                         int *length);

/* Asks the advisor, and charges its work to the effort. Returns whether it had enough to answer. */
bool pl_win_search_advise(WinSearch *search, const ParlorState *state, ParlorDetail detail,
                          ParlorAdvice *advice);

#endif
