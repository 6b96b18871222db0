/* Every bot is examined first. The thread that ends that stage plans the next, in which all threads
 * compute and then play what is missing. */
#include "tournament/tournament.h"

#include "base/random.h"
#include "base/support.h"
#include "base/thread.h"
#include "game/advisor.h"
#include "players/process.h"
#include "tournament/cache.h"
#include "tournament/state.h"

#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <time.h>

static bool is_round_robin(const TournamentPlan *plan) {
    return plan->seats == 2 && plan->opponents == 0;
}

/* Leaves out the bots that are known to be broken. The caller holds the lock. */
static bool make_schedule(Tournament *tournament, ParlorError *error) {
    const TournamentPlan *plan = &tournament->plan;
    bool absent[TOURNAMENT_MAX_ENTRIES];
    for (int bot = 0; bot < plan->count; bot++) {
        absent[bot] = tournament->bots[bot].examination.broken;
    }
    const ScheduleRequest request = {plan->seats, plan->count,     tournament->identities,
                                     absent,      plan->opponents, plan->seed};
    if (!pl_schedule_make(&tournament->schedule, &request)) {
        pl_schedule_clear(&tournament->schedule);
        return pl_no_memory(error);
    }
    return true;
}

/* The cache is read before anything is played, so that the estimate counts only what is missing. */
static ParlorStatus begin_pairing_stage(const Worker *worker) {
    Tournament *tournament = worker->tournament;
    const Schedule *schedule = &tournament->schedule;
    pthread_mutex_lock(&tournament->lock);
    const bool scheduled =
        is_round_robin(&tournament->plan) || make_schedule(tournament, worker->error);
    pthread_mutex_unlock(&tournament->lock);
    if (!scheduled) {
        return PARLOR_FAILED;
    }
    double expected = 0;
    for (size_t pairing = 0; pairing < schedule->count; pairing++) {
        if (!parlor_keep_going(worker->watch, -1)) {
            return PARLOR_CANCELLED;
        }
        if (pl_pairing_needs_games(tournament, pairing) && !pl_pairing_load(tournament, pairing)) {
            expected += pl_pairing_expected_seconds(tournament, pairing);
        }
    }
    pthread_mutex_lock(&tournament->lock);
    tournament->timings.expected_of_rest = expected;
    tournament->next_to_compute = is_round_robin(&tournament->plan) ? tournament->plan.count : 0;
    tournament->stage = STAGE_PAIRING;
    pthread_cond_broadcast(&tournament->changed);
    pthread_mutex_unlock(&tournament->lock);
    return PARLOR_OK;
}

static ParlorStatus examine(const Worker *worker, int bot) {
    Tournament *tournament = worker->tournament;
    const double started = pl_now();
    bool from_cache = true;
    ParlorStatus status = tournament->plan.entries[bot].broken != NULL
                              ? PARLOR_OK
                              : pl_examine(worker, bot, &from_cache);
    if (status != PARLOR_OK) {
        return status;
    }
    if (tournament->bots[bot].examination.policy != NULL) {
        pl_pairings_load_exact(tournament, bot);
    }
    pthread_mutex_lock(&tournament->lock);
    tournament->bots[bot].examined = true;
    tournament->examined++;
    tournament->timings.from_cache += from_cache;
    tournament->timings.examining += pl_now() - started;
    pthread_mutex_unlock(&tournament->lock);

    if (is_round_robin(&tournament->plan)) {
        status = pl_pairings_compute(worker, bot);
    }
    pthread_mutex_lock(&tournament->lock);
    const bool is_last = status == PARLOR_OK && ++tournament->settled == tournament->plan.count;
    pthread_mutex_unlock(&tournament->lock);
    return is_last ? begin_pairing_stage(worker) : status;
}

/* The next of the bots that `next` counts through, or PARLOR_NOBODY. */
static int take_bot(Tournament *tournament, int *next) {
    pthread_mutex_lock(&tournament->lock);
    const int bot = *next < tournament->plan.count && !atomic_load(&tournament->stopping)
                        ? (*next)++
                        : PARLOR_NOBODY;
    pthread_mutex_unlock(&tournament->lock);
    return bot;
}

