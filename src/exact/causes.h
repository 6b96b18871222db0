/* Sorting a bot's mistakes by their cause. */
#ifndef PARLOR_EXACT_CAUSES_H
#define PARLOR_EXACT_CAUSES_H

#include "exact/probe.h"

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
