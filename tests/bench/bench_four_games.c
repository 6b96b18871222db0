/* Times the coach and the review on 7x6, on one core, over games between the levels.
 *
 *   bench_four_games [GAMES]
 *
 * Each game has a new advisor that values every move of each position in turn, as the coach does,
 * and another for the review. Times are of the processor. It fails if any answer is unproved. */
#include "base/support.h"
#include "base/text.h"
#include "coach/review.h"
#include "games/four/four.h"
#include "players/level.h"

#include <stdio.h>
#include <stdlib.h>
#include <time.h>

enum { MOST_GAMES = 1000, CELLS = FOUR_USUAL_WIDTH * FOUR_USUAL_HEIGHT };

typedef struct Times {
    int count;
    double seconds[MOST_GAMES * CELLS];
} Times;

static void note_time(Times *times, clock_t start) {
    times->seconds[times->count++] = (double)(clock() - start) / CLOCKS_PER_SEC;
}

static int shortest_first(const void *a, const void *b) {
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

static void print_times(const char *label, Times *times) {
    qsort(times->seconds, (size_t)times->count, sizeof *times->seconds, shortest_first);
    printf("%-10s %6d  median %8.2f ms  99th percentile %6.0f ms  longest %6.0f ms\n", label,
           times->count, 1e3 * times->seconds[times->count / 2],
           1e3 * times->seconds[times->count * 99 / 100], 1e3 * times->seconds[times->count - 1]);
}

/* The games go through every ordered pair of levels. */
static bool play(ParlorMatch *match, int number) {
    const ParlorPlayerSetup setup = {.rules = *parlor_match_rules(match), .seed = (uint64_t)number};
    const int levels[] = {number % LEVEL_EXPERT, number / LEVEL_EXPERT % LEVEL_EXPERT};
    ParlorPlayer *players[2];
    for (int i = 0; i < 2; i++) {
        players[i] = parlor_player_new(NULL, pl_level_spec(1 + levels[i]), &setup, NULL);
        parlor_match_join(match, i, players[i]);
    }
    const bool played = parlor_match_run(match, NULL, NULL) == PARLOR_OK;
    parlor_player_free(players[0]);
    parlor_player_free(players[1]);
    return played;
}

static bool time_coach(const ParlorMatch *match, Times *times) {
    ParlorAdvisor *advisor = parlor_advisor_new(parlor_match_rules(match), NULL);
    size_t count = 0;
    parlor_match_steps(match, &count);
    bool proved = advisor != NULL;
    for (size_t step = 0; step < count && proved; step++) {
        const ParlorState state = parlor_match_state_at(match, step);
        const ParlorInquiry inquiry = {.detail = PARLOR_EVERY_MOVE};
        ParlorAdvice advice;
        const clock_t start = clock();
        proved = parlor_advise(advisor, &state, &inquiry, &advice, NULL) == PARLOR_OK &&
                 pl_advice_proves_every_move(&advice);
        note_time(times, start);
    }
    parlor_advisor_free(advisor);
    return proved;
}

static bool time_review(const ParlorMatch *match, Times *times) {
    const clock_t start = clock();
    ParlorAdvisor *advisor = parlor_advisor_new(parlor_match_rules(match), NULL);
    Study study = {0};
    Review *review =
        advisor != NULL && pl_study_update(&study, match, advisor, NULL, NULL) == PARLOR_OK
            ? pl_review_new(&study, match)
            : NULL;
    const bool proved = review != NULL && review->exact;
    pl_review_free(review);
    pl_study_clear(&study);
    parlor_advisor_free(advisor);
    note_time(times, start);
    return proved;
}

int main(int count, char *words[]) {
    static Times positions;
    static Times reviews;
    int games = 200;
    if (count > 1 && !pl_parse_int(words[1], 1, MOST_GAMES, &games)) {
        fprintf(stderr, "Give from 1 to %d games.\n", MOST_GAMES);
        return 2;
    }
    const ParlorRules rules = parlor_rules(&pl_four);
    for (int number = 0; number < games; number++) {
        ParlorMatch *match = parlor_match_new(&rules, NULL, 0, (uint64_t)number, NULL);
        const bool timed = match != NULL && play(match, number) && time_coach(match, &positions) &&
                           time_review(match, &reviews);
        parlor_match_free(match);
        if (!timed) {
            fprintf(stderr, "Game %d failed, or was not proved.\n", number);
            return 1;
        }
    }
    print_times("Positions", &positions);
    print_times("Reviews", &reviews);
    return 0;
}