static ParlorStatus await_pairing_stage(Tournament *tournament) {
    pthread_mutex_lock(&tournament->lock);
    while (tournament->stage == STAGE_EXAMINING && !atomic_load(&tournament->stopping)) {
        pthread_cond_wait(&tournament->changed, &tournament->lock);
    }
    const bool ready = tournament->stage != STAGE_EXAMINING;
    pthread_mutex_unlock(&tournament->lock);
    return ready ? PARLOR_OK : PARLOR_CANCELLED;
}

/* Takes a block of deals from each pairing in turn, so that all threads have work and partial
 * results cover every bot. A pairing is one block if it may be cached, or has an outside bot. */
static bool take_deals(Tournament *tournament, DealRange *range) {
    enum { BLOCKS = 32, LARGEST_BLOCK = 4096 };
    const Schedule *schedule = &tournament->schedule;
    const uint32_t deals = plan_deals(&tournament->plan);
    const uint32_t size = tournament->plan.is_arena
                              ? (uint32_t)pl_clamp((int)(deals / BLOCKS), 1, LARGEST_BLOCK)
                              : deals;
    const uint64_t blocks = (uint64_t)schedule->count * ((deals + size - 1) / size);
    bool taken = false;
    pthread_mutex_lock(&tournament->lock);
    while (!taken && tournament->next_block < blocks && !atomic_load(&tournament->stopping)) {
        const uint64_t block = tournament->next_block++;
        const uint32_t first = (uint32_t)(block / schedule->count) * size;
        const size_t pairing = pl_schedule_scattered(schedule, (size_t)(block % schedule->count));
        const bool is_whole = pl_pairing_has_outside_bot(tournament, pairing);
        *range =
            (DealRange){pairing, first, is_whole || first + size > deals ? deals : first + size};
        taken = (first == 0 || !is_whole) && !schedule->pairings[pairing].taken &&
                pl_pairing_needs_games(tournament, pairing);
    }
    pthread_mutex_unlock(&tournament->lock);
    return taken;
}

static ParlorStatus do_tasks(const Worker *worker) {
    Tournament *tournament = worker->tournament;
    ParlorStatus status = PARLOR_OK;
    int bot = 0;
    while (status == PARLOR_OK &&
           (bot = take_bot(tournament, &tournament->next_bot)) != PARLOR_NOBODY) {
        status = examine(worker, bot);
    }
    status = status == PARLOR_OK ? await_pairing_stage(tournament) : status;
    while (status == PARLOR_OK &&
           (bot = take_bot(tournament, &tournament->next_to_compute)) != PARLOR_NOBODY) {
        status = pl_pairings_compute(worker, bot);
    }
    DealRange range;
    while (status == PARLOR_OK && take_deals(tournament, &range)) {
        status = pl_pairing_play(worker, range);
    }
    return status;
}

static bool not_stopping(void *context, double progress) {
    (void)progress;
    Tournament *tournament = context;
    return !atomic_load_explicit(&tournament->stopping, memory_order_relaxed);
}

/* For the last thread to end. The caller holds the lock. */
static bool conclude(Tournament *tournament, ParlorError *error) {
    if (tournament->stage == STAGE_PAIRING && tournament->done == pl_tournament_size(tournament)) {
        pl_scores_average(&tournament->schedule, tournament->scores);
        if (tournament->schedule.sampled &&
            !pl_scores_rate(&tournament->schedule, tournament->scores)) {
            return pl_no_memory(error);
        }
        tournament->stage = STAGE_DONE;
    }
    return true;
}

static void *work(void *context) {
    Tournament *tournament = context;
    const TournamentPlan *plan = &tournament->plan;
    const ParlorWatch watch = {not_stopping, tournament};
    ParlorError error = {""};
    const ParlorPlayerSetup setup = {.rules = plan->rules,
                                     .seed = plan->seed,
                                     .advisor = tournament->advisor != NULL
                                                    ? pl_advisor_share(tournament->advisor, &error)
                                                    : NULL,
                                     .timeout = plan->timeout,
                                     .log = plan->log};
    const Worker worker = {tournament, &setup, &watch, &error};
    const bool worked = !error.lacks_resources && do_tasks(&worker) != PARLOR_FAILED;
    parlor_advisor_free(setup.advisor);

    pthread_mutex_lock(&tournament->lock);
    tournament->working--;
    if (!tournament->failed &&
        (!worked || (tournament->working == 0 && !conclude(tournament, &error)))) {
        tournament->failed = true;
        tournament->failure = error;
        atomic_store(&tournament->stopping, true);
    }
    pthread_cond_broadcast(&tournament->changed);
    pthread_mutex_unlock(&tournament->lock);
    return NULL;
}

