/* From tallies to scores, intervals and a ranking.
 *
 * A score is a mean over pairings, each an independent sample of deals. Its interval is Agresti
 * and Coull's, carried over to that case: z*z imaginary deals, half won and half lost, are shared
 * among the bot's pairings. They keep a short clean sweep from looking certain. */
#include "base/support.h"
#include "tournament/run.h"

#include <math.h>
#include <stdlib.h>

/* Played scores closer than this differ only by the order of a sum. */
static const double PLAYED_TIE = 1e-13;

typedef struct Estimate {
    double mean;
    double variance; /* of that mean */
} Estimate;

static int pairing_index(int count, int bot, int rival) {
    const int a = bot < rival ? bot : rival;
    const int b = bot + rival - a;
    return a * count - a * (a + 1) / 2 + b - a - 1;
}

static double total_of(const Pairing *pairing, int bot) {
    return bot == pairing->a ? pairing->tally.a_first + pairing->tally.a_second
                             : pairing->tally.b_total;
}

/* The mean of `bot` in one of its `pairings`, with that pairing's share of the imaginary deals. */
static Estimate estimate(const Pairing *pairing, int bot, int pairings) {
    const double real = (double)pairing->tally.deals;
    const double imaginary = SCORE_Z * SCORE_Z / pairings;
    const double a_sum = total_of(pairing, pairing->a) / 2;
    /* The two bots' results in a deal sum to a constant, so they vary alike. */
    const double scatter = pairing->tally.a_deal_squares / 4 - a_sum * a_sum / real;
    const double sum = total_of(pairing, bot) / 2;
    const double squares = scatter + sum * sum / real + imaginary / 2;
    const double deals = real + imaginary;
    const double mean = (sum + imaginary / 2) / deals;
    return (Estimate){mean, (squares / deals - mean * mean) / deals};
}

static const Pairing *played_pairing(const Arena *arena, int bot, int rival) {
    if (bot == rival) {
        return NULL;
    }
    const Pairing *pairing = &arena->pairings[pairing_index(arena->plan.count, bot, rival)];
    return pairing->tally.deals > 0 ? pairing : NULL;
}

static int count_rivals(const Arena *arena, int bot) {
    int rivals = 0;
    for (int rival = 0; rival < arena->plan.count; rival++) {
        rivals += played_pairing(arena, bot, rival) != NULL;
    }
    return rivals;
}

/* Fills `standing`, and returns the estimate that its interval is drawn around. */
static Estimate assess(const Arena *arena, int bot, Standing *standing) {
    const ArenaBot *source = &arena->bots[bot];
    const int rivals = count_rivals(arena, bot);
    *standing = (Standing){.bot = bot,
                           .high = 1,
                           .faults = source->faults,
                           .has_score = rivals == arena->plan.count - 1,
                           .has_results = rivals > 0,
                           .fault = source->fault,
                           .retired = source->retired};
    Estimate whole = {0};
    if (rivals == 0) {
        return whole;
    }
    for (int rival = 0; rival < arena->plan.count; rival++) {
        const Pairing *pairing = played_pairing(arena, bot, rival);
        if (pairing != NULL) {
            const Estimate part = estimate(pairing, bot, rivals);
            whole.mean += part.mean / rivals;
            whole.variance += part.variance / rivals / rivals;
            standing->score += total_of(pairing, bot) / (2 * (double)pairing->tally.deals);
            standing->games += arena->plan.exact ? 0 : 2 * pairing->tally.deals;
        }
    }
    standing->score = standing->low = standing->high = score_within(standing->score / rivals, 0, 1);
    if (!arena->plan.exact) {
        standing->low =
            score_within(whole.mean - SCORE_Z * sqrt(whole.variance), 0, standing->score);
        standing->high =
            score_within(whole.mean + SCORE_Z * sqrt(whole.variance), standing->score, 1);
    }
    return whole;
}

static bool are_level(const Arena *arena, const Standing *upper, const Standing *lower,
                      const Estimate estimates[]) {
    if (upper->rank == 0) {
        return false;
    }
    if (arena->plan.exact) {
        return upper->score - lower->score < SCORE_TIE;
    }
    double variance = estimates[upper->bot].variance + estimates[lower->bot].variance;
    const Pairing *shared = played_pairing(arena, upper->bot, lower->bot);
    if (shared != NULL) {
        /* Luck in their own pairing lifts one and drops the other, so it counts double. */
        const int rivals = count_rivals(arena, upper->bot);
        variance += 2 * estimate(shared, upper->bot, rivals).variance / rivals /
                    count_rivals(arena, lower->bot);
    }
    return estimates[upper->bot].mean - estimates[lower->bot].mean < SCORE_Z * sqrt(variance);
}

