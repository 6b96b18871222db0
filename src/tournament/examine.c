/* Examining a bot: its trials, its policy and its probe, which are cached as one. */
#include "base/support.h"
#include "tournament/cache.h"
#include "tournament/engine.h"
#include "tournament/samples.h"

#include <float.h>
#include <stdlib.h>
#include <string.h>

/* The part of the limit that a bot may take to start, before it has shown any progress. */
static const double HEAD_START = 0.1;

typedef struct Stopwatch {
    const ParlorWatch *outer;
    double started;
    double limit;
    double progress;
    bool expired;
} Stopwatch;

/* Stops the learning as soon as it falls behind the pace that would meet the limit. */
static bool keeps_pace(void *context, double progress) {
    Stopwatch *watch = context;
    watch->progress = progress > watch->progress ? progress : watch->progress;
    watch->expired =
        watch->expired || pl_now() - watch->started > watch->limit * (watch->progress + HEAD_START);
    return !watch->expired && parlor_keep_going(watch->outer, -1);
}

static ParlorStatus learn(const ContestWorker *worker, int bot, Examination *examination) {
    const Contest *contest = worker->contest;
    const ContestPlan *plan = &contest->plan;
    Stopwatch stopwatch = {worker->watch, pl_now(), plan->learning_limit};
    const ParlorWatch watch = {keeps_pace, &stopwatch};
    const ParlorStatus status = pl_policy_learn_advising(
        plan->exact, contest->model, plan->entries[bot].spec, worker->setup,
        "To be ranked exactly, decide from the position alone.", &examination->policy, &watch,
        worker->error);
    if (status == PARLOR_CANCELLED && stopwatch.expired) {
        parlor_fail(&examination->refusal,
                    "It is too slow: asking it about every position would take over %g s.",
                    plan->learning_limit);
        return PARLOR_OK;
    }
    if (status == PARLOR_FAILED && contest->bots[bot].traits->may_fault &&
        !worker->error->lacks_resources) {
        examination->refusal = *worker->error;
        return PARLOR_OK;
    }
    return status;
}

static ParlorStatus find_optimal(const ContestWorker *worker) {
    Contest *contest = worker->contest;
    pthread_mutex_lock(&contest->optimal_lock);
    const ParlorStatus status =
        contest->optimal != NULL
            ? PARLOR_OK
            : pl_policy_learn(contest->plan.exact, contest->model, pl_expert.name, worker->setup,
                              &contest->optimal, worker->watch, worker->error);
    pthread_mutex_unlock(&contest->optimal_lock);
    return status;
}

static ParlorStatus probe(const ContestWorker *worker, Examination *examination) {
    const Contest *contest = worker->contest;
    const ExactMethod *method = contest->plan.exact;
    const ParlorStatus status = find_optimal(worker);
    if (status != PARLOR_OK) {
        return status;
    }
    MatchUp match_up;
    if (!method->play(contest->model, examination->policy, contest->optimal, &match_up)) {
        pl_no_memory(worker->error);
        return PARLOR_FAILED;
    }
    examination->has_probe = true;
    examination->probe.score = score_within((match_up.a_first + match_up.a_second) / 2, 0, 1);
    return method->explain(contest->model, examination->policy, contest->optimal, worker->setup,
                           &examination->probe, worker->watch, worker->error);
}

static ParlorStatus examine_anew(const ContestWorker *worker, int bot, Examination *examination) {
    const Contest *contest = worker->contest;
    const ParlorRules *rules = &contest->plan.rules;
    ParlorStatus status = pl_contest_try_out(worker, bot, examination);
    if (status == PARLOR_OK && !examination->broken && contest->model != NULL) {
        status = learn(worker, bot, examination);
    }
    if (status == PARLOR_OK && examination->policy != NULL &&
        !contest->plan.entries[bot].is_yardstick && worker->setup->advisor != NULL &&
        pl_spec_supports(pl_expert.name, rules, NULL)) {
        status = probe(worker, examination);
    }
    /* A bot that lost no trial may still have a game that it can lose. */
    SampleGame **loss = &examination->samples[SAMPLE_LOSS];
    for (int first = 0; first < 2 && examination->probe.has_lines && *loss == NULL; first++) {
        *loss = pl_sample_from_line(rules, &examination->probe.lines[first], first);
    }
    return status;
}

static void pack_probe(const Contest *contest, const Probe *probe, Packer *out) {
    pl_pack_text(out, probe->closest);
    pl_pack_real(out, probe->agreement);
    pl_pack_real(out, probe->score);
    pl_pack_number(out, probe->has_lines);
    for (int first = 0; first < 2; first++) {
        pl_pack_number(out, (uint64_t)probe->lines[first].count);
        for (int i = 0; i < probe->lines[first].count; i++) {
            pl_pack_number(out, (uint32_t)probe->lines[first].moves[i]);
        }
    }
    if (contest->plan.exact->pack_findings != NULL) {
        contest->plan.exact->pack_findings(probe->findings, out);
    }
}