static bool start_threads(Tournament *tournament, ParlorError *error) {
    pthread_mutex_lock(&tournament->lock);
    while (
        tournament->thread_count < tournament->plan.jobs &&
        pl_thread_start(&tournament->threads[tournament->thread_count], work, tournament, error)) {
        tournament->thread_count++;
    }
    tournament->working = tournament->thread_count;
    pthread_mutex_unlock(&tournament->lock);
    return tournament->thread_count > 0;
}

/* All that decides how a bot's examination goes. */
static uint64_t key_of(const Tournament *tournament, int bot) {
    const TournamentPlan *plan = &tournament->plan;
    const TournamentEntry *entry = &plan->entries[bot];
    const uint64_t numbers[] = {(uint64_t)plan->seats,
                                tournament->model != NULL,
                                (uint64_t)(1000 * plan->timeout),
                                (uint64_t)(1000 * plan->learning_limit),
                                entry->is_yardstick,
                                entry->fingerprint,
                                tournament->bots[bot].traits->secrets != NULL ? plan->seed : 0};
    const char *const texts[] = {PARLOR_VERSION, plan->rules.game->name, entry->name,
                                 entry->fingerprint == 0 ? entry->spec : ""};
    uint64_t key = pl_hash_text(CACHE_VERSION, pl_rules_text(&plan->rules).text);
    for (int i = 0; i < PL_COUNT(numbers); i++) {
        key = pl_random(key, numbers[i]);
    }
    for (int i = 0; i < PL_COUNT(texts); i++) {
        key = pl_hash_text(key, texts[i]);
    }
    return key;
}

/* An arena knows a bot by its place in the list, and a contest by its name, which a late entry does
 * not change. The dice depend on these exact values. */
static uint64_t identity_of(const TournamentPlan *plan, int bot) {
    const char *name = plan->entries[bot].name;
    return plan->is_arena ? (uint64_t)bot : pl_random(pl_hash(0, name, strlen(name)), strlen(name));
}

static void admit(Tournament *tournament, int bot) {
    const TournamentPlan *plan = &tournament->plan;
    const TournamentEntry *entry = &plan->entries[bot];
    TournamentBot *self = &tournament->bots[bot];
    tournament->identities[bot] = identity_of(plan, bot);
    self->traits = pl_plan_traits(plan, bot);
    self->examination.broken = entry->broken != NULL;
    if (entry->broken == NULL) {
        self->key = key_of(tournament, bot);
        self->is_cached =
            plan->cache != NULL && (entry->fingerprint != 0 || !self->traits->runs_command);
    }
}

/* Under rules that the exact method refuses, a contest plays everything. */
static bool open_model(Tournament *tournament, ParlorError *error) {
    const TournamentPlan *plan = &tournament->plan;
    if (plan->exact == NULL || plan->seats > 2) {
        return true;
    }
    ParlorError refusal = {""};
    tournament->model =
        pl_exact_model_new(plan->exact, &plan->rules, pl_plan_has_outside_bot(plan), &refusal);
    const bool failed = tournament->model == NULL && (plan->is_arena || refusal.lacks_resources);
    if (failed && error != NULL) {
        *error = refusal;
    }
    return !failed;
}

/* Raises a low soft limit, so that every thread can talk to its bots. If the hard limit is too low,
 * starting a bot says so. */
static void allow_descriptors(const TournamentPlan *plan) {
    enum { OTHERS = 32 };
    const rlim_t needed = (rlim_t)OTHERS + (rlim_t)(plan->jobs * plan->seats * PROCESS_DESCRIPTORS);
    struct rlimit limit;
    if (getrlimit(RLIMIT_NOFILE, &limit) == 0 && limit.rlim_cur < needed) {
        limit.rlim_cur = needed < limit.rlim_max ? needed : limit.rlim_max;
        setrlimit(RLIMIT_NOFILE, &limit);
    }
}

