/* Estimates for three or more players, whose game is too large to solve. */
#ifndef PARLOR_GAMES_PIG_ESTIMATE_H
#define PARLOR_GAMES_PIG_ESTIMATE_H

#include "games/pig/solver.h"

/* Pig as solitaire: how many turns it takes to gather so many points. Once it is solved, threads
 * may share it. */
typedef struct PigRace PigRace;

/* An unsolved race for the caller to free(), or NULL when memory runs out. */
PigRace *pl_pig_race_new(int goal, const PigOdds *odds);

/* Solves what is left of `race`. Returns false if the watch stops it first. */
bool pl_pig_race_solve(PigRace *race, const ParlorWatch *watch);

/* The players in turn order, from the mover, and the points that each still needs. */
typedef struct PigSeatNeeds {
    int players;
    int needs[PIG_MAX_PLAYERS];
} PigSeatNeeds;

/* Play within one turn: the best there is, if the estimated chances after it are right. */
typedef struct PigEstimatedTurn PigEstimatedTurn;

/* For the caller to free(), or NULL when memory runs out. The solution and the race must outlive
 * it, and be solved before it is used. */
PigEstimatedTurn *pl_pig_estimate_new(const PigSolution *solution, const PigRace *race);

/* Makes `estimate` describe `seats`, unless it already does. */
void pl_pig_estimate_update(PigEstimatedTurn *estimate, const PigSeatNeeds *seats);

/* The mover's choice, and a player's chance to win, at a turn total that is too small to win. */
PigChoice pl_pig_estimate_choice(const PigEstimatedTurn *estimate, int total);
double pl_pig_estimate_chance(const PigEstimatedTurn *estimate, int player, int total);

/* The work done so far: turns played out in the race, and finishes counted from it. */
uint64_t pl_pig_estimate_steps(const PigEstimatedTurn *estimate);

#endif
