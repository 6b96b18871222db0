/* What a bot's policy is like, and where it goes wrong. */
#ifndef PARLOR_EXACT_PROBE_H
#define PARLOR_EXACT_PROBE_H

#include "game/rules.h"

#include <parlor/player.h>

enum { PROBE_MAX_LINE = 64, PROBE_MAX_CAUSES = 12 };

/* A shortest game that the bot can lose. No moves means that there is none. */
typedef struct LosingLine {
    int count;
    ParlorMove moves[PROBE_MAX_LINE];
} LosingLine;

/* One kind of mistake. Each mistake has one cause, so their costs add up to all that the bot loses
 * against `expert`: one half, less its score. */
typedef struct Cause {
    char kind[32];    /* for programs: "misses_win" */
    char habit[96];   /* "misses a win" */
    char remedy[200]; /* sentences on what to do */
    double cost;      /* in a game against `expert` */
    /* Times in a game against `expert`. A mistake for which `expert` gives no opening costs
     * nothing, and is counted against `random`. */
    double frequency;

    /* The example that matters most. */
    Notation position;
    ParlorMove move;
    ParlorMove best;
} Cause;

typedef struct Probe {
    char closest[64];
    double agreement;
    double score;

    int cause_count;
    Cause causes[PROBE_MAX_CAUSES]; /* the costliest first */

    /* What a game's own exact method found, which only the game can read; or NULL. It is one
     * allocation with no pointers in it, so its bytes may be copied. */
    void *findings;
    size_t findings_size;

    /* For a game whose tree was walked: with the bot moving first, and second. */
    bool has_lines;
    LosingLine lines[2];
} Probe;

/* Whether a probe can be run at all, before any bot is started. */
bool pl_probe_check(const ExactMethod *method, const ParlorRules *rules, const char *spec,
                    ParlorError *error);

/* Fills `probe`, which must be cleared afterwards whatever the outcome. */
ParlorStatus pl_probe(Probe *probe, const ExactMethod *method, const char *spec,
                      const ParlorPlayerSetup *setup, const ParlorWatch *watch, ParlorError *error);
void pl_probe_clear(Probe *probe);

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
