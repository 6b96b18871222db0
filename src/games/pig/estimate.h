/* Pig for three or more players, which is too large to solve. */
#ifndef PARLOR_GAMES_PIG_ESTIMATE_H
#define PARLOR_GAMES_PIG_ESTIMATE_H

#include "games/pig/odds.h"
#include "games/pig/solver.h"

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

/* The players in turn order, and the points that each still needs. */
typedef struct PigSeatNeeds {
    int players;
    int needs[PIG_MAX_PLAYERS];
} PigSeatNeeds;

/* The race when player 0 has just passed the die. A turn's every outcome leaves the rivals, players
 * 1 and up, as they were, so one of these covers a range of needs for player 0. */
typedef struct PigRaceChances {
    PigSeatNeeds seats;
    uint64_t steps;
    /* By rival and player 0's need: the chance that the rival finishes first of all. */
    double wins[PIG_MAX_PLAYERS][PIG_MAX_GOAL + 1];
    /* Likewise: the chance that the rival finishes before player 0. */
    double leads[PIG_MAX_PLAYERS][PIG_MAX_GOAL + 1];
    /* By an earlier rival and a later one: the chance that the earlier finishes sooner. */
    double rival_leads[PIG_MAX_PLAYERS][PIG_MAX_PLAYERS];
} PigRaceChances;

/* Runs the race for every need of player 0 from `least_need` up to the one in `seats`. */
void pl_pig_race_chances_fill(PigRaceChances *race_chances, const PigRace *race,
                              const PigSeatNeeds *seats, int least_need);

/* Writes each player's chance when player 0 has passed the die and still needs `need`. */
void pl_pig_race_chances_read(const PigRaceChances *race_chances, const PigSolution *solution,
                              int need, double chances[PIG_MAX_PLAYERS]);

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
