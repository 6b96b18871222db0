/* The inside of a running tournament: the state that its threads share, and the work that they do.
 */
#ifndef PARLOR_TOURNAMENT_STATE_H
#define PARLOR_TOURNAMENT_STATE_H

#include "exact/exact.h"
#include "tournament/samples.h"
#include "tournament/schedule.h"

#include <pthread.h>
#include <stdatomic.h>

enum { TRIAL_GAMES = 30, TRIAL_LOG_SIZE = 4096 };

typedef enum TournamentStage { STAGE_EXAMINING, STAGE_PAIRING, STAGE_DONE } TournamentStage;

/* What is found out about a bot alone. */
typedef struct Examination {
    bool broken;
    int trial_games;
    int trial_forfeits;
    ParlorError fault;   /* the first in the trials */
    ParlorError refusal; /* why its policy could not be learnt */
    double start_seconds;
    double game_seconds;
    char log[TRIAL_LOG_SIZE];
    SampleGame *samples[FAULT_KINDS];
    Policy *policy;
    bool has_probe;
    Probe probe;
} Examination;

/* An exact result from an earlier run, for the first bot of its pairing. */
typedef struct KnownResult {
    uint64_t rival_key;
    MatchUp match_up;
} KnownResult;

typedef struct TournamentBot {
    const PlayerTraits *traits;
    uint64_t key; /* stands for all that its results depend on */
    bool is_cached;
    _Atomic double learning_ends; /* an estimate by pl_now(), while its policy is being learnt */

    /* These belong to one thread until `examined` is set, and are then only read. */
    bool examined;
    Examination examination;
    KnownResult *known; /* in the order of their keys */
    size_t known_count;

    /* Its fault and its sample of each kind come from the pairing with the lowest seed, so they do
     * not depend on which thread ends first. */
    SampleGame *samples[FAULT_KINDS];
    uint64_t sample_seeds[FAULT_KINDS];
    ParlorError fault;
    uint64_t fault_seed;
} TournamentBot;

/* Seconds of one thread, from which the time ahead is estimated. */
typedef struct Timings {
    int from_cache; /* examinations that took no time, as they came from the cache */
    double examining;
    double playing;
    double expected_of_played; /* what the trials had promised for the pairings played */
    double expected_of_rest;
} Timings;

typedef struct Tournament {
    /* Fixed once the threads start. */
    TournamentPlan plan;
    ExactModel *model;      /* NULL if every pairing is played */
    ParlorAdvisor *advisor; /* for the threads to share; NULL if the game has none */
    uint64_t *identities;   /* by bot: a number that decides its dice and its opponents */
    double started;

    atomic_bool stopping;
    int thread_count;
    pthread_t threads[TOURNAMENT_MAX_JOBS];

    pthread_mutex_t optimal_lock;
    Policy *optimal; /* the expert's policy, once a probe has needed it */

    pthread_mutex_t lock; /* guards all below */
    pthread_cond_t changed;
    int working; /* threads */
    bool failed;
    ParlorError failure;
    TournamentStage stage;
    TournamentBot *bots;
    int next_bot; /* to examine */
    int examined;
    int settled;         /* bots that are examined, and whose thread has done with them */
    int next_to_compute; /* the bot whose exact pairings come next */
    uint64_t next_block; /* of deals, counted across the pairings */
    /* A full round robin has its schedule from the start, so that results come early. Broken bots
     * are in it, and their pairings stay empty. Any other waits until the broken are known. */
    Schedule schedule;
    size_t done;    /* pairings */
    size_t reused;  /* of those, from the cache */
    double covered; /* the pairings done, and the finished part of the others */
    Timings timings;

    BotScore *scores;   /* final once the stage is STAGE_DONE */
    HeadToHead *rivals; /* of one bot, kept because a crosstable asks for a row at a time */
    int rivals_of;      /* that bot, or PARLOR_NOBODY once any result has changed */
} Tournament;

/* One thread's view. A function that takes one fails only when the whole run cannot go on. */
typedef struct Worker {
    Tournament *tournament;
    const ParlorPlayerSetup *setup;
    const ParlorWatch *watch;
    ParlorError *error;
} Worker;

/* The work that a tournament's threads do: examining each bot, and then settling its pairings. */

/* Fills a bot's examination. `from_cache` says whether it came from the cache. */
ParlorStatus pl_examine(const Worker *worker, int bot, bool *from_cache);

void pl_examination_clear(Examination *examination);

/* Whether a pairing must be played: nobody in it is broken, and it cannot be computed. Its bots
 * must have been examined. */
bool pl_pairing_needs_games(const Tournament *tournament, size_t index);

/* The seconds that a bot's trials say it will add to a played pairing. */
double pl_expected_seconds(const Tournament *tournament, int bot);
/* The same for all the bots of a pairing. */
double pl_pairing_expected_seconds(const Tournament *tournament, size_t index);

/* Reads a bot's exact results from the cache. */
void pl_pairings_load_exact(Tournament *tournament, int bot);
/* Settles its exact pairings with the bots that have been examined. */
ParlorStatus pl_pairings_compute(const Worker *worker, int bot);

/* Whether the cache had a pairing that needs games. It is then settled. */
bool pl_pairing_load(Tournament *tournament, size_t index);

/* The deals of a pairing from `first` up to `end`. */
typedef struct DealRange {
    size_t pairing;
    uint32_t first;
    uint32_t end;
} DealRange;

/* Plays them with new players, and adds them to the results. */
ParlorStatus pl_pairing_play(const Worker *worker, DealRange range);

/* An outside bot may remember earlier games, so one process must play them all, in order. */
bool pl_pairing_has_outside_bot(const Tournament *tournament, size_t index);

#endif
