/* A score is a mean over pairings, each an independent sample of deals. Its interval is Agresti
 * and Coull's, carried over to that case: z*z imaginary deals, of which a fair share is won, are
 * divided among the bot's played pairings. They keep a short clean sweep from looking certain.
 *
 * Where only a sample of the pairings is played, scores become ratings. Each bot has a strength,
 * and is expected to take the part of a pairing that its strength is of the sum: Bradley and
 * Terry's model for two seats, and Luce's for more. Bots do not follow it exactly, so those
 * intervals come from how far the results stray from it. */
#include "base/random.h"
#include "base/support.h"
#include "tournament/schedule.h"

#include <math.h>
#include <stdlib.h>

/* The normal quantile of a 95% interval. */
static const double SCORE_Z = 1.959963984540054;

/* NULL if the bot is not in that pairing. */
static const Tally *tally_of(const Schedule *schedule, size_t pairing, int bot) {
    const Tally *tallies = pairing_tallies(schedule, pairing);
    for (int seat = 0; seat < schedule->seats; seat++) {
        if (tallies[seat].bot == bot) {
            return &tallies[seat];
        }
    }
    return NULL;
}

static uint64_t games_of(const Schedule *schedule, const Pairing *pairing) {
    return pairing->exact ? 0 : (uint64_t)pairing->deals * (uint64_t)schedule->seats;
}

/* What one pairing adds to the centre and the variance of a bot's score. */
typedef struct Doubt {
    double shift;
    double variance;
} Doubt;

/* There is none from a pairing that is exact, has no result, or lacks the bot. */
static Doubt doubt_from(const Schedule *schedule, size_t index, int bot, const BotScore *score) {
    const Pairing *pairing = &schedule->pairings[index];
    const Tally *tally = tally_of(schedule, index, bot);
    if (tally == NULL || games_of(schedule, pairing) == 0) {
        return (Doubt){0};
    }
    const double imaginary = SCORE_Z * SCORE_Z / score->played;
    const double full = (double)WIN_POINTS * schedule->seats;
    const double deals = pairing->deals + imaginary;
    const double mean = (tally->points / full + imaginary / schedule->seats) / deals;
    const double squares = tally->squares / (full * full) + imaginary / schedule->seats;
    return (Doubt){(mean - tally_mean(schedule, index, tally)) / score->pairings,
                   (squares / deals - mean * mean) / deals / score->pairings / score->pairings};
}

static void add_interval(const Schedule *schedule, int bot, BotScore *score) {
    for (size_t i = schedule->first[bot]; i < schedule->first[bot + 1]; i++) {
        const Doubt doubt = doubt_from(schedule, schedule->attended[i], bot, score);
        score->centre += doubt.shift;
        score->variance += doubt.variance;
    }
    const double margin = SCORE_Z * sqrt(score->variance);
    score->low = score_within(score->centre - margin, 0, score->score);
    score->high = score_within(score->centre + margin, score->score, 1);
}

void pl_scores_average(const Schedule *schedule, BotScore scores[]) {
    for (int bot = 0; bot < schedule->bot_count; bot++) {
        scores[bot] = (BotScore){.high = 1};
    }
    for (size_t index = 0; index < schedule->count; index++) {
        const Pairing *pairing = &schedule->pairings[index];
        for (int seat = 0; seat < schedule->seats && pairing->deals > 0; seat++) {
            const Tally *tally = &pairing_tallies(schedule, index)[seat];
            BotScore *score = &scores[tally->bot];
            score->score += tally_mean(schedule, index, tally);
            score->pairings++;
            score->played += !pairing->exact;
            score->games += games_of(schedule, pairing);
            score->forfeits += tally->forfeits;
        }
    }
    for (int bot = 0; bot < schedule->bot_count; bot++) {
        BotScore *score = &scores[bot];
        if (score->pairings > 0) {
            score->score = score->centre = score->low = score->high =
                score_within(score->score / score->pairings, 0, 1);
        }
        if (score->played > 0) {
            add_interval(schedule, bot, score);
        }
    }
}

/* Luck in a pairing that two bots share lifts one and drops the other. Ratings all rest on each
 * other, so there the most of that is allowed for. */
static double shared_variance(const Schedule *schedule, const BotScore scores[], int bot,
                              int rival) {
    if (schedule->sampled) {
        return sqrt(scores[bot].variance * scores[rival].variance);
    }
    double shared = 0;
    for (size_t i = schedule->first[bot]; i < schedule->first[bot + 1]; i++) {
        const size_t index = schedule->attended[i];
        shared += sqrt(doubt_from(schedule, index, bot, &scores[bot]).variance *
                       doubt_from(schedule, index, rival, &scores[rival]).variance);
    }
    return shared;
}

