/* Who meets whom, and how each meeting went. A meeting is a pairing, or a table of more seats. */
#ifndef PARLOR_TOURNAMENT_SCHEDULE_H
#define PARLOR_TOURNAMENT_SCHEDULE_H

#include <parlor/game.h>

/* The worth of a win. Any number of seats can share it equally, so sums of results are exact, and
 * the same in whatever order threads add them. */
enum { WIN_POINTS = 840 };

/* One bot's part of a meeting. */
typedef struct Share {
    int bot;
    uint32_t forfeits;
    double points;
    double squares; /* of its points in each deal */
} Share;

/* A deal is one game for each seat, with the same dice. An exact result counts as one deal. */
typedef struct Meeting {
    uint32_t deals; /* zero until it has a result */
    bool exact;
    bool taken; /* by a thread */
} Meeting;

typedef struct Schedule {
    int seats;
    int bot_count;
    bool sampled; /* it holds only some of the possible meetings */
    size_t count;
    Meeting *meetings;
    Share *shares; /* `seats` for each meeting, in the order of the bots' identities */

    /* The meetings of bot b are attended[first[b]] up to attended[first[b + 1]]. */
    size_t *first;
    uint32_t *attended;
} Schedule;

typedef struct Lineup {
    int seats;
    int bot_count;
    const uint64_t *identities; /* no two alike */
    const bool *absent;         /* optional: the bots to leave out */
    int opponents;              /* for each bot; zero for all, or for many tables */
    uint64_t seed;
} Lineup;

/* The choice depends on the bots' identities, not their order. A sample is connected and balanced,
 * and one more bot changes little of it. False when memory runs out. Clear it in either case. */
bool pl_schedule_make(Schedule *schedule, const Lineup *lineup);
void pl_schedule_clear(Schedule *schedule);

/* About how many meetings `present` bots will have. */
size_t pl_schedule_size(int present, int seats, int opponents);

/* The `n`th meeting in an order that soon reaches every bot. */
size_t pl_schedule_scattered(const Schedule *schedule, size_t n);

/* The seed of a meeting's dice. */
uint64_t pl_meeting_seed(const Schedule *schedule, size_t meeting, const uint64_t identities[],
                         uint64_t seed);

static inline Share *meeting_shares(const Schedule *schedule, size_t meeting) {
    return &schedule->shares[meeting * (size_t)schedule->seats];
}

/* The bot's mean result in a game of a meeting that has deals. */
static inline double share_mean(const Schedule *schedule, size_t meeting, const Share *share) {
    return share->points /
           ((double)schedule->meetings[meeting].deals * WIN_POINTS * schedule->seats);
}

#endif
