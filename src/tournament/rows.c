/* Exact pairings. They are too many and too small to cache singly, so each bot keeps a row of those
 * that were computed for it, and a pairing is looked for in the rows of both its bots. */
#include "base/support.h"
#include "tournament/cache.h"
#include "tournament/engine.h"

#include <stdlib.h>

/* Past this, a row drops results, which are mostly against bots that have since changed. */
enum { LONGEST_ROW = 4 * CONTEST_MAX_ENTRIES, DEAL_POINTS = 2 * WIN_POINTS };

static int by_key(const void *a, const void *b) {
    const uint64_t first = ((const KnownResult *)a)->rival_key;
    const uint64_t second = ((const KnownResult *)b)->rival_key;
    return (first > second) - (first < second);
}

void pl_contest_load_row(Contest *contest, int bot) {
    ContestBot *self = &contest->bots[bot];
    Unpacker in;
    void *bytes = self->is_cached
                      ? pl_cache_get(contest->plan.cache, (CacheKey){"row", self->key}, &in)
                      : NULL;
    if (bytes == NULL) {
        return;
    }
    size_t capacity = 0;
    while (in.left > 0 && !in.damaged && self->known_count < LONGEST_ROW) {
        KnownResult *known = pl_grow(self->known, &capacity, self->known_count + 1, sizeof *known);
        if (known == NULL) {
            break;
        }
        self->known = known;
        known[self->known_count].rival_key = pl_unpack_number(&in, UINT64_MAX);
        known[self->known_count].points = pl_unpack_real(&in, DEAL_POINTS);
        self->known_count += !in.damaged;
    }
    if (self->known_count > 0) {
        qsort(self->known, self->known_count, sizeof *self->known, by_key);
    }
    free(bytes);
}

static const KnownResult *find_known(const ContestBot *bot, const ContestBot *rival) {
    const KnownResult wanted = {rival->key};
    return bot->known_count > 0 && rival->is_cached
               ? bsearch(&wanted, bot->known, bot->known_count, sizeof wanted, by_key)
               : NULL;
}

static bool has_policy(const ContestBot *bot) {
    return bot->examined && bot->examination.policy != NULL;
}

static bool take_if_exact(Contest *contest, size_t index) {
    Meeting *meeting = &contest->schedule.meetings[index];
    const Share *shares = meeting_shares(&contest->schedule, index);
    pthread_mutex_lock(&contest->lock);
    const bool taken = !meeting->taken && has_policy(&contest->bots[shares[0].bot]) &&
                       has_policy(&contest->bots[shares[1].bot]);
    meeting->taken = meeting->taken || taken;
    pthread_mutex_unlock(&contest->lock);
    return taken;
}

static void pack_result(Packer *out, KnownResult result) {
    pl_pack_number(out, result.rival_key);
    pl_pack_real(out, result.points);
}

/* A result that had to be computed is added to `row`. False when memory runs out. */
static bool settle(Contest *contest, size_t index, const ContestBot *self, Packer *row) {
    Share *shares = meeting_shares(&contest->schedule, index);
    const ContestBot *a = &contest->bots[shares[0].bot];
    const ContestBot *b = &contest->bots[shares[1].bot];
    const KnownResult *known = find_known(a, b);
    known = known != NULL ? known : find_known(b, a);
    double points = known != NULL ? known->points : 0;
    if (known == NULL) {
        MatchUp match_up;
        if (!contest->plan.exact->play(contest->model, a->examination.policy, b->examination.policy,
                                       &match_up)) {
            return false;
        }
        points = score_within(WIN_POINTS * (match_up.a_first + match_up.a_second), 0, DEAL_POINTS);
        if (a->is_cached && b->is_cached) {
            pack_result(row, (KnownResult){(self == a ? b : a)->key, points});
        }
    }
    pthread_mutex_lock(&contest->lock);
    shares[0].points = points;
    shares[1].points = DEAL_POINTS - points;
    contest->schedule.meetings[index] = (Meeting){.deals = 1, .exact = true, .taken = true};
    contest->done++;
    contest->reused += known != NULL;
    pthread_mutex_unlock(&contest->lock);
    return true;
}

ParlorStatus pl_contest_compute_row(const ContestWorker *worker, int bot) {
    Contest *contest = worker->contest;
    const Schedule *schedule = &contest->schedule;
    const ContestBot *self = &contest->bots[bot];
    if (self->examination.policy == NULL) {
        return PARLOR_OK;
    }
    Packer row = {0};
    ParlorStatus status = PARLOR_OK;
    for (size_t i = schedule->first[bot]; i < schedule->first[bot + 1] && status == PARLOR_OK;
         i++) {
        if (!parlor_keep_going(worker->watch, -1)) {
            status = PARLOR_CANCELLED;
        } else if (take_if_exact(contest, schedule->attended[i]) &&
                   !settle(contest, schedule->attended[i], self, &row)) {
            pl_no_memory(worker->error);
            status = PARLOR_FAILED;
        }
    }
    if (row.size == 0 && !row.lacks_memory) {
        return status;
    }
    for (size_t i = 0; i < self->known_count; i++) {
        pack_result(&row, self->known[i]);
    }
    return pl_cache_put(contest->plan.cache, (CacheKey){"row", self->key}, &row, worker->error)
               ? status
               : PARLOR_FAILED;
}
