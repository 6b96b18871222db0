/* Solves two-player Pig, and rebuilds the optimal play within a turn from the solution. */
#ifndef PARLOR_GAMES_PIG_SOLVER_H
#define PARLOR_GAMES_PIG_SOLVER_H

#include "games/pig/odds.h"
#include "games/pig/solution.h"

/* The solver as built for one instruction set. Every kernel gives the same solution, bit for bit.
 */
typedef struct PigKernel {
    const char *name;
    void (*sweep)(PigSolution *solution, int sum); /* solves a diagonal, given those before it */
} PigKernel;

const PigKernel *pl_pig_portable_kernel(void);
const PigKernel *pl_pig_avx2_kernel(void); /* NULL where the machine cannot run it */
const PigKernel *pl_pig_fastest_kernel(void);

/* Solves what is left of `solution`. Returns false if the watch stops it first. */
bool pl_pig_solve(PigSolution *solution, const PigKernel *kernel, const ParlorWatch *watch);

typedef struct PigChoice {
    double roll; /* the mover's chance after rolling */
    double hold; /* and after holding */
    bool holds;  /* the move to make */
} PigChoice;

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
