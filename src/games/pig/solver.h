/* The parts of Pig's advisor, for any dice. The *solution* has the value of every two-player
 * position between turns, and all else is rebuilt from it. More players get an estimate.
 *
 * The solver counts the points that a player still *needs*, not the score. Cells whose two needs
 * have the same sum form a diagonal, which depends only on smaller sums. A diagonal is stored in
 * one piece, so that one vector load serves neighbouring positions. */
#ifndef PARLOR_GAMES_PIG_SOLVER_H
#define PARLOR_GAMES_PIG_SOLVER_H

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

/* Solves a diagonal, given those before it. There is one for each instruction set, and all give the
 * same solution, bit for bit. */
typedef void PigKernel(PigSolution *solution, int sum);

PigKernel *pl_pig_portable_kernel(void);
PigKernel *pl_pig_avx2_kernel(void); /* NULL where the machine cannot run it */

/* A solution with no diagonal solved yet, or NULL when memory runs out. */
PigSolution *pl_pig_solution_new(int goal, const PigOdds *odds);
void pl_pig_solution_free(PigSolution *solution);

/* Fills the spare cells of a diagonal, whatever the last batch wrote in them. */
void pl_pig_solution_pad(PigSolution *solution, int sum);

/* The kernel with the best instructions that this machine has. */
PigKernel *pl_pig_fastest_kernel(void);

/* Solves what is left of `solution`. Returns false if the watch stops it first. */
bool pl_pig_solve(PigSolution *solution, PigKernel *kernel, const ParlorWatch *watch);

/* Pig as solitaire: how many turns it takes to gather so many points. Once it is solved, threads
 * may share it. */
typedef struct PigRace PigRace;

/* An unsolved race for the caller to free(), or NULL when memory runs out. `solution` must outlive
 * it. */
PigRace *pl_pig_race_new(const PigSolution *solution);

/* Solves what is left of `race`. Returns false if the watch stops it first. */
bool pl_pig_race_solve(PigRace *race, const ParlorWatch *watch);

/* Play within one turn: the best there is, if the estimated chances after it are right. */
typedef struct PigEstimatedTurn PigEstimatedTurn;

/* For the caller to free(), or NULL when memory runs out. The race must outlive it. */
PigEstimatedTurn *pl_pig_estimate_new(const PigRace *race);

/* Writes each seat's chance to win, and returns the mover's choice. The race and its solution must
 * be solved. */
PigChoice pl_pig_estimate(PigEstimatedTurn *estimate, const Pig *pig, double values[]);

/* Whether the mover holds at `total`, in the turn that was last estimated. */
bool pl_pig_estimate_holds(const PigEstimatedTurn *estimate, int total);

/* The work done so far: turns played out in the race, and finishes counted from it. */
uint64_t pl_pig_estimate_steps(const PigEstimatedTurn *estimate);

/* A game's two-player solver. It completes `solution`, or returns at once if it is complete. */
typedef ParlorStatus PigSolver(PigSolution *solution, const ParlorWatch *watch, ParlorError *error);

/* Members of a ParlorAdvisorMethod. */
void *pl_pig_advisor_open(const ParlorRules *rules, PigSolver *solver);
void *pl_pig_advisor_open_shared(void *memory);
ParlorStatus pl_pig_advise(void *memory, const ParlorState *state, const ParlorInquiry *inquiry,
                           ParlorAdvice *advice, ParlorError *error);
void pl_pig_advisor_close(void *memory);

#endif
