/* How much of a contest is left, and how long it will take. */
#include "base/support.h"
#include "tournament/engine.h"

/* The weight of the trials' timings against those of the meetings, in seconds. */
static const double TRUST_IN_TRIALS = 2;

double pl_contest_cost(const Contest *contest, int bot) {
    const ContestBot *self = &contest->bots[bot];
    const Examination *examination = &self->examination;
    if (examination->broken || (examination->policy != NULL && self->traits->runs_command)) {
        return 0;
    }
    return examination->start_seconds + contest->plan.games * examination->game_seconds;
}

size_t pl_contest_size(const Contest *contest) {
    const ContestPlan *plan = &contest->plan;
    if (contest->schedule.sampled) {
        return contest->schedule.count;
    }
    int present = 0;
    for (int bot = 0; bot < plan->count; bot++) {
        present += plan->entries[bot].broken == NULL &&
                   !(contest->bots[bot].examined && contest->bots[bot].examination.broken);
    }
    return pl_schedule_size(present, plan->seats, plan->opponents);
}

/* Takes the bots that are still to be examined to be like the others. */
static double work_from_examined(const Contest *contest, size_t meetings) {
    const double examined = contest->examined;
    double cost = 0;
    for (int bot = 0; bot < contest->plan.count; bot++) {
        if (contest->bots[bot].examined && contest->bots[bot].examination.policy == NULL) {
            cost += pl_contest_cost(contest, bot) / examined;
        }
    }
    /* A meeting of bots that are all in the cache is likely to be there too. */
    double cached = 1;
    for (int seat = 0; seat < contest->plan.seats; seat++) {
        cached *= contest->timings.from_cache / examined;
    }
    const double missing = 1 - cached;
    return contest->timings.examining / examined * (contest->plan.count - examined) +
           missing * (double)meetings * contest->plan.seats * cost;
}

static double work_from_played(const Timings *timings) {
    const double correction =
        (timings->playing + TRUST_IN_TRIALS) / (timings->expected_of_played + TRUST_IN_TRIALS);
    return correction * pl_max_real(timings->expected_of_rest, 0);
}

void pl_contest_forecast(const Contest *contest, ContestResults *results) {
    results->pairings = pl_contest_size(contest);
    results->pairings_done = contest->done;
    results->pairings_reused = contest->reused;
    if (contest->stage == STAGE_DONE) {
        results->covered = results->progress = 1;
        results->seconds_left = 0;
        return;
    }
    results->covered =
        results->pairings > 0 ? (double)contest->done / (double)results->pairings : 0;
    results->progress = 0;
    results->seconds_left = -1;
    if (contest->examined > 0) {
        const double work = contest->stage == STAGE_EXAMINING
                                ? work_from_examined(contest, results->pairings)
                                : work_from_played(&contest->timings);
        const double passed = pl_now() - contest->started;
        results->seconds_left = work / contest->plan.jobs;
        results->progress = passed / (passed + results->seconds_left);
    }
}
