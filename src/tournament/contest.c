/* Setting up a contest, and the life of its threads. */
#include "base/random.h"
#include "base/support.h"
#include "base/thread.h"
#include "game/rules.h"
#include "game/shared_advisor.h"
#include "tournament/arena.h"
#include "tournament/cache.h"
#include "tournament/engine.h"
#include "tournament/samples.h"

#include <stdlib.h>

enum { DEFAULT_LEARNING_LIMIT = 60 };

static bool settle_plan(ContestPlan *plan, ParlorError *error) {
    plan->seats = plan->seats != 0 ? plan->seats : 2;
    if (!pl_arena_seat(&plan->rules, plan->seats, error)) {
        return false;
    }
    if (plan->count < plan->seats || plan->count > CONTEST_MAX_ENTRIES) {
        return parlor_fail(error, "A contest with %d seats takes %d to %d bots, not %d.",
                           plan->seats, plan->seats, CONTEST_MAX_ENTRIES, plan->count);
    }
    if (plan->opponents < 0 || plan->opponents == 1) {
        return parlor_fail(error, "A rating needs at least 2 opponents for each bot. Try 20.");
    }
    /* With two seats, that many is the full round robin. */
    plan->opponents = plan->seats == 2 && plan->opponents >= plan->count - 1
                          ? 0
                          : pl_min(plan->opponents, CONTEST_MAX_ENTRIES);
    const int games =
        pl_min(plan->games > 0 ? plan->games : CONTEST_DEFAULT_GAMES, ARENA_MAX_GAMES);
    plan->games = (games + plan->seats - 1) / plan->seats * plan->seats;
    plan->learning_limit = plan->learning_limit > 0 ? plan->learning_limit : DEFAULT_LEARNING_LIMIT;
    return true;
}

static bool admit(Contest *contest, int bot, ParlorError *error) {
    const ContestPlan *plan = &contest->plan;
    const ContestEntry *entry = &plan->entries[bot];
    contest->identities[bot] = pl_digest_text(0, entry->name);
    for (int other = 0; other < bot; other++) {
        if (contest->identities[other] == contest->identities[bot]) {
            return parlor_fail(error, "Two bots are called '%s'. Rename one.",
                               pl_excerpt(entry->name).text);
        }
    }
    if (entry->broken != NULL) {
        contest->bots[bot].examination.broken = true;
        return true;
    }
    Spec parts;
    if (!pl_spec_parse(plan->rules.game, entry->spec, &parts, error) ||
        !pl_spec_supports(entry->spec, &plan->rules, error)) {
        return false;
    }
    contest->bots[bot].traits = pl_traits(parts.strategy);
    return !contest->bots[bot].traits->is_human ||
           parlor_fail(error, "A contest is for computer players: leave out 'human'.");
}

/* All that decides how a bot's examination goes. */
static uint64_t key_of(const Contest *contest, int bot) {
    const ContestPlan *plan = &contest->plan;
    const ContestEntry *entry = &plan->entries[bot];
    const uint64_t numbers[] = {(uint64_t)plan->seats,
                                contest->model != NULL,
                                (uint64_t)(1000 * plan->timeout),
                                (uint64_t)(1000 * plan->learning_limit),
                                entry->is_yardstick,
                                entry->fingerprint,
                                contest->bots[bot].traits->secrets != NULL ? plan->seed : 0};
    const char *const texts[] = {PARLOR_VERSION, plan->rules.game->name, entry->name,
                                 entry->fingerprint == 0 ? entry->spec : ""};
    uint64_t key = pl_digest_text(CACHE_VERSION, pl_rules_text(&plan->rules).text);
    for (int i = 0; i < PL_COUNT(numbers); i++) {
        key = pl_random(key, numbers[i]);
    }
    for (int i = 0; i < PL_COUNT(texts); i++) {
        key = pl_digest_text(key, texts[i]);
    }
    return key;
}

/* Rules that the exact method refuses are no error: everything is then played. */
static bool open_model(Contest *contest, bool slow_bots, ParlorError *error) {
    const ContestPlan *plan = &contest->plan;
    ParlorError refusal = {""};
    if (plan->exact != NULL && plan->seats == 2) {
        contest->model = pl_exact_open(plan->exact, &plan->rules, slow_bots, &refusal);
    }
    return !refusal.lacks_resources || pl_no_resource(error, "%s", refusal.message);
}

static bool allocate(Contest *contest, ParlorError *error) {
    const size_t count = (size_t)contest->plan.count;
    contest->bots = calloc(count, sizeof *contest->bots);
    contest->identities = calloc(count, sizeof *contest->identities);
    contest->scores = calloc(count, sizeof *contest->scores);
    contest->rivals = calloc(count, sizeof *contest->rivals);
    contest->threads = calloc(ARENA_MAX_JOBS, sizeof *contest->threads);
    return (contest->bots != NULL && contest->identities != NULL && contest->scores != NULL &&
            contest->rivals != NULL && contest->threads != NULL) ||
           pl_no_memory(error);
}

