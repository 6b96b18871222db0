/* Finding the results of pairings: from the cache, by calculation or in games. */
#include "base/random.h"
#include "base/support.h"
#include "tournament/cache.h"
#include "tournament/state.h"

#include <stdlib.h>
#include <string.h>

static TournamentBot *bot_at(const Tournament *tournament, size_t index, int seat) {
    return &tournament->bots[pairing_tallies(&tournament->schedule, index)[seat].bot];
}

/* In an exact arena, a bot with no policy has results all the same: it forfeits. */
static bool is_computable(const Tournament *tournament, const TournamentBot *bot) {
    return bot->examined && tournament->model != NULL &&
           (bot->examination.policy != NULL || tournament->plan.is_arena);
}

bool pl_pairing_needs_games(const Tournament *tournament, size_t index) {
    bool computable = true;
    for (int seat = 0; seat < tournament->plan.seats; seat++) {
        const TournamentBot *bot = bot_at(tournament, index, seat);
        if (bot->examination.broken) {
            return false;
        }
        computable = computable && is_computable(tournament, bot);
    }
    return !computable;
}

bool pl_pairing_has_outside_bot(const Tournament *tournament, size_t index) {
    for (int seat = 0; seat < tournament->plan.seats; seat++) {
        if (bot_at(tournament, index, seat)->traits->runs_command) {
            return true;
        }
    }
    return false;
}

/* An outside bot whose policy is known plays from that, which gives the same games far sooner. */
static bool plays_from_policy(const TournamentBot *bot) {
    return bot->examination.policy != NULL && bot->traits->runs_command;
}

double pl_expected_seconds(const Tournament *tournament, int bot) {
    const Examination *examination = &tournament->bots[bot].examination;
    if (examination->broken || plays_from_policy(&tournament->bots[bot])) {
        return 0;
    }
    return examination->start_seconds + tournament->plan.games * examination->game_seconds;
}

double pl_pairing_expected_seconds(const Tournament *tournament, size_t index) {
    const Tally *tallies = pairing_tallies(&tournament->schedule, index);
    double seconds = 0;
    for (int seat = 0; seat < tournament->plan.seats; seat++) {
        seconds += pl_expected_seconds(tournament, tallies[seat].bot);
    }
    return seconds;
}

/* Adds `deals` to a pairing's results. The caller holds the lock. */
static void add_results(Tournament *tournament, size_t index, const Tally tallies[],
                        uint32_t deals) {
    Pairing *pairing = &tournament->schedule.pairings[index];
    const uint32_t planned = pairing->exact ? 1 : plan_deals(&tournament->plan);
    for (int seat = 0; seat < tournament->plan.seats; seat++) {
        tally_add(&pairing_tallies(&tournament->schedule, index)[seat], &tallies[seat]);
    }
    pairing->deals += deals;
    tournament->done += deals > 0 && pairing->deals == planned;
    tournament->covered += (double)deals / planned;
    tournament->rivals_of = PARLOR_NOBODY;
}

/* Exact pairings are too many and too small to cache singly. So each bot keeps a row of those that
 * were computed for it, and a pairing is looked for in the rows of both its bots. Past this length
 * a row drops results, which are mostly against bots that have since changed. */
enum { LONGEST_ROW = 4 * TOURNAMENT_MAX_ENTRIES };

static int by_key(const void *a, const void *b) {
    const uint64_t first = ((const KnownResult *)a)->rival_key;
    const uint64_t second = ((const KnownResult *)b)->rival_key;
    return (first > second) - (first < second);
}

void pl_pairings_load_exact(Tournament *tournament, int bot) {
    TournamentBot *self = &tournament->bots[bot];
    Unpacker in;
    void *bytes = self->is_cached
                      ? pl_cache_get(tournament->plan.cache, (CacheKey){"row", self->key}, &in)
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
        known[self->known_count].match_up.a_first = pl_unpack_real(&in, 1);
        known[self->known_count].match_up.a_second = pl_unpack_real(&in, 1);
        self->known_count += !in.damaged;
    }
    if (self->known_count > 0) {
        qsort(self->known, self->known_count, sizeof *self->known, by_key);
    }
    free(bytes);
}

