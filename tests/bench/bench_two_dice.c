/* Two-Dice Pig's solver against plain value iteration, in CPU time. */
#include "support/check.h"
#include "support/games.h"
#include "support/two_dice_iteration.h"

#include <stdio.h>
#include <time.h>

enum { RUNS = 5 };

static double milliseconds_since(clock_t start) {
    return 1e3 * (double)(clock() - start) / CLOCKS_PER_SEC;
}

/* The best time of several, from no advisor to the opening's value. */
static double time_solver(int goal, bool big, double *value) {
    char text[64];
    snprintf(text, sizeof text, "two-dice goal=%d big=%d", goal, big);
    ParlorMatch *match = match_from(text, NULL, 0);
    double best = INFINITY;
    for (int run = 0; run < RUNS; run++) {
        const clock_t start = clock();
        ParlorAdvisor *advisor = parlor_advisor_new(parlor_match_rules(match), NULL);
        ParlorAdvice advice;
        require(advisor != NULL && parlor_advise(advisor, parlor_match_state(match),
                                                 &(ParlorInquiry){0}, &advice, NULL) == PARLOR_OK,
                "No advice.");
        best = fmin(best, milliseconds_since(start));
        *value = advice.values[0];
        parlor_advisor_free(advisor);
    }
    parlor_match_free(match);
    return best;
}

int main(void) {
    for (int big = 0; big <= 1; big++) {
        double value = 0;
        const double solver = time_solver(100, big, &value);
        const clock_t start = clock();
        const IteratedTwoDice plain = iterate_two_dice(100, big, 1e-12);
        const double iteration = milliseconds_since(start);
        printf("big=%d  goal 100: solver %.1f ms, value iteration %.0f ms, %.0f times; apart by "
               "%.0e\n",
               big, solver, iteration, iteration / solver, fabs(value - plain.values[0]));
        printf("       goal 200: solver %.0f ms\n", time_solver(200, big, &value));
        free(plain.values);
    }
    return 0;
}
