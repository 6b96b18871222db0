/* Ratings from a sample of meetings.
 *
 * Each bot has a strength, and is expected to take the part of a meeting that its strength is of
 * the table's: Bradley and Terry's model for two seats, and Luce's for more. Bots do not follow it
 * exactly, so the intervals come from how far the results stray from it. */
#include "base/random.h"
#include "base/support.h"
#include "tournament/scores.h"

#include <math.h>
#include <stdlib.h>

enum {
    MOST_STEPS = 2000,
    DRAWN_TABLES = 2000,  /* stand for all, with three seats or more */
    BORROWED_MEETINGS = 4 /* the weight of everyone's misfit in that of one bot */
};

/* This part of an even meeting with a bot of strength 1 keeps a perfect score finite. */
static const double PRIOR = 0.01;
static const double SETTLED = 1e-7;
/* A full step for every bot at once would overshoot. */
static const double DAMPING = 0.7;

typedef struct RatedBot {
    double strength;
    /* Sums over its meetings. */
    double surplus; /* of its results over those expected */
    double slope;   /* of the expected result, by the logarithm of its strength */
    double misfit;  /* the squares of each surplus */
} RatedBot;

typedef struct Outlook {
    double mean;
    double slope;
} Outlook;

static void compare_with_results(const Schedule *schedule, RatedBot bots[]) {
    for (int bot = 0; bot < schedule->bot_count; bot++) {
        bots[bot] = (RatedBot){.strength = bots[bot].strength};
    }
    for (size_t index = 0; index < schedule->count; index++) {
        const Share *shares = meeting_shares(schedule, index);
        double strength = 0;
        double awarded = 0; /* less than 1 where all forfeited */
        for (int seat = 0; seat < schedule->seats; seat++) {
            strength += bots[shares[seat].bot].strength;
            awarded += share_mean(schedule, index, &shares[seat]);
        }
        for (int seat = 0; seat < schedule->seats; seat++) {
            RatedBot *bot = &bots[shares[seat].bot];
            const double expected = bot->strength / strength;
            const double surplus = share_mean(schedule, index, &shares[seat]) - awarded * expected;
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

/* The sum of the strengths of a table's other bots, drawn from all but the one at `own`. */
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

/* What to expect of a bot over all possible meetings. `strengths` are everyone's, in order. */
static Outlook look_ahead(const double strengths[], int count, double strength, int seats) {
    int own = 0;
    while (strengths[own] < strength) {
        own++;
    }
    const int meetings = seats == 2 ? count - 1 : DRAWN_TABLES;
    Outlook outlook = {0};
    for (int i = 0; i < meetings; i++) {
        const double rivals =
            seats == 2 ? strengths[i + (i >= own)]
                       : draw_rivals(strengths, count, own, seats, pl_random(0, (uint64_t)i));
        const double expected = strength / (strength + rivals);
        outlook.mean += expected / meetings;
        outlook.slope += expected * (1 - expected) / meetings;
    }
    return outlook;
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
        if (scores[bot].meetings > 0) {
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
        if (score->meetings == 0) {
            continue;
        }
        const RatedBot *rated = &bots[bot];
        const Outlook outlook = look_ahead(strengths, count, rated->strength, schedule->seats);
        const double weight = score->meetings + BORROWED_MEETINGS;
        const double scatter =
            (score->meetings * rated->misfit / rated->slope + BORROWED_MEETINGS * misfit / slope) /
            weight;
        const double seen = schedule->seats == 2 ? score->meetings / (count - 1.0) : 0;
        const double of_sample =
            widening * widening * scatter / rated->slope * outlook.slope * outlook.slope;
        score->variance =
            pl_max_real((1 - seen) * of_sample + seen * score->variance, score->variance);
        /* Close to Student's t. */
        const double quantile = SCORE_Z + 3 / pl_min_real(weight - 1, freedom);
        score->score = outlook.mean;
        score->low = pl_max_real(outlook.mean - quantile * sqrt(score->variance), 0);
        score->high = pl_min_real(outlook.mean + quantile * sqrt(score->variance), 1);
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