static const KnownResult *find_known(const TournamentBot *bot, const TournamentBot *rival) {
    const KnownResult wanted = {rival->key};
    return bot->known_count > 0 && rival->is_cached
               ? bsearch(&wanted, bot->known, bot->known_count, sizeof wanted, by_key)
               : NULL;
}

static void pack_result(Packer *out, KnownResult result) {
    pl_pack_number(out, result.rival_key);
    pl_pack_real(out, result.match_up.a_first);
    pl_pack_real(out, result.match_up.a_second);
}

static bool take_if_computable(Tournament *tournament, size_t index) {
    Pairing *pairing = &tournament->schedule.pairings[index];
    pthread_mutex_lock(&tournament->lock);
    const bool taken = !pairing->taken && is_computable(tournament, bot_at(tournament, index, 0)) &&
                       is_computable(tournament, bot_at(tournament, index, 1));
    pairing->taken = pairing->taken || taken;
    pthread_mutex_unlock(&tournament->lock);
    return taken;
}

static Tally exact_tally(const TournamentBot *bot, double as_first, double as_second) {
    if (bot->examination.policy == NULL) {
        return (Tally){0};
    }
    return (Tally){.points = WIN_POINTS * (as_first + as_second),
                   .first_points = WIN_POINTS * as_first};
}

/* A result that had to be computed is added to `row`. */
static bool compute(Tournament *tournament, size_t index, const TournamentBot *self, Packer *row,
                    ParlorError *error) {
    const TournamentBot *a = bot_at(tournament, index, 0);
    const TournamentBot *b = bot_at(tournament, index, 1);
    const KnownResult *known = find_known(a, b);
    known = known != NULL ? known : find_known(b, a);
    MatchUp result;
    if (known != NULL) {
        result = known->match_up;
    } else if (a->examination.policy == NULL || b->examination.policy == NULL) {
        result.a_first = result.a_second = a->examination.policy != NULL;
    } else if (!pl_match_up(a->examination.policy, b->examination.policy, &result, error)) {
        return false;
    }
    result = (MatchUp){score_within(result.a_first, 0, 1), score_within(result.a_second, 0, 1)};
    if (known == NULL && a->is_cached && b->is_cached) {
        pack_result(row, (KnownResult){(self == a ? b : a)->key, result});
    }
    const Tally tallies[PARLOR_MAX_SEATS] = {
        exact_tally(a, result.a_first, result.a_second),
        exact_tally(b, 1 - result.a_second, 1 - result.a_first)};
    pthread_mutex_lock(&tournament->lock);
    tournament->schedule.pairings[index].exact = true;
    add_results(tournament, index, tallies, 1);
    tournament->reused += known != NULL;
    pthread_mutex_unlock(&tournament->lock);
    return true;
}

ParlorStatus pl_pairings_compute(const Worker *worker, int bot) {
    Tournament *tournament = worker->tournament;
    const Schedule *schedule = &tournament->schedule;
    const TournamentBot *self = &tournament->bots[bot];
    if (!is_computable(tournament, self)) {
        return PARLOR_OK;
    }
    Packer row = {0};
    ParlorStatus status = PARLOR_OK;
    for (size_t i = schedule->first[bot]; i < schedule->first[bot + 1] && status == PARLOR_OK;
         i++) {
        if (!parlor_keep_going(worker->watch, -1)) {
            status = PARLOR_CANCELLED;
        } else if (take_if_computable(tournament, schedule->attended[i]) &&
                   !compute(tournament, schedule->attended[i], self, &row, worker->error)) {
            status = PARLOR_FAILED;
        }
    }
    if (row.size == 0 && !row.lacks_memory) {
        return status;
    }
    for (size_t i = 0; i < self->known_count; i++) {
        pack_result(&row, self->known[i]);
    }
    return pl_cache_put(tournament->plan.cache, (CacheKey){"row", self->key}, &row, worker->error)
               ? status
               : PARLOR_FAILED;
}

/* A pairing that is being played or read from the cache. */
typedef struct PlayedPairing {
    Tournament *tournament;
    size_t index;
    int seats;
    uint64_t seed;
    bool is_cached;
    CacheKey key;
    int entries[PARLOR_MAX_SEATS];
    Referee referee;

    /* What has not yet been added to the tournament's results. */
    uint32_t deals;
    Tally tallies[PARLOR_MAX_SEATS];
    SampleGame *samples[PARLOR_MAX_SEATS][FAULT_KINDS];
} PlayedPairing;

