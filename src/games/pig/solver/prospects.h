/* Everyone's chances between turns, estimated for three or more players.
 *
 * The first estimate treats the players as separate runners in the solitaire race. It misses how
 * they react to each other, but for any two of them the solved table says by how much. Each pair's
 * error is put right, in proportion to the chance that the game is between those two. */
#ifndef PARLOR_GAMES_PIG_SOLVER_PROSPECTS_H
#define PARLOR_GAMES_PIG_SOLVER_PROSPECTS_H

#include "games/pig/solver/race.h"
#include "games/pig/solver/table.h"

/* The players in turn order, and the points that each still needs. */
typedef struct PigField {
    int players;
    int needs[PIG_MAX_PLAYERS];
} PigField;

/* The race when player 0 has just passed the die. A turn's every outcome leaves the rivals, players
 * 1 and up, as they were, so one of these covers a range of needs for player 0. */
typedef struct PigProspects {
    PigField field;
    /* By rival and player 0's need: the chance that the rival finishes first of all. */
    double wins[PIG_MAX_PLAYERS][PIG_MAX_GOAL + 1];
    /* Likewise: the chance that the rival finishes before player 0. */
    double leads[PIG_MAX_PLAYERS][PIG_MAX_GOAL + 1];
    /* By an earlier rival and a later one: the chance that the earlier finishes sooner. */
    double rival_leads[PIG_MAX_PLAYERS][PIG_MAX_PLAYERS];
} PigProspects;

/* Runs the race for every need of player 0 from `least_need` up to the one in `field`. */
void pl_pig_prospects_fill(PigProspects *prospects, const PigRace *race, const PigField *field,
                           int least_need);

/* Writes each player's chance when player 0 has passed the die and still needs `need`. */
void pl_pig_prospects_read(const PigProspects *prospects, const PigTable *table, int need,
                           double chances[PIG_MAX_PLAYERS]);

#endif
