/* The inside of a contest. */
#ifndef PARLOR_TOURNAMENT_ENGINE_H
#define PARLOR_TOURNAMENT_ENGINE_H

#include "exact/exact.h"
#include "tournament/contest.h"
#include "tournament/scores.h"
#include "tournament/sitting.h"

#include <pthread.h>
#include <stdatomic.h>

/* What is found out about a bot alone. */
typedef struct Examination {
    bool broken;
    int trial_games;
    int trial_forfeits;
    ParlorError fault;   /* the first in the trials */
    ParlorError refusal; /* why its policy could not be learnt */
    double start_seconds;
    double game_seconds;
    char log[CONTEST_LOG_SIZE];
    SampleGame *samples[SAMPLE_KINDS];
    void *policy;
    bool has_probe;
    Probe probe;
} Examination;

/* An exact result from an earlier run: the points of the pairing's first bot. */
typedef struct KnownResult {
    uint64_t rival_key;
    double points;
} KnownResult;

typedef struct ContestBot {
    const PlayerTraits *traits; /* NULL if it came broken */
    uint64_t key;               /* stands for all that its results depend on */
    bool is_cached;

    /* These belong to one thread until `examined` is set, and are then only read. */
    bool examined;
    Examination examination;
    KnownResult *known; /* in the order of their keys */
    size_t known_count;

    /* Of each kind, the sample from the meeting with the lowest seed. */
    SampleGame *samples[SAMPLE_KINDS];
    uint64_t sample_seeds[SAMPLE_KINDS];
    ParlorError fault; /* the same for a fault, which may have no sample */
    uint64_t fault_seed;
} ContestBot;

/* Seconds of one thread, from which the time ahead is estimated. */
typedef struct Timings {
    int from_cache; /* examinations that came from the cache */
    double examining;
    double playing;
    double expected_of_played; /* what the trials had promised for that */
    double expected_of_rest;
} Timings;

struct Contest {
    /* Fixed once the threads start. */
    ContestPlan plan;
    void *model; /* NULL if nothing can be exact */
    ParlorAdvisor *advisor;
    uint64_t *identities;
    double started;

    atomic_bool stopping;
    int thread_count;
    pthread_t *threads;

    pthread_mutex_t optimal_lock;
    void *optimal; /* the expert's policy, once a probe has needed it */

    pthread_mutex_t lock; /* guards all below */
    pthread_cond_t changed;
    int working; /* threads */
    bool failed;
    ParlorError failure;
    ContestStage stage;
    ContestBot *bots;
    int next_bot;
    int examined;
    int settled; /* bots that are examined, and whose thread has done with them */
    int next_row;
    size_t next_meeting;
    /* A full round robin has its schedule from the start, so that results come early. Broken bots
     * are in it, and their meetings stay empty. Any other waits until the broken are known. */
    Schedule schedule;
    size_t done;
    size_t reused;
    Timings timings;

    BotScore *scores;   /* final once the stage is STAGE_DONE */
    HeadToHead *rivals; /* scratch */
    int rivals_of;      /* the bot that it was last filled for, */
    size_t rivals_done; /* and `done` at that time */
};

/* One thread's view. A function that takes one fails only when the whole run cannot go on. */
typedef struct ContestWorker {
    Contest *contest;
    const ParlorPlayerSetup *setup;
    const ParlorWatch *watch;
    ParlorError *error;
} ContestWorker;

static inline bool is_round_robin(const ContestPlan *plan) {
    return plan->seats == 2 && plan->opponents == 0;
}

/* Does tasks until none is left. */
ParlorStatus pl_contest_work(const ContestWorker *worker);
/* A schedule without the bots that are known to be broken. The caller holds the lock. */
bool pl_contest_schedule(Contest *contest, ParlorError *error);

/* Fills a bot's examination. `from_cache` says whether it came from the cache. */
ParlorStatus pl_contest_examine(const ContestWorker *worker, int bot, bool *from_cache);
ParlorStatus pl_contest_try_out(const ContestWorker *worker, int bot, Examination *examination);
void pl_examination_clear(const Contest *contest, Examination *examination);

/* Reads a bot's exact results from the cache. */
void pl_contest_load_row(Contest *contest, int bot);
/* Settles its exact pairings with the bots that have been examined. */
ParlorStatus pl_contest_compute_row(const ContestWorker *worker, int bot);

/* Whether the cache had a meeting that must be played. It is then settled. */
bool pl_contest_load_meeting(Contest *contest, size_t index);
ParlorStatus pl_contest_play_meeting(const ContestWorker *worker, size_t index);

/* The seconds that a bot is expected to add to a played meeting. */
double pl_contest_cost(const Contest *contest, int bot);
/* The number of meetings that the contest needs, as far as is known. The caller holds the lock. */
size_t pl_contest_size(const Contest *contest);
/* Fills the counts of pairings and the times. The caller holds the lock. */
void pl_contest_forecast(const Contest *contest, ContestResults *results);

#endif