/* Users repeat a run by its seed, so these values must not change. */
static uint64_t dice_seed(const Tournament *tournament, const int entries[]) {
    enum { FIRST_ARENA_STREAM = 1000 };
    const TournamentPlan *plan = &tournament->plan;
    if (plan->is_arena && plan->seats == 2) {
        const int stream = FIRST_ARENA_STREAM + entries[0] * ARENA_MAX_BOTS + entries[1];
        return pl_random(plan->seed, (uint64_t)stream);
    }
    uint64_t seed = plan->seed;
    for (int seat = 0; seat < plan->seats; seat++) {
        seed = pl_random(seed, tournament->identities[entries[seat]]);
    }
    return seed;
}

static void describe(PlayedPairing *pairing, Tournament *tournament, size_t index) {
    const TournamentPlan *plan = &tournament->plan;
    memset(pairing, 0, sizeof *pairing);
    pairing->tournament = tournament;
    pairing->index = index;
    pairing->seats = plan->seats;
    for (int seat = 0; seat < plan->seats; seat++) {
        pairing->entries[seat] = pairing_tallies(&tournament->schedule, index)[seat].bot;
    }
    pairing->seed = dice_seed(tournament, pairing->entries);
    pairing->is_cached = true;
    pairing->key = (CacheKey){"games", pl_random(pairing->seed, plan_deals(plan))};
    for (int seat = 0; seat < plan->seats; seat++) {
        const TournamentBot *bot = bot_at(tournament, index, seat);
        pairing->is_cached = pairing->is_cached && bot->is_cached;
        pairing->key.number = pl_random(pairing->key.number, bot->key);
    }
}

static void clear(PlayedPairing *pairing) {
    for (int seat = 0; seat < pairing->seats; seat++) {
        pl_samples_clear(pairing->samples[seat]);
    }
}

/* Gives the bot in `seat` this pairing's samples and fault, unless a lower seed has given them. */
static void offer_samples(PlayedPairing *pairing, int seat) {
    TournamentBot *bot = &pairing->tournament->bots[pairing->entries[seat]];
    for (int kind = 0; kind < FAULT_KINDS; kind++) {
        SampleGame *sample = pairing->samples[seat][kind];
        if (sample != NULL &&
            (bot->samples[kind] == NULL || pairing->seed < bot->sample_seeds[kind])) {
            pl_sample_relabel(sample, pairing->seats, pairing->entries);
            pairing->samples[seat][kind] = bot->samples[kind];
            bot->samples[kind] = sample;
            bot->sample_seeds[kind] = pairing->seed;
        }
    }
    if (pairing->tallies[seat].forfeits > 0 &&
        (bot->fault.message[0] == '\0' || pairing->seed < bot->fault_seed)) {
        bot->fault = pairing->referee.competitors[seat].fault;
        bot->fault_seed = pairing->seed;
    }
}

/* Moves the deals played so far into the tournament's results. */
static void publish(PlayedPairing *pairing) {
    Tournament *tournament = pairing->tournament;
    pthread_mutex_lock(&tournament->lock);
    for (int seat = 0; seat < pairing->seats; seat++) {
        offer_samples(pairing, seat);
    }
    add_results(tournament, pairing->index, pairing->tallies, pairing->deals);
    pthread_mutex_unlock(&tournament->lock);
    memset(pairing->tallies, 0, sizeof pairing->tallies);
    pairing->deals = 0;
}

static bool store(const PlayedPairing *pairing, ParlorError *error) {
    Packer out = {0};
    for (int seat = 0; seat < pairing->seats; seat++) {
        const Tally *tally = &pairing->tallies[seat];
        pl_pack_real(&out, tally->points);
        pl_pack_real(&out, tally->first_points);
        pl_pack_real(&out, tally->squares);
        pl_pack_number(&out, tally->forfeits);
        pl_pack_text(&out, pairing->referee.competitors[seat].fault.message);
        pl_samples_pack(pairing->samples[seat], pairing->seats, &out);
    }
    return pl_cache_put(pairing->tournament->plan.cache, pairing->key, &out, error);
}

