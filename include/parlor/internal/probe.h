/* What a bot's policy is like, and where it goes wrong. */
#ifndef PARLOR_INTERNAL_PROBE_H
#define PARLOR_INTERNAL_PROBE_H

#include <parlor/internal/rules.h>
#include <parlor/player.h>

enum { PROBE_MAX_LEAKS = 5, PROBE_MAX_LINE = 64, NEVER_HOLDS = 0 };

/* A position where the bot gives value away. */
typedef struct Leak {
    Notation position;
    ParlorMove move;
    ParlorMove best;
    double cost;      /* each time */
    double frequency; /* times in a game against `expert` */
} Leak;

/* A shortest game that the bot can lose. No moves means that there is none. */
typedef struct LosingLine {
    int count;
    ParlorMove moves[PROBE_MAX_LINE];
} LosingLine;

typedef struct Probe {
    char closest[64];
    double agreement;
    double score;

    /* For a race to a goal: the lowest turn total at which the bot holds, and at which the
     * optimum does, at [own * map_size + rival]. Zero size for other games. */
    int map_size;
    int16_t *holds;
    int16_t *optimal_holds;
    int leak_count;
    Leak leaks[PROBE_MAX_LEAKS]; /* by cost per game */

    /* For a game whose tree was walked: with the bot moving first, and second. */
    bool has_lines;
    LosingLine lines[2];
} Probe;

/* Whether a probe can be run at all, before any bot is started. */
bool pl_probe_check(const ParlorRules *rules, const char *spec, ParlorError *error);

/* Fills `probe`, which must be cleared afterwards whatever the outcome. */
ParlorStatus pl_probe(Probe *probe, const char *spec, const ParlorPlayerSetup *setup,
                      const ParlorWatch *watch, ParlorError *error);
void pl_probe_clear(Probe *probe);

#endif
