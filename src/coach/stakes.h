/* What a roll risks and gains, in a game with the `scoring` feature. */
#ifndef PARLOR_COACH_STAKES_H
#define PARLOR_COACH_STAKES_H

#include "game/rules.h"

#include <parlor/advisor.h>

/* Chances are counts of the falls of the dice. Those must be equally likely, as they are when each
 * roll has the same dice. */
typedef struct Gamble {
    ParlorMove roll;
    int falls;        /* zero if the mover cannot roll; all else is then zero */
    int busts;        /* falls that end the turn */
    int wipes;        /* those of them that take held points too */
    int at_stake;     /* the turn total */
    int worst_loss;   /* more than is at stake, if a fall can take held points too */
    int most_gain;    /* of the luckiest fall */
    double mean_gain; /* over the falls that do not bust */

} Gamble;

/* How far to go this turn, and how the others' scores change that. */
typedef struct TurnTarget {
    int rival;         /* the seat of the best placed other player */
    int lead;          /* the mover's score less that rival's */
    int hold_at;       /* the first turn total, from the present one up, at which to hold */
    int level_hold_at; /* the same, if everyone had the mover's score */
    bool to_the_goal;  /* at `hold_at`, holding wins the game */
} TurnTarget;

Gamble pl_gamble(const ParlorGame *game, const Scoring *scoring, const ParlorState *state);

/* `state` must be a choice. */
ParlorStatus pl_target(TurnTarget *target, ParlorAdvisor *advisor, const ParlorRules *rules,
                       const Scoring *scoring, const ParlorState *state, ParlorError *error);

#endif
