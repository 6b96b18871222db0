/* From the pairings of a schedule to scores with intervals: see docs/methods.md. */
#ifndef PARLOR_TOURNAMENT_SCORES_H
#define PARLOR_TOURNAMENT_SCORES_H

#include "tournament/schedule.h"

/* Scores closer than this differ only by rounding. */
#define SCORE_TIE 1e-9

typedef struct BotScore {
    double score;
    double low;
    double high;
    double centre;   /* of the interval, which imaginary deals pull towards an even result */
    double variance; /* of the score */
    int pairings;    /* with a result */
    int played;      /* of those, by games */
    uint64_t games;
    uint64_t forfeits;
} BotScore;

/* Gives each bot its mean over the pairings that have results. */
void pl_scores_average(const Schedule *schedule, BotScore scores[]);

/* Turns those means into ratings: the mean to expect from all possible pairings. It is for a sample
 * in which every pairing has a result. False when memory runs out. */
bool pl_scores_rate(const Schedule *schedule, BotScore scores[]);

/* Whether the results cannot tell two bots apart. */
bool pl_scores_are_level(const Schedule *schedule, const BotScore scores[], int bot, int rival);

/* Two bots' means over the pairings that they shared. */
typedef struct HeadToHead {
    int pairings;
    uint64_t games;
    double score;
    double rival_score;
    double as_first;  /* the bot's mean in the games that it began, */
    double as_second; /* and in the rest */
} HeadToHead;

/* Fills a place in `rivals` for every bot. */
void pl_scores_against(const Schedule *schedule, int bot, HeadToHead rivals[]);

static inline double score_within(double value, double low, double high) {
    if (value < low) {
        return low;
    }
    return value > high ? high : value;
}

#endif
