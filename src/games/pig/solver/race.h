/* Pig as solitaire: how many turns it takes to gather so many points. */
#ifndef PARLOR_GAMES_PIG_SOLVER_RACE_H
#define PARLOR_GAMES_PIG_SOLVER_RACE_H

#include "games/pig/odds.h"

typedef struct PigRace {
    int goal;
    PigOdds odds;
    int turns;           /* everyone has finished after this many */
    int next_turn;       /* the first row not yet solved */
    uint64_t steps;      /* turns played out so far */
    double unfinished[]; /* see pig_unfinished() */
} PigRace;

/* By need: the chance of still being short after `turn` turns, for a player who aims to finish in
 * just that many. So each row assumes its own play, risky for one turn and careful for many, much
 * as a real player risks more when a rival nears the goal. */
static inline const double *pig_unfinished(const PigRace *race, int turn) {
    return &race->unfinished[turn * (race->goal + 1)];
}

/* An unsolved race, or NULL when memory runs out. */
PigRace *pl_pig_race_new(int goal, const PigOdds *odds);
void pl_pig_race_free(PigRace *race);

/* Solves what is left of `race`. Returns false if the watch stops it first. */
bool pl_pig_race_solve(PigRace *race, const ParlorWatch *watch);

#endif
