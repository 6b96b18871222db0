/* A round robin, played or computed on threads of its own. */
#ifndef PARLOR_TOURNAMENT_ARENA_H
#define PARLOR_TOURNAMENT_ARENA_H

#include "game/rules.h"
#include "players/entrant.h"

enum {
    ARENA_MAX_BOTS = 64,
    ARENA_MAX_PAIRINGS = ARENA_MAX_BOTS * (ARENA_MAX_BOTS - 1) / 2,
    ARENA_MAX_JOBS = 256,
    ARENA_MAX_GAMES = 2000000000
};

typedef struct Arena Arena;

typedef struct ArenaPlan {
    ParlorRules rules;
    const Entrant *bots; /* must outlive the arena */
    int count;
    const ExactMethod *exact; /* computes the results; NULL to play games */
    int seats; /* zero for two. With more, a pairing is a table, and `exact` must be NULL */
    int games; /* per pairing; zero for a default that suits the game and the bots */
    uint64_t seed;
    int jobs;       /* zero for one per core, which is also the most where a bot is timed */
    double timeout; /* zero for the default */
    const struct ParlorBotLog *log; /* optional */
} ArenaPlan;

typedef struct Standing {
    int bot; /* its index in the plan */
    double score;
    double low;
    double high;
    uint64_t games;
    uint64_t faults;
    /* From 1, and the same for equal scores. Zero until every bot has its score. */
    int rank;
    bool has_score;       /* it has results against every other bot */
    bool has_results;     /* against any: enough for a live display, but not for a report */
    bool level_with_next; /* the results cannot tell it from the one below */
    ParlorError fault;    /* the first, if `faults` is not zero */
    bool retired;         /* it forfeited all that was left */
} Standing;

/* With more than two seats it covers the tables that the two shared, and `a_first` and `a_second`
 * are both a's mean over all seats. */
typedef struct PairResult {
    int a;
    int b;
    bool known; /* false until it has a result */
    uint64_t games;
    double a_first;
    double a_second;
    double b_score; /* over both seats: one minus a's, unless both forfeited */
} PairResult;

typedef struct ArenaResults {
    bool exact;
    bool complete;
    bool rated; /* the scores are ratings, from a sample of the tables */
    int seats;
    size_t tables;   /* with more than two seats */
    double covered;  /* the share of the results that are in */
    double progress; /* the share of the work that is done */
    /* The bot that an exact run has been asking for longest, or PARLOR_NOBODY. */
    int awaited;
    double awaited_seconds;
    double awaited_progress;
    int games; /* planned per pairing */
    int count;
    Standing standings[ARENA_MAX_BOTS]; /* best first */
    int pair_count;
    PairResult pairs[ARENA_MAX_PAIRINGS]; /* in the order of a, then b */
} ArenaResults;

/* Games per pairing when the plan leaves it open. There are fewer where the traits of the
 * `count` bots make each game slow. */
int pl_arena_default_games(const ParlorRules *rules, const PlayerTraits *const traits[], int count);

/* The threads to use, of those `wanted`; zero wants one for each core. */
int pl_arena_jobs(int wanted, bool slow_bots);

/* Settles `rules` for a table of `seats`, if the game allows that many. */
bool pl_arena_seat(ParlorRules *rules, int seats, ParlorError *error);

/* Checks the plan and sets to work. Returns NULL, quickly, for a plan that cannot be run. */
Arena *pl_arena_start(const ArenaPlan *plan, ParlorError *error);

/* Waits up to `seconds`, and returns whether the work has ended. */
bool pl_arena_wait(Arena *arena, double seconds);

/* Ends the work and every outside bot. Fails if the run itself did, for lack of memory. */
bool pl_arena_stop(Arena *arena, ParlorError *error);

/* The results so far. */
void pl_arena_results(Arena *arena, ArenaResults *results);

/* Stops it first, if need be. */
void pl_arena_free(Arena *arena);

/* Sets `score` to the mean value of `bot` against `rival`. False if that is not known. */
bool pl_arena_score(const ArenaResults *results, int bot, int rival, double *score);

#endif
