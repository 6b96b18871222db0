/* Ranks a whole class on threads of its own: see docs/methods.md. Each bot is examined alone, and
 * then meets the others, by calculation where both allow it and in games where not. */
#ifndef PARLOR_TOURNAMENT_CONTEST_H
#define PARLOR_TOURNAMENT_CONTEST_H

#include "exact/probe.h"
#include "record/record.h"

enum {
    CONTEST_MAX_SUBMISSIONS = 1000,
    CONTEST_MAX_YARDSTICKS = 64,
    CONTEST_MAX_ENTRIES = CONTEST_MAX_SUBMISSIONS + CONTEST_MAX_YARDSTICKS,
    CONTEST_DEFAULT_GAMES = 100,
    CONTEST_TRIAL_GAMES = 30,
    CONTEST_LOG_SIZE = 4096,
    CONTEST_REASON_SIZE = 1536
};

typedef struct Contest Contest;

typedef struct ContestEntry {
    const char *name; /* no two alike; with the seed, it decides the bot's dice */
    const char *spec; /* ignored if `broken` is set */
    /* Changes whenever the bot may play differently. With zero, a built-in player is known by its
     * spec, and nothing about an outside bot is cached. */
    uint64_t fingerprint;
    bool is_yardstick;  /* it is ranked like the rest, but not probed */
    const char *broken; /* why it cannot play at all, or NULL */
} ContestEntry;

/* Keeps finished work between runs. A key is up to 40 of the characters a-z, 0-9 and '-'. There are
 * a few for each bot, and one for each pairing that is played. Several threads may call at once.
 * The contest checks what it reads, and does the work again if that is damaged. */
typedef struct ContestCache {
    /* Returns bytes for the caller to free(), or NULL if there are none. */
    void *(*get)(void *context, const char *key, size_t *size);
    /* Replaces what `key` had. Failing ends the contest with that error. */
    bool (*put)(void *context, const char *key, const void *bytes, size_t size, ParlorError *error);
    void *context;
} ContestCache;

typedef enum RankBy { RANK_BY_SCORE, RANK_BY_WINS } RankBy;

/* What it points to must outlive the contest. */
typedef struct ContestPlan {
    ParlorRules rules; /* `players` is ignored */
    const ContestEntry *entries;
    int count;
    const ExactMethod *exact; /* the game's; if it is NULL or does not fit, all is played */
    uint64_t seed;
    int games;     /* for each played pairing or table; zero for the default */
    int opponents; /* for each bot, from 2; zero for all */
    int seats;     /* zero for two */
    int jobs;      /* zero for one per core, which is also the most where a bot is timed */
    RankBy rank_by;
    double timeout;                 /* zero for the default */
    double learning_limit;          /* the seconds that make a bot too slow to learn; zero for 60 */
    const ContestCache *cache;      /* optional */
    const struct ParlorBotLog *log; /* optional */
} ContestPlan;

/* A bot is pending until it has been examined. */
typedef enum BotStatus { STATUS_PENDING, STATUS_OK, STATUS_FAULTY, STATUS_BROKEN } BotStatus;

typedef struct ContestStanding {
    int entry; /* its index in the plan */
    BotStatus status;
    bool exact;       /* its policy is known; false means that it plays games */
    bool has_results; /* against anyone: enough for a live display, but not for a report */
    bool has_score;   /* all its results are in */
    /* From 1, and shared by ties. Zero for a broken bot, and until the contest is complete. */
    int rank;
    double score;
    double low; /* of the 95% interval, which is a point if nothing was left to chance */
    double high;
    int wins;      /* the opponents that it outscores */
    int opponents; /* that it has met */
    uint64_t games;
    uint64_t forfeits; /* among those games, which leave out the trials */
    /* Why it is faulty or broken, or plays games where others need not; else empty. */
    char reason[CONTEST_REASON_SIZE];
} ContestStanding;

