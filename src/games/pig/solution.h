/* The solution of two-player Pig: the value of every position between turns. All else is rebuilt
 * from these.
 *
 * The solver counts the points that a player still *needs*, not the score. Cells whose two needs
 * have the same sum form a diagonal, which depends only on smaller sums. A diagonal is stored in
 * one piece, so that one vector load serves neighbouring positions. */
#ifndef PARLOR_GAMES_PIG_SOLUTION_H
#define PARLOR_GAMES_PIG_SOLUTION_H

#include "games/pig/pig.h"

enum {
    PIG_BATCH = 4, /* neighbours on a diagonal that are solved together */
    /* A last roll can pass the goal, and a batch can pass the end of its diagonal. Spare cells
     * around the real ones let both be read without a test. */
    PIG_SPARE = PIG_FACES + PIG_BATCH
};

typedef struct PigSolution {
    int goal;
    PigOdds odds;
    int next_sum;   /* the first diagonal not yet solved */
    uint64_t steps; /* turn totals worked through so far, the same on every machine */
    /* By cell: the chance of a player who has just passed the die; 1 if nothing is needed. */
    double *waiting;
    /* By cell: a turn total from which holding is always as good as rolling. */
    int16_t *depth;
    int origins[PIG_SPARE + 2 * PIG_MAX_GOAL + 1]; /* by diagonal: its cell for a need of 0 */
} PigSolution;

/* The cell of a player who needs `need`, on the diagonal `sum`. */
static inline int pig_cell(const PigSolution *solution, int sum, int need) {
    return solution->origins[PIG_SPARE + sum] + need;
}

/* The chance of a player who has just passed the die to the rival. */
static inline double pig_waiting(const PigSolution *solution, int need, int rival_need) {
    return solution->waiting[pig_cell(solution, need + rival_need, need)];
}

/* The decision at one turn total. */
typedef struct PigChoice {
    double roll; /* the mover's chance after rolling */
    double hold; /* and after holding */
    bool holds;  /* the move to make */
} PigChoice;

/* The sweep as built for one instruction set. All give the same solution, bit for bit. */
typedef struct PigKernel {
    const char *name;
    void (*sweep)(PigSolution *solution, int sum); /* solves a diagonal, given those before it */
} PigKernel;

const PigKernel *pl_pig_portable_kernel(void);
const PigKernel *pl_pig_avx2_kernel(void); /* NULL where the machine cannot run it */

#endif
