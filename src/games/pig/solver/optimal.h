/* Optimal play within a two-player turn, rebuilt from the solution. */
#ifndef PARLOR_GAMES_PIG_SOLVER_OPTIMAL_H
#define PARLOR_GAMES_PIG_SOLVER_OPTIMAL_H

#include "games/pig/solver/choice.h"
#include "games/pig/solver/solution.h"

/* The choices at every turn total, for one pair of scores. */
typedef struct PigOptimalTurn {
    int need; /* 0 until the first update */
    int rival_need;
    int depth;                       /* from this turn total on, the mover holds */
    PigChoice choices[PIG_MAX_GOAL]; /* by turn total, below `depth` */
} PigOptimalTurn;

/* Makes `optimal` describe these needs, unless it already does. */
void pl_pig_optimal_update(PigOptimalTurn *optimal, const PigSolution *solution,
                           const PigOdds *odds, int need, int rival_need);

/* The choice at a turn total that is too small to win. */
PigChoice pl_pig_optimal_choice(const PigOptimalTurn *optimal, const PigSolution *solution,
                                const PigOdds *odds, int total);

#endif