bool pl_scores_are_level(const Schedule *schedule, const BotScore scores[], int bot, int rival) {
    const double variance = scores[bot].variance + scores[rival].variance +
                            2 * shared_variance(schedule, scores, bot, rival);
    return fabs(scores[bot].centre - scores[rival].centre) < SCORE_Z * sqrt(variance) + SCORE_TIE;
}

static void add_pairing(HeadToHead *pair, const Schedule *schedule, size_t index, const Tally *own,
                        const Tally *rival) {
    const double full = (double)schedule->pairings[index].deals * WIN_POINTS;
    const double as_first = own->first_points / full;
    const double as_second = (own->points - own->first_points) / (full * (schedule->seats - 1));
    pair->pairings++;
    pair->games += games_of(schedule, &schedule->pairings[index]);
    pair->score += (tally_mean(schedule, index, own) - pair->score) / pair->pairings;
    pair->rival_score += (tally_mean(schedule, index, rival) - pair->rival_score) / pair->pairings;
    pair->as_first += (as_first - pair->as_first) / pair->pairings;
    pair->as_second += (score_within(as_second, 0, 1) - pair->as_second) / pair->pairings;
}

void pl_scores_against(const Schedule *schedule, int bot, HeadToHead rivals[]) {
    for (int rival = 0; rival < schedule->bot_count; rival++) {
        rivals[rival] = (HeadToHead){0};
    }
    for (size_t i = schedule->first[bot]; i < schedule->first[bot + 1]; i++) {
        const size_t index = schedule->attended[i];
        const Tally *own = tally_of(schedule, index, bot);
        for (int seat = 0; seat < schedule->seats && schedule->pairings[index].deals > 0; seat++) {
            const Tally *rival = &pairing_tallies(schedule, index)[seat];
            if (rival != own) {
                add_pairing(&rivals[rival->bot], schedule, index, own, rival);
            }
        }
    }
}

enum {
    MOST_STEPS = 2000,
    DRAWN_PAIRINGS = 2000, /* stand for all, with three seats or more */
    BORROWED_PAIRINGS = 4  /* the weight of everyone's misfit in that of one bot */
};

/* This part of an even pairing with a bot of strength 1 keeps a perfect score finite. */
static const double PRIOR = 0.01;
static const double SETTLED = 1e-7;
/* A full step for every bot at once would overshoot. */
static const double DAMPING = 0.7;

typedef struct RatedBot {
    double strength;
    /* Sums over its pairings. */
    double surplus; /* of its results over those expected */
    double slope;   /* of the expected result, by the logarithm of its strength */
    double misfit;  /* the squares of each surplus */
} RatedBot;

typedef struct Expectation {
    double mean;
    double slope;
} Expectation;

static void compare_with_results(const Schedule *schedule, RatedBot bots[]) {
    for (int bot = 0; bot < schedule->bot_count; bot++) {
        bots[bot] = (RatedBot){.strength = bots[bot].strength};
    }
    for (size_t index = 0; index < schedule->count; index++) {
        const Tally *tallies = pairing_tallies(schedule, index);
        double strength = 0;
        double awarded = 0; /* less than 1 where all forfeited */
        for (int seat = 0; seat < schedule->seats; seat++) {
            strength += bots[tallies[seat].bot].strength;
            awarded += tally_mean(schedule, index, &tallies[seat]);
        }
        for (int seat = 0; seat < schedule->seats; seat++) {
            RatedBot *bot = &bots[tallies[seat].bot];
            const double expected = bot->strength / strength;
            const double surplus = tally_mean(schedule, index, &tallies[seat]) - awarded * expected;
            bot->surplus += surplus;
            bot->slope += expected * (1 - expected);
            bot->misfit += surplus * surplus;
        }
    }
}

/* Newton's method on each strength, with the others held still. */
static void fit(const Schedule *schedule, RatedBot bots[]) {
    for (int bot = 0; bot < schedule->bot_count; bot++) {
        bots[bot].strength = 1;
    }
    double largest = 1;
    for (int step = 0; step < MOST_STEPS && largest > SETTLED; step++) {
        compare_with_results(schedule, bots);
        largest = 0;
        for (RatedBot *bot = bots; bot < bots + schedule->bot_count; bot++) {
            const double prior = bot->strength / (bot->strength + 1);
            const double change =
                (bot->surplus + PRIOR * (0.5 - prior)) / (bot->slope + PRIOR * prior * (1 - prior));
            const double growth = DAMPING * score_within(change, -1, 1);
            bot->strength *= (2 + growth) / (2 - growth); /* close to exp(growth) */
            largest = pl_max_real(largest, fabs(change));
        }
    }
}

