/* A heuristic evaluation, for when there is no proof. */
#ifndef PARLOR_GAMES_TICTACTOE_SEARCH_ESTIMATE_H
#define PARLOR_GAMES_TICTACTOE_SEARCH_ESTIMATE_H

#include "games/tictactoe/search/position.h"

/* Each is above zero, and what they leave of 1 is the chance of a draw. */
typedef struct WinLossChances {
    double win;
    double loss;
} WinLossChances;

static inline double chances_value(WinLossChances chances) {
    return 0.5 + (chances.win - chances.loss) / 2;
}

/* The chances of the side with the marks `own` when the other side is to move. */
WinLossChances pl_estimate(SearchPath *path, const BoardGeometry *geometry, Squares own,
                           Squares other);

#endif
