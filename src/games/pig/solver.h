/* Solves two-player Pig with one die. */
#ifndef PARLOR_GAMES_PIG_SOLVER_H
#define PARLOR_GAMES_PIG_SOLVER_H

#include "games/pig/solution.h"

/* A solution with no diagonal solved yet, or NULL when memory runs out. */
PigSolution *pl_pig_solution_new(int goal, const PigOdds *odds);
void pl_pig_solution_free(PigSolution *solution);

/* Fills the spare cells of a diagonal, whatever the last batch wrote in them. */
void pl_pig_solution_pad(PigSolution *solution, int sum);

/* The kernel with the best instructions that this machine has. */
const PigKernel *pl_pig_fastest_kernel(void);

/* Solves what is left of `solution`. Returns false if the watch stops it first. */
bool pl_pig_solve(PigSolution *solution, const PigKernel *kernel, const ParlorWatch *watch);

#endif