typedef enum ContestStage { STAGE_EXAMINING, STAGE_PAIRING, STAGE_DONE } ContestStage;

/* Large: keep it off the stack. */
typedef struct ContestResults {
    ContestStage stage;
    bool complete;
    bool exact; /* exact results are possible under these rules */
    bool rated; /* the scores are ratings, from a sample of the pairings or tables */
    int games;  /* for each played pairing or table */
    int seats;
    int examined;    /* entries */
    size_t pairings; /* or tables; until all are examined, as if no more bots were broken */
    size_t pairings_done;
    size_t pairings_reused; /* of those, from the cache */
    double covered;         /* the share of the results that are in */
    double progress;        /* the share of the time that has passed */
    /* The time ahead; negative until a bot has been examined. Once the stage is STAGE_PAIRING, and
     * so before any pairing is played, it rests on a measure of every bot. */
    double seconds_left;
    int count;
    ContestStanding standings[CONTEST_MAX_ENTRIES]; /* best first, and broken ones last */
} ContestResults;

/* How a bot did against one rival; with more seats, at the tables that they shared. */
typedef struct ContestPairing {
    double score;
    double rival_score;
    uint64_t games; /* zero if it is exact */
} ContestPairing;

typedef enum SampleKind {
    SAMPLE_LOSS,
    SAMPLE_CRASH,
    SAMPLE_TIMEOUT,
    SAMPLE_ILLEGAL_MOVE,
    SAMPLE_NONSENSE,
    SAMPLE_FLOOD,
    SAMPLE_OTHER_FAULT,
    SAMPLE_KINDS
} SampleKind;

/* A game to show to a bot's author. */
typedef struct SampleGame {
    int player; /* which of the players the bot is */
    /* Each player's index in the plan, or PARLOR_NOBODY for a built-in one in a trial game. */
    int entries[PARLOR_MAX_SEATS];
    ParlorError reason; /* for the fault; empty for a loss */

    /* For pl_contest_record(). */
    int trial_rival;
    int first;
    uint64_t seed;
    size_t move_count;
    ParlorMove moves[];
} SampleGame;

typedef struct BotDetails {
    const Probe *probe; /* NULL unless its policy is known and the game has an expert */
    const char *log;    /* the end of its standard error in the trials: any bytes, never NULL */
    int trial_games;    /* that it played: they end as soon as it is broken */
    int trial_forfeits;
    const SampleGame *samples[SAMPLE_KINDS]; /* NULL where there is none */
} BotDetails;

/* Checks the plan and sets to work. Returns NULL, quickly, for a plan that cannot be run. */
Contest *pl_contest_start(const ContestPlan *plan, ParlorError *error);

/* Waits up to `seconds`, and returns whether the work has ended. */
bool pl_contest_wait(Contest *contest, double seconds);

/* Ends the work and every outside bot. Fails if the run itself did. */
bool pl_contest_stop(Contest *contest, ParlorError *error);

/* Stops it first, if need be. */
void pl_contest_free(Contest *contest);

/* The plan, with its rules settled and its defaults filled in. */
const ContestPlan *pl_contest_plan(const Contest *contest);

/* The results so far. */
void pl_contest_results(Contest *contest, ContestResults *results);

/* False if the two entries have not met. */
bool pl_contest_pairing(Contest *contest, int entry, int rival, ContestPairing *pairing);

/* For a contest that has stopped. What it points to lasts as long as the contest. */
BotDetails pl_contest_details(const Contest *contest, int entry);

/* A record of a sample, for the caller to free. `names` has a name for each entry, or is NULL for
 * their own. No command is put in it, so it tells nothing about the machine. */
Record *pl_contest_record(const Contest *contest, const SampleGame *sample,
                          const char *const names[], ParlorError *error);

/* "pending", "ok", "faulty" or "broken". */
const char *pl_status_name(BotStatus status);
/* One word, such as "loss" or "timeout". */
const char *pl_sample_name(SampleKind kind);

#endif
