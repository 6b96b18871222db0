/* What a bot's policy is like, and where it goes wrong. */
#ifndef PARLOR_INTERNAL_PROBE_H
#define PARLOR_INTERNAL_PROBE_H

#include <parlor/internal/features.h>
#include <parlor/player.h>

enum { PROBE_MAX_LINE = 64 };

/* A shortest game that the bot can lose. No moves means that there is none. */
typedef struct LosingLine {
    int count;
    ParlorMove moves[PROBE_MAX_LINE];
} LosingLine;

typedef struct Probe {
    char closest[64];
    double agreement;
    double score;

    /* What a game's own exact method found, in one allocation that only the game can read; or NULL.
     */
    void *findings;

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

#endif
