/* Estimates for three or more players, whose game is too large to solve. */
#ifndef PARLOR_GAMES_PIG_ESTIMATE_H
#define PARLOR_GAMES_PIG_ESTIMATE_H

#include "games/pig/solution.h"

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
 * be solved, and the turn total too small to win. */
PigChoice pl_pig_estimate(PigEstimatedTurn *estimate, const Pig *pig, double values[]);

/* Whether the mover holds at `total`, in the turn that was last estimated. */
bool pl_pig_estimate_holds(const PigEstimatedTurn *estimate, int total);

/* The work done so far: turns played out in the race, and finishes counted from it. */
uint64_t pl_pig_estimate_steps(const PigEstimatedTurn *estimate);

#endif
