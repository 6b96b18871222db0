/* Spends an effort on a position and its moves, on what matters most first. */
#ifndef PARLOR_GAMES_FOUR_SOLVER_ANALYSIS_H
#define PARLOR_GAMES_FOUR_SOLVER_ANALYSIS_H

#include "games/four/solver/solver.h"

#include <parlor/advisor.h>

typedef struct FourMove {
    int column;
    FourPosition after;
    FourFinding reply; /* for the rival */
    double estimate;   /* for the mover */
} FourMove;

typedef struct FourAnalysis {
    FourSolver solver;
    const ParlorState *state;
    FourFinding whole;
    int count;
    FourMove moves[FOUR_MAX_WIDTH]; /* in the order of the advice */
    bool is_estimated;
} FourAnalysis;

/* The mover's score after a move. */
static inline FourBounds four_move_score(const FourMove *move) {
    return (FourBounds){-move->reply.score.high, -move->reply.score.low};
}

/* Fills `analysis` for the moves that `advice` lists. It uses `advice` as room to work in. */
ParlorStatus pl_four_analyse(FourAnalysis *analysis, FourTable *table, const ParlorState *state,
                             const ParlorInquiry *inquiry, ParlorAdvice *advice,
                             ParlorError *error);

#endif