static bool allocate(Tournament *tournament, ParlorError *error) {
    const size_t count = (size_t)tournament->plan.count;
    tournament->bots = calloc(count, sizeof *tournament->bots);
    tournament->identities = calloc(count, sizeof *tournament->identities);
    tournament->scores = calloc(count, sizeof *tournament->scores);
    tournament->rivals = calloc(count, sizeof *tournament->rivals);
    return (tournament->bots != NULL && tournament->identities != NULL &&
            tournament->scores != NULL && tournament->rivals != NULL) ||
           pl_no_memory(error);
}

static bool prepare(Tournament *tournament, ParlorError *error) {
    TournamentPlan *plan = &tournament->plan;
    if (!pl_plan_settle(plan, error) || !allocate(tournament, error) ||
        !open_model(tournament, error)) {
        return false;
    }
    for (int bot = 0; bot < plan->count; bot++) {
        admit(tournament, bot);
    }
    if (pl_plan_has_outside_bot(plan)) {
        allow_descriptors(plan);
    }
    ParlorError refusal = {""};
    tournament->advisor = parlor_advisor_new(&plan->rules, &refusal);
    if (refusal.lacks_resources) {
        return pl_no_memory(error);
    }
    return !is_round_robin(plan) || make_schedule(tournament, error);
}

Tournament *pl_tournament_start(const TournamentPlan *plan, ParlorError *error) {
    Tournament *tournament = pl_allocate(sizeof *tournament, error);
    if (tournament == NULL) {
        return NULL;
    }
    tournament->plan = *plan;
    tournament->started = pl_now();
    tournament->rivals_of = PARLOR_NOBODY;
    atomic_init(&tournament->stopping, false);
    pthread_mutex_init(&tournament->lock, NULL);
    pthread_mutex_init(&tournament->optimal_lock, NULL);
    pthread_cond_init(&tournament->changed, NULL);
    if (!prepare(tournament, error) || !start_threads(tournament, error)) {
        pl_tournament_free(tournament);
        return NULL;
    }
    return tournament;
}

const TournamentPlan *pl_tournament_plan(const Tournament *tournament) {
    return &tournament->plan;
}

bool pl_tournament_wait(Tournament *tournament, double seconds) {
    enum { NANOSECONDS = 1000000000 };
    struct timespec until;
    clock_gettime(CLOCK_REALTIME, &until);
    const int64_t ahead = until.tv_nsec + (int64_t)(seconds * NANOSECONDS);
    until.tv_sec += ahead / NANOSECONDS;
    until.tv_nsec = ahead % NANOSECONDS;

    pthread_mutex_lock(&tournament->lock);
    while (tournament->working > 0 &&
           pthread_cond_timedwait(&tournament->changed, &tournament->lock, &until) == 0) {
    }
    const bool ended = tournament->working == 0;
    pthread_mutex_unlock(&tournament->lock);
    return ended;
}

bool pl_tournament_stop(Tournament *tournament, ParlorError *error) {
    pthread_mutex_lock(&tournament->lock);
    atomic_store(&tournament->stopping, true);
    pthread_cond_broadcast(&tournament->changed);
    pthread_mutex_unlock(&tournament->lock);
    while (tournament->thread_count > 0) {
        pthread_join(tournament->threads[--tournament->thread_count], NULL);
    }
    if (tournament->failed && error != NULL) {
        *error = tournament->failure;
    }
    return !tournament->failed;
}

void pl_tournament_free(Tournament *tournament) {
    if (tournament == NULL) {
        return;
    }
    pl_tournament_stop(tournament, NULL);
    for (int bot = 0; tournament->bots != NULL && bot < tournament->plan.count; bot++) {
        pl_examination_clear(&tournament->bots[bot].examination);
        pl_samples_clear(tournament->bots[bot].samples);
        free(tournament->bots[bot].known);
    }
    pl_policy_free(tournament->optimal);
    pl_exact_model_free(tournament->model);
    pl_schedule_clear(&tournament->schedule);
    parlor_advisor_free(tournament->advisor);
    pthread_cond_destroy(&tournament->changed);
    pthread_mutex_destroy(&tournament->lock);
    pthread_mutex_destroy(&tournament->optimal_lock);
    free(tournament->bots);
    free(tournament->identities);
    free(tournament->scores);
    free(tournament->rivals);
    free(tournament);
}
