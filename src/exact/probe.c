/* Runs a probe through a game's exact method, ranks its causes, and packs the result. */
#include "exact/probe.h"

#include "base/support.h"
#include "players/entrant.h"

#include <float.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* Agreements or costs that are closer than this differ only by rounding. */
static const double ROUNDING = 1e-12;

void pl_probe_offer(Probe *probe, const char *spec, double agreement) {
    if (probe->closest[0] == '\0' || agreement > probe->agreement + ROUNDING) {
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

    ExactModel *model = pl_exact_model_new(method, rules, true, error);
    const bool supported = model != NULL;
    pl_exact_model_free(model);
    return supported;
}

ParlorStatus pl_probe_policy(Probe *probe, const Policy *policy, const Policy *optimal,
                             const ParlorPlayerSetup *setup, const ParlorWatch *watch,
                             ParlorError *error) {
    memset(probe, 0, sizeof *probe);
    MatchUp match_up;
    if (!pl_match_up(policy, optimal, &match_up, error)) {
        return PARLOR_FAILED;
    }
    /* Rounding can take a hopeless bot's score just below zero. */
    probe->score = pl_max_real((match_up.a_first + match_up.a_second) / 2, 0);
    return policy->model->method->probe(probe, policy, optimal, setup, watch, error);
}

ParlorStatus pl_probe(Probe *probe, const ExactMethod *method, const char *spec,
                      const ParlorPlayerSetup *setup, const ParlorWatch *watch,
                      ParlorError *error) {
    memset(probe, 0, sizeof *probe);
    ExactModel *model = pl_exact_model_new(method, &setup->rules, true, error);
    ParlorPlayerSetup shared = *setup;
    shared.advisor = model != NULL ? parlor_advisor_new(&setup->rules, error) : NULL;
    Policy *policy = NULL;
    Policy *optimal = NULL;
    ParlorStatus status = PARLOR_FAILED;
    if (shared.advisor != NULL) {
        status = pl_policy_new(&policy, model, spec, &shared, NULL, watch, error);
    }
    if (status == PARLOR_OK) {
        status = pl_policy_new(&optimal, model, pl_expert.name, &shared, NULL, watch, error);
    }
    if (status == PARLOR_OK) {
        status = pl_probe_policy(probe, policy, optimal, &shared, watch, error);
    }
    pl_policy_free(policy);
    pl_policy_free(optimal);
    parlor_advisor_free(shared.advisor);
    pl_exact_model_free(model);

    /* Several strategies can play alike under some rules; a known one is closest to itself. */
    Spec parts;
    if (status == PARLOR_OK && pl_spec_parse(setup->rules.game, spec, &parts, NULL) &&
        is_known(parts.strategy)) {
        snprintf(probe->closest, sizeof probe->closest, "%s", spec);
    }
    return status;
}

void pl_probe_clear(Probe *probe) {
    free(probe->map.totals);
    free(probe->optimal_map.totals);
    memset(probe, 0, sizeof *probe);
}

bool pl_probe_add_maps(Probe *probe, int goal, ParlorError *error) {
    const size_t size = (size_t)goal * (size_t)goal * sizeof *probe->map.totals;
    probe->map = (HoldMap){goal, pl_allocate(size, error)};
    probe->optimal_map = (HoldMap){goal, pl_allocate(size, error)};
    probe->has_maps = probe->map.totals != NULL && probe->optimal_map.totals != NULL;
    return probe->has_maps;
}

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
    return tally->cost > ROUNDING;
}

void pl_cause_add(Probe *probe, const ParlorGame *game, const CauseTally *tally, const char *kind,
                  const char *habit, const char *remedy) {
    Cause *cause = &probe->causes[probe->cause_count++];
    for (; cause > probe->causes && cause[-1].cost < tally->cost; cause--) {
        *cause = cause[-1];
    }
    *cause =
        (Cause){.cost = tally->cost,
                .frequency = tally->frequency,
                .example = {pl_position_text(game, &tally->example), tally->move, tally->best}};
    snprintf(cause->kind, sizeof cause->kind, "%s", kind);
    snprintf(cause->habit, sizeof cause->habit, "%s", habit);
    snprintf(cause->remedy, sizeof cause->remedy, "%s", remedy);
}

static void pack_slip(const Slip *slip, Packer *out) {
    pl_pack_text(out, slip->position.text);
    pl_pack_number(out, (uint32_t)slip->move);
    pl_pack_number(out, (uint32_t)slip->best);
}

