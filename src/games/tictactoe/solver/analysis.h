/* Finds out what it can about a position's moves, the most useful things first. */
#ifndef PARLOR_GAMES_TICTACTOE_SOLVER_ANALYSIS_H
#define PARLOR_GAMES_TICTACTOE_SOLVER_ANALYSIS_H

#include "games/tictactoe/solver/bounds.h"

#include <parlor/advisor.h>

/* Each is above zero, and what they leave of 1 is the chance of a draw. */
typedef struct WinLossChances {
    double win;
    double loss;
} WinLossChances;

static inline double chances_value(WinLossChances chances) {
    return 0.5 + (chances.win - chances.loss) / 2;
}

/* A move and its mirror images. Both bounds are for the position after it. */
typedef struct CandidateMove {
    Squares squares;
    WinBounds win;          /* the mover attacks */
    WinBounds loss;         /* the opponent attacks */
    WinLossChances chances; /* set unless both bounds are decided */
    double priority;        /* orders the candidates */
    int defence_rank;       /* how many of them look a better defence */
} CandidateMove;

typedef struct BoardAnalysis {
    Prover prover;
    WinBounds win; /* the mover attacks, from the position itself */
    int count;
    CandidateMove candidates[MAX_SQUARES]; /* the highest priority first */
    bool estimated;
} BoardAnalysis;

static inline bool candidate_decided(const CandidateMove *candidate) {
    return bounds_decided(&candidate->win) && bounds_decided(&candidate->loss);
}

/* Analyses a game that is not over. The prover must have the board's geometry and an empty
 * transposition table. If the search is cancelled, the results are incomplete. */
void pl_analyse(BoardAnalysis *analysis, const Board *board, const ParlorInquiry *inquiry);

/* Whether the position's value is proved. */
bool pl_analysis_exact(const BoardAnalysis *analysis);

#endif
