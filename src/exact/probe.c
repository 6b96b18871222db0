#include "exact/probe.h"

#include "base/support.h"
#include "exact/exact.h"
#include "players/entrant.h"
#include "players/level.h"

#include <stdio.h>
#include <stdlib.h>

/* Agreements closer than this are equal but for rounding. */
static const double SAME_AGREEMENT = 1e-12;

void pl_probe_offer(Probe *probe, const char *spec, double agreement) {
    if (probe->closest[0] == '\0' || agreement > probe->agreement + SAME_AGREEMENT) {
        snprintf(probe->closest, sizeof probe->closest, "%s", spec);
        probe->agreement = agreement;
    }
}

/* Whether its spec tells how it plays. The name of a level tells only how well. */
static bool is_known(const ParlorStrategy *strategy) {
    const PlayerTraits *traits = pl_traits(strategy);
    return !traits->is_human && !traits->runs_command && traits->secrets == NULL &&
           (traits->level == LEVEL_NONE || traits->level == LEVEL_EXPERT);
}

const ParlorStrategy *pl_probe_candidate(const ParlorRules *rules, int index) {
    const ParlorStrategy *strategy = NULL;
    for (int i = 0; (strategy = pl_strategy_at(rules->game, i)) != NULL; i++) {
        if (is_known(strategy) && strategy->argument == NULL &&
            pl_spec_supports(strategy->name, rules, NULL) && index-- == 0) {
            break;
        }
    }
    return strategy;
}

bool pl_probe_check(const ExactMethod *method, const ParlorRules *rules, const char *spec,
                    ParlorError *error) {
    Spec parts;
    if (!pl_spec_parse(rules->game, spec, &parts, error) || !pl_spec_supports(spec, rules, error)) {
        return false;
    }
    if (pl_traits(parts.strategy)->is_human) {
        return parlor_fail(error, "Only a computer player can be probed. Try expert.");
    }

    void *model = pl_exact_open(method, rules, true, error);
    if (model != NULL) {
        method->close(model);
    }
    return model != NULL;
}

static ParlorStatus examine(Probe *probe, const ExactMethod *method, const void *model,
                            const char *spec, const ParlorPlayerSetup *setup,
                            const ParlorWatch *watch, ParlorError *error) {
    void *policy = NULL;
    void *optimal = NULL;
    ParlorStatus status = pl_policy_learn(method, model, spec, setup, &policy, watch, error);
    if (status == PARLOR_OK) {
        status = pl_policy_learn(method, model, pl_expert.name, setup, &optimal, watch, error);
    }
    MatchUp match_up = {0};
    if (status == PARLOR_OK && !method->play(model, policy, optimal, &match_up)) {
        pl_no_memory(error);
        status = PARLOR_FAILED;
    }
    if (status == PARLOR_OK) {
        probe->score = (match_up.a_first + match_up.a_second) / 2;
        status = method->explain(model, policy, optimal, setup, probe, watch, error);
    }
    method->forget(policy);
    method->forget(optimal);
    return status;
}

ParlorStatus pl_probe(Probe *probe, const ExactMethod *method, const char *spec,
                      const ParlorPlayerSetup *setup, const ParlorWatch *watch,
                      ParlorError *error) {
    *probe = (Probe){0};

    void *model = pl_exact_open(method, &setup->rules, true, error);
    if (model == NULL) {
        return PARLOR_FAILED;
    }
    ParlorPlayerSetup shared = *setup;
    shared.advisor = parlor_advisor_new(&setup->rules, error);
    const ParlorStatus status = shared.advisor != NULL
                                    ? examine(probe, method, model, spec, &shared, watch, error)
                                    : PARLOR_FAILED;
    parlor_advisor_free(shared.advisor);
    method->close(model);

    /* Several strategies can play alike under some rules; a known one is closest to itself. */
    Spec parts;
    if (status == PARLOR_OK && pl_spec_parse(setup->rules.game, spec, &parts, NULL) &&
        is_known(parts.strategy)) {
        snprintf(probe->closest, sizeof probe->closest, "%s", spec);
    }
    return status;
}

void pl_probe_clear(Probe *probe) {
    free(probe->findings);
    *probe = (Probe){0};
}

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