static bool prepare(Contest *contest, ParlorError *error) {
    ContestPlan *plan = &contest->plan;
    if (!settle_plan(plan, error) || !allocate(contest, error)) {
        return false;
    }
    bool slow_bots = false;
    for (int bot = 0; bot < plan->count; bot++) {
        if (!admit(contest, bot, error)) {
            return false;
        }
        slow_bots =
            slow_bots || (contest->bots[bot].traits != NULL && contest->bots[bot].traits->is_slow);
    }
    if (!open_model(contest, slow_bots, error)) {
        return false;
    }
    for (int bot = 0; bot < plan->count; bot++) {
        ContestBot *self = &contest->bots[bot];
        if (self->traits != NULL) {
            self->key = key_of(contest, bot);
            self->is_cached = plan->cache != NULL &&
                              (plan->entries[bot].fingerprint != 0 || !self->traits->runs_command);
        }
    }
    plan->jobs = pl_arena_jobs(plan->jobs, slow_bots);
    ParlorError refusal = {""};
    contest->advisor = parlor_advisor_new(&plan->rules, &refusal);
    if (refusal.lacks_resources) {
        return pl_no_memory(error);
    }
    return !is_round_robin(plan) || pl_contest_schedule(contest, error);
}

static bool not_stopping(void *context, double progress) {
    (void)progress;
    Contest *contest = context;
    return !atomic_load_explicit(&contest->stopping, memory_order_relaxed);
}

/* For the last thread to end. The caller holds the lock. */
static bool conclude(Contest *contest, ParlorError *error) {
    if (contest->stage == STAGE_PAIRING && contest->done == pl_contest_size(contest)) {
        pl_scores_average(&contest->schedule, contest->scores);
        if (contest->schedule.sampled && !pl_scores_rate(&contest->schedule, contest->scores)) {
            return pl_no_memory(error);
        }
        contest->stage = STAGE_DONE;
    }
    return true;
}

static void *work(void *context) {
    Contest *contest = context;
    const ContestPlan *plan = &contest->plan;
    const ParlorWatch watch = {not_stopping, contest};
    ParlorError error = {""};
    const ParlorPlayerSetup setup = {
        .rules = plan->rules,
        .seed = plan->seed,
        .advisor = contest->advisor != NULL ? pl_advisor_share(contest->advisor, &error) : NULL,
        .timeout = plan->timeout,
        .log = plan->log};
    const ContestWorker worker = {contest, &setup, &watch, &error};
    const bool worked = !error.lacks_resources && pl_contest_work(&worker) != PARLOR_FAILED;
    parlor_advisor_free(setup.advisor);

    pthread_mutex_lock(&contest->lock);
    contest->working--;
    if (!contest->failed && (!worked || (contest->working == 0 && !conclude(contest, &error)))) {
        contest->failed = true;
        contest->failure = error;
        atomic_store(&contest->stopping, true);
    }
    pthread_cond_broadcast(&contest->changed);
    pthread_mutex_unlock(&contest->lock);
    return NULL;
}

static bool start_threads(Contest *contest, ParlorError *error) {
    pthread_mutex_lock(&contest->lock);
    while (contest->thread_count < contest->plan.jobs &&
           pl_thread_start(&contest->threads[contest->thread_count], work, contest, error)) {
        contest->thread_count++;
    }
    contest->working = contest->thread_count;
    pthread_mutex_unlock(&contest->lock);
    return contest->thread_count > 0;
}

Contest *pl_contest_start(const ContestPlan *plan, ParlorError *error) {
    Contest *contest = calloc(1, sizeof *contest);
    if (contest == NULL) {
        pl_no_memory(error);
        return NULL;
    }
    contest->plan = *plan;
    contest->started = pl_now();
    contest->rivals_of = PARLOR_NOBODY;
    atomic_init(&contest->stopping, false);
    pthread_mutex_init(&contest->lock, NULL);
    pthread_mutex_init(&contest->optimal_lock, NULL);
    pthread_cond_init(&contest->changed, NULL);
    if (!prepare(contest, error) || !start_threads(contest, error)) {
        pl_contest_free(contest);
        return NULL;
    }
    return contest;
}

const ContestPlan *pl_contest_plan(const Contest *contest) {
    return &contest->plan;
}

bool pl_contest_wait(Contest *contest, double seconds) {
    return pl_await_zero(&contest->working, &contest->lock, &contest->changed, seconds);
}

bool pl_contest_stop(Contest *contest, ParlorError *error) {
    pthread_mutex_lock(&contest->lock);
    atomic_store(&contest->stopping, true);
    pthread_cond_broadcast(&contest->changed);
    pthread_mutex_unlock(&contest->lock);
    while (contest->thread_count > 0) {
        pthread_join(contest->threads[--contest->thread_count], NULL);
    }
    if (contest->failed && error != NULL) {
        *error = contest->failure;
    }
    return !contest->failed;
}

void pl_contest_free(Contest *contest) {
    if (contest == NULL) {
        return;
    }
    pl_contest_stop(contest, NULL);
    for (int bot = 0; contest->bots != NULL && bot < contest->plan.count; bot++) {
        pl_examination_clear(contest, &contest->bots[bot].examination);
        pl_samples_clear(contest->bots[bot].samples);
        free(contest->bots[bot].known);
    }
    if (contest->model != NULL) {
        contest->plan.exact->forget(contest->optimal);
        contest->plan.exact->close(contest->model);
    }
    pl_schedule_clear(&contest->schedule);
    parlor_advisor_free(contest->advisor);
    pthread_cond_destroy(&contest->changed);
    pthread_mutex_destroy(&contest->lock);
    pthread_mutex_destroy(&contest->optimal_lock);
    free(contest->bots);
    free(contest->identities);
    free(contest->scores);
    free(contest->rivals);
    free(contest->threads);
    free(contest);
}
