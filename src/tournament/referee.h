/* Plays the games of one pairing. It starts the players, and applies the one rule for faults. */
#ifndef PARLOR_TOURNAMENT_REFEREE_H
#define PARLOR_TOURNAMENT_REFEREE_H

#include "players/outside.h"
#include "tournament/schedule.h"

#include <parlor/match.h>

typedef struct Competitor {
    const char *spec;
    ParlorPlayer *player; /* made from the spec unless it is given; the referee frees it */
    int faults;
    ParlorError fault; /* the first */
    bool retired;      /* it forfeits the rest of the pairing */
} Competitor;

/* A game that a competitor has just lost or forfeited. */
typedef struct LostGame {
    const ParlorMatch *match;
    const int *competitors; /* which one each of the match's players is */
    int first;
    int player;               /* who lost */
    const ParlorError *fault; /* NULL for a plain loss */
    FaultKind fault_kind;
} LostGame;

/* Is told of each lost game. It returns false when memory runs out. */
typedef bool LossObserver(void *context, const LostGame *lost);

/* The caller zeroes it, and gives each competitor a spec or a player. */
typedef struct Referee {
    Competitor competitors[PARLOR_MAX_SEATS];
    LossObserver *observe; /* optional */
    void *context;         /* for `observe` */

    /* The rest is set by pl_referee_open(). */
    int seats;
    const ParlorWatch *watch;
    ParlorError *error;
    ParlorMatch *match;
    ParlorPlayer *stand_in;
    uint64_t games;
    uint64_t stalemates; /* its first games, for as long as nobody held to win them */
} Referee;

/* Starts the players, of whom the setup's rules give the number. An outside bot that cannot start
 * is retired. Close the referee whatever the outcome. */
bool pl_referee_open(Referee *referee, const ParlorPlayerSetup *setup, const ParlorWatch *watch,
                     ParlorError *error);
void pl_referee_close(Referee *referee);

/* Plays one game for each seat, with the same dice, and adds them to the competitors' `tallies`.
 * These two fail only when the whole run cannot go on, and then add nothing. */
ParlorStatus pl_referee_deal(Referee *referee, uint64_t seed, Tally tallies[]);
/* Plays one game, in which competitor `first` begins. */
ParlorStatus pl_referee_game(Referee *referee, int first, uint64_t seed, Tally tallies[]);

#endif
