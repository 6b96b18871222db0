/* The order of a contest's work. Every bot is examined first. The thread that ends that stage plans
 * the next, in which all threads compute and then play what is missing. */
#include "base/support.h"
#include "tournament/engine.h"

bool pl_contest_schedule(Contest *contest, ParlorError *error) {
    const ContestPlan *plan = &contest->plan;
    bool absent[CONTEST_MAX_ENTRIES];
    for (int bot = 0; bot < plan->count; bot++) {
        absent[bot] = contest->bots[bot].examination.broken;
    }
    const Lineup lineup = {plan->seats, plan->count,     contest->identities,
                           absent,      plan->opponents, plan->seed};
    if (!pl_schedule_make(&contest->schedule, &lineup)) {
        pl_schedule_clear(&contest->schedule);
        return pl_no_memory(error);
    }
    return true;
}

/* Whether a meeting needs games: nobody in it is broken, and not everybody has a policy. */
static bool needs_games(const Contest *contest, size_t meeting) {
    bool exact = true;
    for (int seat = 0; seat < contest->plan.seats; seat++) {
        const Examination *examination =
            &contest->bots[meeting_shares(&contest->schedule, meeting)[seat].bot].examination;
        if (examination->broken) {
            return false;
        }
        exact = exact && examination->policy != NULL;
    }
    return !exact;
}

/* The cache is read before anything is played, so that the estimate counts only what is missing. */
static ParlorStatus plan_pairing(const ContestWorker *worker) {
    Contest *contest = worker->contest;
    const Schedule *schedule = &contest->schedule;
    pthread_mutex_lock(&contest->lock);
    const bool scheduled =
        is_round_robin(&contest->plan) || pl_contest_schedule(contest, worker->error);
    pthread_mutex_unlock(&contest->lock);
    if (!scheduled) {
        return PARLOR_FAILED;
    }
    double expected = 0;
    for (size_t meeting = 0; meeting < schedule->count; meeting++) {
        if (!parlor_keep_going(worker->watch, -1)) {
            return PARLOR_CANCELLED;
        }
        if (needs_games(contest, meeting) && !pl_contest_load_meeting(contest, meeting)) {
            for (int seat = 0; seat < schedule->seats; seat++) {
                expected += pl_contest_cost(contest, meeting_shares(schedule, meeting)[seat].bot);
            }
        }
    }
    pthread_mutex_lock(&contest->lock);
    contest->timings.expected_of_rest = expected;
    contest->next_row = is_round_robin(&contest->plan) ? contest->plan.count : 0;
    contest->stage = STAGE_PAIRING;
    pthread_cond_broadcast(&contest->changed);
    pthread_mutex_unlock(&contest->lock);
    return PARLOR_OK;
}

static ParlorStatus examine(const ContestWorker *worker, int bot) {
    Contest *contest = worker->contest;
    const double started = pl_now();
    bool from_cache = true;
    ParlorStatus status = contest->plan.entries[bot].broken != NULL
                              ? PARLOR_OK
                              : pl_contest_examine(worker, bot, &from_cache);
    if (status != PARLOR_OK) {
        return status;
    }
    if (contest->bots[bot].examination.policy != NULL) {
        pl_contest_load_row(contest, bot);
    }
    pthread_mutex_lock(&contest->lock);
    contest->bots[bot].examined = true;
    contest->examined++;
    contest->timings.from_cache += from_cache;
    contest->timings.examining += pl_now() - started;
    pthread_mutex_unlock(&contest->lock);

    if (is_round_robin(&contest->plan)) {
        status = pl_contest_compute_row(worker, bot);
    }
    pthread_mutex_lock(&contest->lock);
    const bool is_last = status == PARLOR_OK && ++contest->settled == contest->plan.count;
    pthread_mutex_unlock(&contest->lock);
    return is_last ? plan_pairing(worker) : status;
}

/* The next of the bots that `next` counts through, or PARLOR_NOBODY. */
static int take_bot(Contest *contest, int *next) {
    pthread_mutex_lock(&contest->lock);
    const int bot =
        *next < contest->plan.count && !atomic_load(&contest->stopping) ? (*next)++ : PARLOR_NOBODY;
    pthread_mutex_unlock(&contest->lock);
    return bot;
}

static ParlorStatus await_pairing(Contest *contest) {
    pthread_mutex_lock(&contest->lock);
    while (contest->stage == STAGE_EXAMINING && !atomic_load(&contest->stopping)) {
        pthread_cond_wait(&contest->changed, &contest->lock);
    }
    const bool ready = contest->stage != STAGE_EXAMINING;
    pthread_mutex_unlock(&contest->lock);
    return ready ? PARLOR_OK : PARLOR_CANCELLED;
}

static bool take_meeting(Contest *contest, size_t *meeting) {
    const Schedule *schedule = &contest->schedule;
    bool taken = false;
    pthread_mutex_lock(&contest->lock);
    while (!taken && contest->next_meeting < schedule->count && !atomic_load(&contest->stopping)) {
        *meeting = pl_schedule_scattered(schedule, contest->next_meeting++);
        taken = !schedule->meetings[*meeting].taken && needs_games(contest, *meeting);
    }
    pthread_mutex_unlock(&contest->lock);
    return taken;
}

ParlorStatus pl_contest_work(const ContestWorker *worker) {
    Contest *contest = worker->contest;
    ParlorStatus status = PARLOR_OK;
    int bot = 0;
    while (status == PARLOR_OK && (bot = take_bot(contest, &contest->next_bot)) != PARLOR_NOBODY) {
        status = examine(worker, bot);
    }
    status = status == PARLOR_OK ? await_pairing(contest) : status;
    while (status == PARLOR_OK && (bot = take_bot(contest, &contest->next_row)) != PARLOR_NOBODY) {
        status = pl_contest_compute_row(worker, bot);
    }
    size_t meeting = 0;
    while (status == PARLOR_OK && take_meeting(contest, &meeting)) {
        status = pl_contest_play_meeting(worker, meeting);
    }
    return status;
}