static void unpack_slip(Slip *slip, Unpacker *in) {
    pl_unpack_text(in, slip->position.text, sizeof slip->position.text);
    slip->move = (ParlorMove)pl_unpack_number(in, UINT32_MAX);
    slip->best = (ParlorMove)pl_unpack_number(in, UINT32_MAX);
}

void pl_probe_pack(const Probe *probe, Packer *out) {
    pl_pack_text(out, probe->closest);
    pl_pack_real(out, probe->agreement);
    pl_pack_real(out, probe->score);

    pl_pack_number(out, (uint64_t)probe->cause_count);
    for (const Cause *cause = probe->causes; cause < probe->causes + probe->cause_count; cause++) {
        pl_pack_text(out, cause->kind);
        pl_pack_text(out, cause->habit);
        pl_pack_text(out, cause->remedy);
        pl_pack_real(out, cause->cost);
        pl_pack_real(out, cause->frequency);
        pack_slip(&cause->example, out);
    }

    pl_pack_number(out, (uint64_t)probe->map.goal);
    for (int at = 0; at < probe->map.goal * probe->map.goal; at++) {
        pl_pack_number(out, (uint64_t)probe->map.totals[at]);
        pl_pack_number(out, (uint64_t)probe->optimal_map.totals[at]);
    }
    pl_pack_number(out, (uint64_t)probe->leak_count);
    for (const Leak *leak = probe->leaks; leak < probe->leaks + probe->leak_count; leak++) {
        pack_slip(&leak->slip, out);
        pl_pack_real(out, leak->cost);
        pl_pack_real(out, leak->frequency);
    }

    pl_pack_number(out, probe->has_lines);
    for (const LosingLine *line = probe->lines; line < probe->lines + 2; line++) {
        pl_pack_number(out, (uint64_t)line->count);
        for (int i = 0; i < line->count; i++) {
            pl_pack_number(out, (uint32_t)line->moves[i]);
        }
    }
}

static void unpack_maps(Probe *probe, Unpacker *in) {
    const int goal = pl_unpack_int(in, INT16_MAX);
    /* Every total takes a byte or more, so a damaged goal cannot claim much memory. */
    if (goal > 0 &&
        ((size_t)goal * (size_t)goal > in->left || !pl_probe_add_maps(probe, goal, NULL))) {
        in->damaged = true;
    }
    for (int at = 0; probe->has_maps && at < goal * goal; at++) {
        probe->map.totals[at] = (int16_t)pl_unpack_int(in, goal);
        probe->optimal_map.totals[at] = (int16_t)pl_unpack_int(in, goal);
    }
}

void pl_probe_unpack(Probe *probe, Unpacker *in) {
    memset(probe, 0, sizeof *probe);
    pl_unpack_text(in, probe->closest, sizeof probe->closest);
    probe->agreement = pl_unpack_chance(in);
    probe->score = pl_unpack_chance(in);

    probe->cause_count = pl_unpack_int(in, PROBE_MAX_CAUSES);
    for (Cause *cause = probe->causes; cause < probe->causes + probe->cause_count; cause++) {
        pl_unpack_text(in, cause->kind, sizeof cause->kind);
        pl_unpack_text(in, cause->habit, sizeof cause->habit);
        pl_unpack_text(in, cause->remedy, sizeof cause->remedy);
        cause->cost = pl_unpack_chance(in);
        cause->frequency = pl_unpack_real(in, DBL_MAX);
        unpack_slip(&cause->example, in);
    }

    unpack_maps(probe, in);
    probe->leak_count = pl_unpack_int(in, PROBE_MAX_LEAKS);
    for (Leak *leak = probe->leaks; leak < probe->leaks + probe->leak_count; leak++) {
        unpack_slip(&leak->slip, in);
        leak->cost = pl_unpack_chance(in);
        leak->frequency = pl_unpack_real(in, DBL_MAX);
    }

    probe->has_lines = pl_unpack_int(in, 1) == 1;
    for (LosingLine *line = probe->lines; line < probe->lines + 2; line++) {
        line->count = pl_unpack_int(in, PROBE_MAX_LINE);
        for (int i = 0; i < line->count; i++) {
            line->moves[i] = (ParlorMove)pl_unpack_number(in, UINT32_MAX);
        }
    }
}
