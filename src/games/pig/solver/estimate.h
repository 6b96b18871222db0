/* Play within a turn for three or more: the best there is, if the estimated chances after it are
 * right. */
#ifndef PARLOR_GAMES_PIG_SOLVER_ESTIMATE_H
#define PARLOR_GAMES_PIG_SOLVER_ESTIMATE_H

#include "games/pig/solver/choice.h"
#include "games/pig/solver/race_chances.h"

/* One turn of player 0. Start with it zeroed. */
typedef struct PigEstimatedTurn {
    PigSeatNeeds seats;
    PigChoice choices[PIG_MAX_GOAL];                               /* by turn total */
    double chances[PIG_MAX_PLAYERS][PIG_MAX_GOAL + PIG_MOST_GAIN]; /* by player and turn total */
    PigRaceChances race_chances;                                   /* working memory */
} PigEstimatedTurn;

/* The work done so far: turns played out in the race, and finishes counted from it. */
static inline uint64_t pl_pig_estimate_steps(const PigEstimatedTurn *estimate,
                                             const PigRace *race) {
    return race->steps + estimate->race_chances.steps;
}

/* Makes `estimate` describe `seats`, unless it already does. */
void pl_pig_estimate_update(PigEstimatedTurn *estimate, const PigSolution *solution,
                            const PigRace *race, const PigSeatNeeds *seats);

#endif