bool pl_pairing_load(Tournament *tournament, size_t index) {
    const TournamentPlan *plan = &tournament->plan;
    PlayedPairing pairing;
    describe(&pairing, tournament, index);
    Unpacker in;
    void *bytes = pairing.is_cached ? pl_cache_get(plan->cache, pairing.key, &in) : NULL;
    if (bytes == NULL) {
        return false;
    }
    const double full = (double)WIN_POINTS * pairing.seats;
    pairing.deals = plan_deals(plan);
    for (int seat = 0; seat < pairing.seats; seat++) {
        Tally *tally = &pairing.tallies[seat];
        tally->points = pl_unpack_real(&in, full * pairing.deals);
        tally->first_points = pl_unpack_real(&in, tally->points);
        tally->squares = pl_unpack_real(&in, full * tally->points);
        tally->forfeits = (uint32_t)pl_unpack_int(&in, plan->games);
        pl_unpack_message(&in, &pairing.referee.competitors[seat].fault);
        pl_samples_unpack(pairing.samples[seat], &plan->rules, &in);
    }
    free(bytes);
    const bool sound = !in.damaged && in.left == 0;
    if (sound) {
        publish(&pairing);
        pthread_mutex_lock(&tournament->lock);
        tournament->schedule.pairings[index].taken = true;
        tournament->reused++;
        pthread_mutex_unlock(&tournament->lock);
    }
    clear(&pairing);
    return sound;
}

static bool keep_sample(void *context, const LostGame *lost) {
    PlayedPairing *pairing = context;
    const int seat = lost->competitors[lost->player];
    const Examination *examination = &pairing->tournament->bots[pairing->entries[seat]].examination;
    return (lost->fault == NULL && examination->samples[FAULT_NONE] != NULL) ||
           pl_sample_keep(pairing->samples[seat], lost, TRIAL_RANDOM);
}

static bool seat_bots(const Worker *worker, PlayedPairing *pairing) {
    const Tournament *tournament = pairing->tournament;
    Referee *referee = &pairing->referee;
    referee->observe = tournament->plan.is_arena ? NULL : keep_sample;
    referee->context = pairing;
    for (int seat = 0; seat < pairing->seats; seat++) {
        const TournamentBot *bot = &tournament->bots[pairing->entries[seat]];
        Competitor *competitor = &referee->competitors[seat];
        competitor->spec = tournament->plan.entries[pairing->entries[seat]].spec;
        if (plays_from_policy(bot)) {
            competitor->player =
                pl_player_from_policy(bot->examination.policy, worker->setup, worker->error);
            if (competitor->player == NULL) {
                return false;
            }
        }
    }
    return pl_referee_open(referee, worker->setup, worker->watch, worker->error);
}

static void note_time(Tournament *tournament, size_t index, double seconds) {
    const double expected = pl_pairing_expected_seconds(tournament, index);
    pthread_mutex_lock(&tournament->lock);
    tournament->timings.playing += seconds;
    tournament->timings.expected_of_played += expected;
    tournament->timings.expected_of_rest -= expected;
    pthread_mutex_unlock(&tournament->lock);
}

ParlorStatus pl_pairing_play(const Worker *worker, DealRange range) {
    Tournament *tournament = worker->tournament;
    const double started = pl_now();
    const bool counts_parts = tournament->plan.is_arena;
    const bool is_slow = pl_pairing_has_outside_bot(tournament, range.pairing);
    PlayedPairing pairing;
    describe(&pairing, tournament, range.pairing);
    ParlorStatus status = seat_bots(worker, &pairing) ? PARLOR_OK : PARLOR_FAILED;
    for (uint32_t deal = range.first; deal < range.end && status == PARLOR_OK; deal++) {
        status = pl_referee_deal(&pairing.referee, pl_random(pairing.seed, deal), pairing.tallies);
        pairing.deals += status == PARLOR_OK;
        if (counts_parts && is_slow) {
            publish(&pairing);
        }
    }
    pl_referee_close(&pairing.referee);
    if (status == PARLOR_OK && pairing.is_cached && !store(&pairing, worker->error)) {
        status = PARLOR_FAILED;
    }
    if (status == PARLOR_OK || counts_parts) {
        publish(&pairing);
        note_time(tournament, range.pairing, pl_now() - started);
    }
    clear(&pairing);
    return status;
}
