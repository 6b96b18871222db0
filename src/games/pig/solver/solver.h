/* Solves two-player Pig, a diagonal at a time, with the best instructions that the machine has. */
#ifndef PARLOR_GAMES_PIG_SOLVER_SOLVER_H
#define PARLOR_GAMES_PIG_SOLVER_SOLVER_H

#include "games/pig/solver/solution.h"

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

#endif
