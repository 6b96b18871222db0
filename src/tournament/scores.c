/* The interval is the one of standings.c, with a fair share of the imaginary deals won. Exact
 * meetings add to the mean, and not to its doubt. */
#include "tournament/scores.h"

#include <math.h>

static const Share *share_of(const Schedule *schedule, size_t meeting, int bot) {
    const Share *share = meeting_shares(schedule, meeting);
    while (share->bot != bot) {
        share++;
    }
    return share;
}

static uint64_t games_of(const Schedule *schedule, const Meeting *meeting) {
    return meeting->exact ? 0 : (uint64_t)meeting->deals * (uint64_t)schedule->seats;
}

static void add_interval(const Schedule *schedule, int bot, BotScore *score) {
    const double imaginary = SCORE_Z * SCORE_Z / score->played;
    const double full = (double)WIN_POINTS * schedule->seats;
    double centre = score->score;
    for (size_t i = schedule->first[bot]; i < schedule->first[bot + 1]; i++) {
        const size_t index = schedule->attended[i];
        const Meeting *meeting = &schedule->meetings[index];
        if (games_of(schedule, meeting) > 0) {
            const Share *share = share_of(schedule, index, bot);
            const double deals = meeting->deals + imaginary;
            const double mean = (share->points / full + imaginary / schedule->seats) / deals;
            const double squares = share->squares / (full * full) + imaginary / schedule->seats;
            centre += (mean - share_mean(schedule, index, share)) / score->meetings;
            score->variance +=
                (squares / deals - mean * mean) / deals / score->meetings / score->meetings;
        }
    }
    const double margin = SCORE_Z * sqrt(score->variance);
    score->low = score_within(centre - margin, 0, score->score);
    score->high = score_within(centre + margin, score->score, 1);
}

void pl_scores_average(const Schedule *schedule, BotScore scores[]) {
    for (int bot = 0; bot < schedule->bot_count; bot++) {
        scores[bot] = (BotScore){.high = 1};
    }
    for (size_t index = 0; index < schedule->count; index++) {
        const Meeting *meeting = &schedule->meetings[index];
        for (int seat = 0; seat < schedule->seats && meeting->deals > 0; seat++) {
            const Share *share = &meeting_shares(schedule, index)[seat];
            BotScore *score = &scores[share->bot];
            score->score += share_mean(schedule, index, share);
            score->meetings++;
            score->played += !meeting->exact;
            score->games += games_of(schedule, meeting);
            score->forfeits += share->forfeits;
        }
    }
    for (int bot = 0; bot < schedule->bot_count; bot++) {
        BotScore *score = &scores[bot];
        if (score->meetings > 0) {
            score->score = score->low = score->high =
                score_within(score->score / score->meetings, 0, 1);
        }
        if (score->played > 0) {
            add_interval(schedule, bot, score);
        }
    }
}

void pl_scores_against(const Schedule *schedule, int bot, HeadToHead rivals[]) {
    for (int rival = 0; rival < schedule->bot_count; rival++) {
        rivals[rival] = (HeadToHead){0};
    }
    for (size_t i = schedule->first[bot]; i < schedule->first[bot + 1]; i++) {
        const size_t index = schedule->attended[i];
        const Meeting *meeting = &schedule->meetings[index];
        for (int seat = 0; seat < schedule->seats && meeting->deals > 0; seat++) {
            const Share *share = &meeting_shares(schedule, index)[seat];
            if (share->bot != bot) {
                HeadToHead *pair = &rivals[share->bot];
                const double own = share_mean(schedule, index, share_of(schedule, index, bot));
                pair->meetings++;
                pair->games += games_of(schedule, meeting);
                pair->score += (own - pair->score) / pair->meetings;
                pair->rival_score +=
                    (share_mean(schedule, index, share) - pair->rival_score) / pair->meetings;
            }
        }
    }
}
