/* Solves two-player Pig, and rebuilds the optimal play within a turn from the solution. */
#ifndef PARLOR_GAMES_PIG_SOLVER_H
#define PARLOR_GAMES_PIG_SOLVER_H

#include "games/pig/odds.h"
#include "games/pig/solution.h"

/* A solution with no diagonal solved yet, or NULL when memory runs out. */
PigSolution *pl_pig_solution_new(int goal, int bust);
void pl_pig_solution_free(PigSolution *solution);

/* Fills the spare cells of a diagonal, whatever the last batch wrote in them. */
void pl_pig_solution_pad(PigSolution *solution, int sum);

/* The kernel with the best instructions that this machine has. */
const PigKernel *pl_pig_fastest_kernel(void);

/* Solves what is left of `solution`. Returns false if the watch stops it first. */
bool pl_pig_solve(PigSolution *solution, const PigKernel *kernel, const ParlorWatch *watch);

/* The decision at one turn total. */
typedef struct PigChoice {
    double roll; /* the mover's chance after rolling */
    double hold; /* and after holding */
    bool holds;  /* the move to make */
} PigChoice;

/* The choices at every turn total, for one pair of scores. */
typedef struct PigOptimalTurn {
    /* The caller sets these two, and leaves the rest zero. */
    const PigSolution *solution;
    const PigOdds *odds;

    int need;
    int rival_need;
    int depth;                       /* from this turn total on, the mover holds */
    PigChoice choices[PIG_MAX_GOAL]; /* by turn total, below `depth` */
} PigOptimalTurn;

/* Makes `optimal` describe these needs, unless it already does. */
void pl_pig_optimal_update(PigOptimalTurn *optimal, int need, int rival_need);

/* The choice at a turn total that is too small to win. */
PigChoice pl_pig_optimal_choice(const PigOptimalTurn *optimal, int total);

#endif
