/* Playing the games of one meeting, with players and fault counts of its own. */
#ifndef PARLOR_TOURNAMENT_SITTING_H
#define PARLOR_TOURNAMENT_SITTING_H

#include "game/traits.h"
#include "tournament/schedule.h"

#include <parlor/match.h>

typedef struct Sitter {
    const char *spec;
    ParlorPlayer *player; /* made from the spec unless it is given; the sitting frees it */
    int faults;
    ParlorError fault; /* the first */
    bool retired;      /* it forfeits all that is left */
} Sitter;

/* A game that a sitter has just lost or forfeited. */
typedef struct Setback {
    const ParlorMatch *match;
    const int *sitters; /* which one each player is */
    int first;
    int player;
    const ParlorError *fault; /* NULL for a loss */
    FaultKind fault_kind;
} Setback;

/* Fill the first two groups of members, and leave the rest zero. */
typedef struct Sitting {
    const ParlorPlayerSetup *setup; /* its rules give the number of sitters */
    const ParlorWatch *watch;
    ParlorError *error;
    Sitter sitters[PARLOR_MAX_SEATS];

    /* Optional. It returns false when memory runs out. */
    bool (*observe)(void *context, const Setback *setback);
    void *context;

    ParlorMatch *match;
    ParlorPlayer *stand_in;
    uint64_t games;
} Sitting;

/* Starts the players. An outside bot that cannot start is retired. Close it whatever the outcome.
 */
bool pl_sitting_open(Sitting *sitting);
void pl_sitting_close(Sitting *sitting);

/* Plays one game for each seat, with the same dice, and adds them to the sitters' `shares`. These
 * two fail only when the whole run cannot go on, and then add nothing. */
ParlorStatus pl_sitting_deal(Sitting *sitting, uint64_t seed, Share shares[]);
/* Plays one game, in which player `first` begins. */
ParlorStatus pl_sitting_game(Sitting *sitting, int first, uint64_t seed, Share shares[]);

#endif