/* The sum of the strengths of a pairing's other bots, drawn from all but the one at `own`. */
static double draw_rivals(const double strengths[], int count, int own, int seats, uint64_t seed) {
    int drawn[PARLOR_MAX_SEATS];
    double sum = 0;
    uint64_t draws = 0;
    for (int filled = 0; filled < seats - 1;) {
        drawn[filled] = (int)pl_random_below(pl_random(seed, draws++), (uint32_t)count - 1);
        int same = 0;
        while (drawn[same] != drawn[filled]) {
            same++;
        }
        if (same == filled) {
            sum += strengths[drawn[filled] + (drawn[filled] >= own)];
            filled++;
        }
    }
    return sum;
}

/* What to expect of a bot over all possible pairings. `strengths` are everyone's, in order. */
static Expectation expect(const double strengths[], int count, double strength, int seats) {
    int own = 0;
    while (strengths[own] < strength) {
        own++;
    }
    const int pairings = seats == 2 ? count - 1 : DRAWN_PAIRINGS;
    Expectation expectation = {0};
    for (int i = 0; i < pairings; i++) {
        const double rivals =
            seats == 2 ? strengths[i + (i >= own)]
                       : draw_rivals(strengths, count, own, seats, pl_random(0, (uint64_t)i));
        const double expected = strength / (strength + rivals);
        expectation.mean += expected / pairings;
        expectation.slope += expected * (1 - expected) / pairings;
    }
    return expectation;
}

static int weakest_first(const void *a, const void *b) {
    const double first = *(const double *)a;
    const double second = *(const double *)b;
    return (first > second) - (first < second);
}

static void give_ratings(const Schedule *schedule, const RatedBot bots[], double strengths[],
                         BotScore scores[]) {
    int count = 0;
    double misfit = 0;
    double slope = 0;
    for (int bot = 0; bot < schedule->bot_count; bot++) {
        if (scores[bot].pairings > 0) {
            strengths[count++] = bots[bot].strength;
            misfit += bots[bot].misfit;
            slope += bots[bot].slope;
        }
    }
    qsort(strengths, (size_t)count, sizeof *strengths, weakest_first);
    /* Fitting hides this factor of the misfit, and the rivals' own errors add it once more. */
    const double results = (double)schedule->count * (schedule->seats - 1);
    const double freedom = pl_max_real(results - (count - 1), 1);
    const double widening = results / freedom;

    for (int bot = 0; bot < schedule->bot_count; bot++) {
        BotScore *score = &scores[bot];
        if (score->pairings == 0) {
            continue;
        }
        const RatedBot *rated = &bots[bot];
        const Expectation expectation = expect(strengths, count, rated->strength, schedule->seats);
        const double weight = score->pairings + BORROWED_PAIRINGS;
        const double scatter =
            (score->pairings * rated->misfit / rated->slope + BORROWED_PAIRINGS * misfit / slope) /
            weight;
        const double seen = schedule->seats == 2 ? score->pairings / (count - 1.0) : 0;
        const double of_sample =
            widening * widening * scatter / rated->slope * expectation.slope * expectation.slope;
        score->variance =
            pl_max_real((1 - seen) * of_sample + seen * score->variance, score->variance);
        /* Close to Student's t. */
        const double quantile = SCORE_Z + 3 / pl_min_real(weight - 1, freedom);
        score->score = score->centre = expectation.mean;
        score->low = pl_max_real(expectation.mean - quantile * sqrt(score->variance), 0);
        score->high = pl_min_real(expectation.mean + quantile * sqrt(score->variance), 1);
    }
}

bool pl_scores_rate(const Schedule *schedule, BotScore scores[]) {
    RatedBot *bots = calloc((size_t)schedule->bot_count, sizeof *bots);
    double *strengths = calloc((size_t)schedule->bot_count, sizeof *strengths);
    const bool allocated = bots != NULL && strengths != NULL;
    if (allocated) {
        fit(schedule, bots);
        give_ratings(schedule, bots, strengths, scores);
    }
    free(bots);
    free(strengths);
    return allocated;
}
