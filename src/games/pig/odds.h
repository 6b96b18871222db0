/* What one roll can do. The solvers and the exact method know the dice by this alone. */
#ifndef PARLOR_GAMES_PIG_ODDS_H
#define PARLOR_GAMES_PIG_ODDS_H

#include "games/pig/pig.h"

enum { PIG_MOST_GAIN = 25 }; /* of a roll, under any rules */

/* Counts of the equally likely falls of the dice. */
typedef struct PigOdds {
    int falls;
    int busts; /* end the turn, and leave the score */
    int wipes; /* end the turn, and take the score too */
    int bust_face;
    int most_gain;                     /* no roll gains more; at least PIG_FACES */
    int ways[PIG_MOST_GAIN + 1];       /* by gain */
    double chances[PIG_MOST_GAIN + 1]; /* the same, as shares of the falls */
} PigOdds;

/* Found by trying every fall under the rules of `state`, so that no rule is written twice. */
PigOdds pl_pig_odds(const ParlorGame *game, const ParlorState *state);

/* pig_roll_value() for any dice. */
double pl_pig_weighted_roll_value(const PigOdds *odds, const double after[], double busted,
                                  double wiped);

/* The worth of a roll. `after[gain]` is the worth once that is added to the turn total. One die
 * needs no weights, and is quicker without them. */
static inline double pig_roll_value(const PigOdds *odds, const double after[], double busted,
                                    double wiped) {
    if (odds->falls != PIG_FACES) {
        return pl_pig_weighted_roll_value(odds, after, busted, wiped);
    }
    double sum = busted;
    for (int face = PIG_FACES; face >= 1; face--) {
        if (face != odds->bust_face) {
            sum += after[face];
        }
    }
    return sum * (1.0 / PIG_FACES);
}

#endif
