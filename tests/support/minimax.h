/* Plain alpha-beta, which knows only the rules. The search engine is checked and timed against it.
 * A score is the mover's: zero for a draw, and MINIMAX_WON less the number of moves to the end for
 * a win, or the negative of that for a loss. */
#ifndef TESTS_SUPPORT_MINIMAX_H
#define TESTS_SUPPORT_MINIMAX_H

#include "games/tictactoe/tictactoe.h"

enum { MINIMAX_WON = 100 };

/* The exact score of a move to `square`. */
int minimax_score(const Board *board, int square);

typedef struct MinimaxResult {
    bool finished;
    int sign; /* of the score */
    uint64_t nodes;
} MinimaxResult;

/* Who wins a game that is not over, if that takes at most `node_limit` nodes to find. */
MinimaxResult minimax_solve(const Board *board, uint64_t node_limit);

#endif
