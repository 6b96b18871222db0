/* Everyone's chances between turns, estimated for three or more players.
 *
 * The first estimate treats the players as independent, each playing solitaire Pig. It misses how
 * they react to each other, but for any two of them the two-player solution says by how much. Each
 * pair's error is corrected, in proportion to the chance that the game is between those two. */
#ifndef PARLOR_GAMES_PIG_SOLVER_RACE_CHANCES_H
#define PARLOR_GAMES_PIG_SOLVER_RACE_CHANCES_H

#include "games/pig/solver/race.h"
#include "games/pig/solver/solution.h"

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

#endif
