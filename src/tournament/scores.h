/* From the meetings of a schedule to scores with intervals: see docs/methods.md. */
#ifndef PARLOR_TOURNAMENT_SCORES_H
#define PARLOR_TOURNAMENT_SCORES_H

#include "tournament/schedule.h"

/* The normal quantile of a 95% interval. */
#define SCORE_Z 1.959963984540054
/* Scores closer than this differ only by rounding. */
#define SCORE_TIE 1e-9

typedef struct BotScore {
    double score;
    double low;
    double high;
    double variance; /* of the score */
    int meetings;    /* with a result */
    int played;      /* of those, by games */
    uint64_t games;
    uint64_t forfeits;
} BotScore;

/* Gives each bot its mean over the meetings that have results. */
void pl_scores_average(const Schedule *schedule, BotScore scores[]);

/* Turns those means into ratings: the mean to expect from all possible meetings. It is for a sample
 * in which every meeting has a result. False when memory runs out. */
bool pl_scores_rate(const Schedule *schedule, BotScore scores[]);

/* Two bots' means over the meetings that they shared. */
typedef struct HeadToHead {
    int meetings;
    uint64_t games;
    double score;
    double rival_score;
} HeadToHead;

/* Fills a place in `rivals` for every bot. */
void pl_scores_against(const Schedule *schedule, int bot, HeadToHead rivals[]);

static inline double score_within(double value, double low, double high) {
    if (value < low) {
        return low;
    }
    return value > high ? high : value;
}

/* Gives a bot the score of one that it is tied with, and moves any bound that lay on its own.
 * The order of a sum changes its last digits, and a spreadsheet would rank by those. */
static inline void score_join_tie(double tied, double *score, double *low, double *high) {
    *low = *low == *score ? tied : *low;
    *high = *high == *score ? tied : *high;
    *score = tied;
}

#endif
