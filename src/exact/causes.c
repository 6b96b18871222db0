#include "exact/causes.h"

#include <stdio.h>

static const double SMALLEST_COST = 1e-12;

void pl_cause_count(CauseTally *tally, const ParlorState *state, ParlorMove move, ParlorMove best,
                    double cost, double frequency) {
    tally->cost += cost * frequency;
    tally->frequency += frequency;
    if (cost * frequency > tally->example_cost) {
        tally->example_cost = cost * frequency;
        tally->example = *state;
        tally->move = move;
        tally->best = best;
    }
}

bool pl_cause_matters(const CauseTally *tally) {
    return tally->cost > SMALLEST_COST;
}

void pl_cause_add(Probe *probe, const ParlorGame *game, const CauseTally *tally, const char *kind,
                  const char *habit, const char *remedy) {
    Cause *cause = &probe->causes[probe->cause_count++];
    for (; cause > probe->causes && cause[-1].cost < tally->cost; cause--) {
        *cause = cause[-1];
    }
    *cause = (Cause){.cost = tally->cost,
                     .frequency = tally->frequency,
                     .position = pl_position_text(game, &tally->example),
                     .move = tally->move,
                     .best = tally->best};
    snprintf(cause->kind, sizeof cause->kind, "%s", kind);
    snprintf(cause->habit, sizeof cause->habit, "%s", habit);
    snprintf(cause->remedy, sizeof cause->remedy, "%s", remedy);
}
