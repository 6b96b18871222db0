/* The inside of an arena, shared by its three kinds of thread and by the standings. */
#ifndef PARLOR_TOURNAMENT_RUN_H
#define PARLOR_TOURNAMENT_RUN_H

#include "exact/exact.h"
#include "tournament/arena.h"
#include "tournament/scores.h"

#include <pthread.h>
#include <stdatomic.h>

/* Results of deals. Every term is a multiple of a quarter, so the sums are exact, and the same in
 * whatever order threads add them. An exact match-up counts as one deal. */
typedef struct Tally {
    uint64_t deals;
    double a_first;
    double a_second;
    double b_total;        /* b's value over both games */
    double a_deal_squares; /* of a's total in each deal */
} Tally;

typedef struct Pairing {
    int a;
    int b;
    Tally tally;
    bool taken; /* by a thread, if it is played whole or computed */
} Pairing;

typedef struct ArenaBot {
    const PlayerTraits *traits;
    uint64_t faults;
    ParlorError fault;
    size_t fault_table; /* where it was made, with more than two seats */
    bool retired;

    /* A bot that has memory is one player, used by one thread at a time. */
    ParlorPlayer *player;
    int own_faults;
    int faults_in_a_row;

    bool learnt; /* in an exact run: it has a policy, or has been retired */
    void *policy;
    double asked_since;     /* when the learning began, or zero */
    atomic_int thousandths; /* of the learning that is done */
} ArenaBot;

struct Arena {
    /* Fixed once the threads start. */
    ArenaPlan plan;
    uint64_t deals; /* per pairing */
    void *model;
    ParlorAdvisor *advisor;              /* for the threads to share; NULL if the game has none */
    uint64_t identities[ARENA_MAX_BOTS]; /* for the schedule */
    int pairing_count;
    int order[ARENA_MAX_PAIRINGS]; /* the pairings by round: no bot is twice in a round */

    atomic_bool stopping;
    int thread_count;
    pthread_t threads[ARENA_MAX_JOBS];

    pthread_mutex_t lock; /* guards all below */
    pthread_cond_t changed;
    int working; /* threads */
    bool failed;
    ParlorError failure;
    uint64_t next_task;
    int unsettled; /* in `order`, the first unfinished pairing where a bot has memory */
    ArenaBot bots[ARENA_MAX_BOTS];
    Pairing pairings[ARENA_MAX_PAIRINGS]; /* in the order of a, then b */

    /* With more than two seats, these take the place of the pairings. */
    Schedule tables;
    size_t tables_done;
    BotScore ratings[ARENA_MAX_BOTS]; /* once a sample of tables is done */
};

/* The three kinds of thread. `setup` and `watch` are the thread's own. They return false, with the
 * reason, only when the whole run cannot go on. */
bool pl_arena_play_deals(Arena *arena, const ParlorPlayerSetup *setup, const ParlorWatch *watch,
                         ParlorError *error);
bool pl_arena_play_tables(Arena *arena, const ParlorPlayerSetup *setup, const ParlorWatch *watch,
                          ParlorError *error);
bool pl_arena_compute(Arena *arena, const ParlorPlayerSetup *setup, const ParlorWatch *watch,
                      ParlorError *error);

/* Fills the standings and pairs of `results` from the tallies. The caller holds the lock. */
void pl_arena_rank(const Arena *arena, ArenaResults *results);
void pl_arena_rank_tables(const Arena *arena, ArenaResults *results);
/* Sorts standings that are in the order of the bots, and ranks them if all have a score. */
void pl_arena_order(ArenaResults *results);

#endif