static void unpack_probe(const Contest *contest, Probe *probe, Unpacker *in) {
    pl_unpack_text(in, probe->closest, sizeof probe->closest);
    probe->agreement = pl_unpack_real(in, 1 + SCORE_TIE);
    probe->score = pl_unpack_real(in, 1);
    probe->has_lines = pl_unpack_int(in, 1) == 1;
    for (LosingLine *line = probe->lines; line < probe->lines + 2; line++) {
        line->count = pl_unpack_int(in, PROBE_MAX_LINE);
        for (int i = 0; i < line->count; i++) {
            line->moves[i] = (ParlorMove)pl_unpack_number(in, UINT32_MAX);
        }
    }
    if (contest->plan.exact->unpack_findings != NULL) {
        probe->findings = contest->plan.exact->unpack_findings(contest->model, in);
        in->damaged = in->damaged || probe->findings == NULL;
    }
}

static bool store(const Contest *contest, CacheKey key, const Examination *examination,
                  ParlorError *error) {
    Packer out = {0};
    pl_pack_number(&out, examination->broken);
    pl_pack_number(&out, (uint64_t)examination->trial_games);
    pl_pack_number(&out, (uint64_t)examination->trial_forfeits);
    pl_pack_text(&out, examination->fault.message);
    pl_pack_text(&out, examination->refusal.message);
    pl_pack_real(&out, examination->start_seconds);
    pl_pack_real(&out, examination->game_seconds);
    pl_pack_text(&out, examination->log);
    pl_samples_pack(examination->samples, contest->plan.seats, &out);
    pl_pack_number(&out, examination->policy != NULL);
    if (examination->policy != NULL) {
        contest->plan.exact->pack(contest->model, examination->policy, &out);
    }
    pl_pack_number(&out, examination->has_probe);
    if (examination->has_probe) {
        pack_probe(contest, &examination->probe, &out);
    }
    return pl_cache_put(contest->plan.cache, key, &out, error);
}

static bool load_cached(const Contest *contest, CacheKey key, Examination *examination) {
    Unpacker in;
    void *bytes = pl_cache_get(contest->plan.cache, key, &in);
    if (bytes == NULL) {
        return false;
    }
    examination->broken = pl_unpack_int(&in, 1) == 1;
    examination->trial_games = pl_unpack_int(&in, CONTEST_TRIAL_GAMES);
    examination->trial_forfeits = pl_unpack_int(&in, CONTEST_TRIAL_GAMES);
    pl_unpack_message(&in, &examination->fault);
    pl_unpack_message(&in, &examination->refusal);
    examination->start_seconds = pl_unpack_real(&in, FLT_MAX);
    examination->game_seconds = pl_unpack_real(&in, FLT_MAX);
    pl_unpack_text(&in, examination->log, sizeof examination->log);
    pl_samples_unpack(examination->samples, &contest->plan.rules, &in);
    if (pl_unpack_int(&in, contest->model != NULL && !examination->broken) == 1) {
        examination->policy = contest->plan.exact->unpack(contest->model, &in);
        in.damaged = in.damaged || examination->policy == NULL;
    }
    examination->has_probe = pl_unpack_int(&in, examination->policy != NULL) == 1;
    if (examination->has_probe) {
        unpack_probe(contest, &examination->probe, &in);
    }
    free(bytes);
    if (in.damaged || in.left > 0) {
        pl_examination_clear(contest, examination);
        return false;
    }
    return true;
}

ParlorStatus pl_contest_examine(const ContestWorker *worker, int bot, bool *from_cache) {
    const Contest *contest = worker->contest;
    ContestBot *self = &contest->bots[bot];
    Examination *examination = &self->examination;
    const CacheKey key = {"bot", self->key};
    *from_cache = self->is_cached && load_cached(contest, key, examination);
    ParlorStatus status = *from_cache ? PARLOR_OK : examine_anew(worker, bot, examination);
    if (status == PARLOR_OK && !*from_cache && self->is_cached &&
        !store(contest, key, examination, worker->error)) {
        status = PARLOR_FAILED;
    }
    if (status != PARLOR_OK) {
        pl_examination_clear(contest, examination);
    }
    int entries[PARLOR_MAX_SEATS] = {bot};
    for (int sitter = 1; sitter < PARLOR_MAX_SEATS; sitter++) {
        entries[sitter] = PARLOR_NOBODY;
    }
    for (int kind = 0; kind < SAMPLE_KINDS; kind++) {
        pl_sample_relabel(examination->samples[kind], contest->plan.seats, entries);
    }
    return status;
}

void pl_examination_clear(const Contest *contest, Examination *examination) {
    if (examination->policy != NULL) {
        contest->plan.exact->forget(examination->policy);
    }
    pl_probe_clear(&examination->probe);
    pl_samples_clear(examination->samples);
    memset(examination, 0, sizeof *examination);
}
