/* A probe: what a bot's policy is like, and where it goes wrong. The result is plain data, which
 * can be shown without knowing the game. */
#ifndef PARLOR_EXACT_PROBE_H
#define PARLOR_EXACT_PROBE_H

#include "exact/exact.h"

enum { PROBE_MAX_LINE = 64, PROBE_MAX_CAUSES = 12, PROBE_MAX_LEAKS = 5 };

/* A shortest game that the bot can lose. It has no moves if there is none. */
typedef struct LosingLine {
    int count;
    ParlorMove moves[PROBE_MAX_LINE];
} LosingLine;

/* A position where the bot makes `move`, though `best` is better. */
typedef struct Slip {
    Notation position;
    ParlorMove move;
    ParlorMove best;
} Slip;

/* One kind of mistake. Each mistake has one cause, so their costs add up to all that the bot loses
 * against `expert`: one half, less its score. */
typedef struct Cause {
    char kind[32];    /* for programs: "misses_win" */
    char habit[96];   /* for people: "misses a win" */
    char remedy[200]; /* sentences on what to do */
    double cost;      /* in a game against `expert` */
    /* Times in a game against `expert`. A mistake for which `expert` gives no opening costs
     * nothing, and is counted against `random`. */
    double frequency;
    Slip example; /* the one that costs most */
} Cause;

/* The kind that is a bug, and no matter of judgement, so it is told however little it costs. */
#define CAUSE_ROLLS_PAST_GOAL "rolls_past_goal"

/* One position where the bot gives value away. */
typedef struct Leak {
    Slip slip;
    double cost;      /* each time */
    double frequency; /* times in a game against `expert` */
} Leak;

enum { NEVER_HOLDS = 0 }; /* it rolls until it can win */

/* For each pair of scores below the goal, the lowest turn total at which a policy holds. */
typedef struct HoldMap {
    int goal;
    int16_t *totals; /* at [own * goal + rival] */
} HoldMap;

static inline int hold_map_at(const HoldMap *map, int own, int rival) {
    return map->totals[own * map->goal + rival];
}

typedef struct Probe {
    char closest[64]; /* the spec of the known strategy that it is most like */
    double agreement; /* the share of choices that the two have in common */
    double score;     /* against `expert`, over both seats */

    int cause_count;
    Cause causes[PROBE_MAX_CAUSES]; /* the costliest first */

    /* A game with `scoring` may give hold maps, and then it gives leaks too. */
    bool has_maps;
    HoldMap map;
    HoldMap optimal_map;
    int leak_count;
    Leak leaks[PROBE_MAX_LEAKS]; /* the costliest in a game first */

    /* A game whose tree was walked gives lines: with the bot moving first, and second. */
    bool has_lines;
    LosingLine lines[2];
} Probe;

/* Whether a probe can be run at all. It starts no bot. */
bool pl_probe_check(const ExactMethod *method, const ParlorRules *rules, const char *spec,
                    ParlorError *error);

/* These three fill `probe`, which must be cleared afterwards whatever the outcome. The second is
 * for policies that are already learnt, and `setup` must have an advisor. The third marks `in` as
 * damaged if it fails. */
ParlorStatus pl_probe(Probe *probe, const ExactMethod *method, const char *spec,
                      const ParlorPlayerSetup *setup, const ParlorWatch *watch, ParlorError *error);
ParlorStatus pl_probe_policy(Probe *probe, const Policy *policy, const Policy *optimal,
                             const ParlorPlayerSetup *setup, const ParlorWatch *watch,
                             ParlorError *error);
void pl_probe_unpack(Probe *probe, Unpacker *in);

void pl_probe_pack(const Probe *probe, Packer *out);
void pl_probe_clear(Probe *probe);

/* The rest is for an exact method, as it fills a probe. */

/* The strategies to compare a bot with: those that support the rules, take no argument and keep no
 * secret. Returns NULL past the last. */
const ParlorStrategy *pl_probe_candidate(const ParlorRules *rules, int index);

/* Makes `spec` the closest strategy if it agrees more than any offered before. */
void pl_probe_offer(Probe *probe, const char *spec, double agreement);

/* Gives the probe two maps that never hold. Fails only when memory runs out. */
bool pl_probe_add_maps(Probe *probe, int goal, ParlorError *error);

/* The mistakes of one cause so far. It starts zeroed. */
typedef struct CauseTally {
    double cost;
    double frequency;
    ParlorState example;
    double example_cost;
    ParlorMove move;
    ParlorMove best;
} CauseTally;

/* Counts `move`, which is made in `state` `frequency` times a game and costs `cost` each time. */
void pl_cause_count(CauseTally *tally, const ParlorState *state, ParlorMove move, ParlorMove best,
                    double cost, double frequency);

/* Whether the tally is more than rounding. */
bool pl_cause_matters(const CauseTally *tally);

/* Puts the tally in its place among the probe's causes, which must have room for it. */
void pl_cause_add(Probe *probe, const ParlorGame *game, const CauseTally *tally, const char *kind,
                  const char *habit, const char *remedy);

#endif
