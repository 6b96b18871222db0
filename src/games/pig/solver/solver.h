/* Solves two-player Pig, a diagonal at a time, with the best instructions that the machine has. */
#ifndef PARLOR_GAMES_PIG_SOLVER_SOLVER_H
#define PARLOR_GAMES_PIG_SOLVER_SOLVER_H

#include "games/pig/solver/table.h"

/* The solver as built for one instruction set. Every path gives the same table, bit for bit. */
typedef struct PigPath {
    const char *name;
    void (*sweep)(PigTable *table, int sum); /* solves a diagonal, given those before it */
} PigPath;

const PigPath *pl_pig_portable_path(void);
const PigPath *pl_pig_avx2_path(void); /* NULL where the machine cannot run it */
const PigPath *pl_pig_fastest_path(void);

/* Solves what is left of `table`. Returns false if the watch stops it first. */
bool pl_pig_solve(PigTable *table, const PigPath *path, const ParlorWatch *watch);

#endif