static int best_first(const void *a, const void *b) {
    const Standing *first = a;
    const Standing *second = b;
    if (first->has_results != second->has_results) {
        return second->has_results - first->has_results;
    }
    if (first->score != second->score) {
        return first->score > second->score ? -1 : 1;
    }
    return first->bot - second->bot;
}

static PairResult summarise(const Arena *arena, const Pairing *pairing) {
    const Tally *tally = &pairing->tally;
    PairResult result = {.a = pairing->a, .b = pairing->b, .known = tally->deals > 0};
    if (result.known) {
        result.games = arena->plan.exact ? 0 : 2 * tally->deals;
        result.a_first = score_within(tally->a_first / (double)tally->deals, 0, 1);
        result.a_second = score_within(tally->a_second / (double)tally->deals, 0, 1);
        result.b_score = score_within(tally->b_total / (2 * (double)tally->deals), 0, 1);
    }
    return result;
}

/* Learning the policies is nearly all of the work, and a slow bot's is nearly all of that. */
static void describe_learning(const Arena *arena, ArenaResults *results) {
    enum { SLOW_WEIGHT = 100 };
    double done = 0;
    double whole = 0;
    for (int i = 0; i < arena->plan.count; i++) {
        const ArenaBot *bot = &arena->bots[i];
        const double share = bot->learnt ? 1 : atomic_load(&bot->thousandths) / 1000.0;
        const int weight = bot->traits->is_slow ? SLOW_WEIGHT : 1;
        done += weight * share;
        whole += weight;
        const double seconds = pl_now() - bot->asked_since;
        if (!bot->learnt && bot->asked_since != 0 &&
            (results->awaited == PARLOR_NOBODY || seconds > results->awaited_seconds)) {
            results->awaited = i;
            results->awaited_seconds = seconds;
            results->awaited_progress = share;
        }
    }
    results->progress = 0.95 * done / whole + 0.05 * results->covered;
}

static void equalise_ties(ArenaResults *results) {
    const double tie = results->exact ? SCORE_TIE : PLAYED_TIE;
    Standing *standings = results->standings;
    qsort(standings, (size_t)results->count, sizeof *standings, best_first);
    for (int i = 1; i < results->count && standings[i].has_results; i++) {
        const double score_above = standings[i - 1].score;
        Standing *standing = &standings[i];
        if (score_above - standing->score < tie) {
            score_join_tie(score_above, &standing->score, &standing->low, &standing->high);
        }
    }
}

static void give_ranks(ArenaResults *results) {
    Standing *standings = results->standings;
    for (int i = 0; i < results->count; i++) {
        const bool tied = i > 0 && standings[i - 1].score == standings[i].score;
        standings[i].rank = tied ? standings[i - 1].rank : i + 1;
    }
}

void pl_arena_order(ArenaResults *results) {
    bool all_scored = true;
    for (int i = 0; i < results->count; i++) {
        all_scored = all_scored && results->standings[i].has_score;
    }
    equalise_ties(results);
    qsort(results->standings, (size_t)results->count, sizeof *results->standings, best_first);
    if (all_scored) {
        give_ranks(results);
    }
}

void pl_arena_rank(const Arena *arena, ArenaResults *results) {
    const int count = arena->plan.count;
    results->exact = arena->plan.exact != NULL;
    results->games = arena->plan.exact ? 0 : (int)(2 * arena->deals);
    results->count = count;
    results->pair_count = arena->pairing_count;

    uint64_t deals = 0;
    for (int i = 0; i < arena->pairing_count; i++) {
        results->pairs[i] = summarise(arena, &arena->pairings[i]);
        deals += arena->pairings[i].tally.deals;
    }
    const uint64_t planned = arena->deals * (uint64_t)arena->pairing_count;
    results->complete = deals == planned;
    results->progress = results->covered = (double)deals / (double)planned;
    results->awaited = PARLOR_NOBODY;

    Estimate estimates[ARENA_MAX_BOTS];
    for (int bot = 0; bot < count; bot++) {
        estimates[bot] = assess(arena, bot, &results->standings[bot]);
    }
    if (results->exact) {
        describe_learning(arena, results);
    }
    pl_arena_order(results);
    for (Standing *standing = results->standings; standing < results->standings + count - 1;
         standing++) {
        standing->level_with_next = are_level(arena, standing, standing + 1, estimates);
    }
}

bool pl_arena_score(const ArenaResults *results, int bot, int rival, double *score) {
    if (bot == rival) {
        return false;
    }
    const PairResult *pair = &results->pairs[pairing_index(results->count, bot, rival)];
    *score = bot == pair->a ? (pair->a_first + pair->a_second) / 2 : pair->b_score;
    return pair->known;
}
