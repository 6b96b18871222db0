/* The arena's speed, beside a loop that can play one match-up and nothing else. */
#include "base/random.h"
#include "base/support.h"
#include "base/text.h"
#include "support/measure.h"
#include "support/sandbox.h"

#include <stdio.h>
#include <unistd.h>

enum { GAMES = 1000000, RUNS = 5, GOAL = 101, HOLD_AT = 20, BUST = 6, CLASS = 30 };

/* hold:20 against itself, with the same generator. Returns the first player's wins. */
static int play_bare_loop(void) {
    uint64_t rolls = 0;
    int wins = 0;
    for (int game = 0; game < GAMES; game++) {
        int scores[2] = {0, 0};
        int mover = 1;
        while (scores[mover] < GOAL) {
            mover = !mover;
            int total = 0;
            while (total < HOLD_AT && scores[mover] + total < GOAL) {
                const int face = 1 + (int)pl_random_below(pl_random(1, rolls++), 6);
                if (face == BUST) {
                    total = 0;
                    break;
                }
                total += face;
            }
            scores[mover] += total;
        }
        wins += mover == 0;
    }
    return wins;
}

static double best_time(const char *arguments, int runs) {
    double seconds[RUNS];
    for (int i = 0; i < runs; i++) {
        const double start = pl_now();
        output_of("parlor arena pig %s", arguments);
        seconds[i] = pl_now() - start;
    }
    return percentile(seconds, runs, 0);
}

static void measure_games(void) {
    double seconds[RUNS];
    int wins = 0;
    for (int i = 0; i < RUNS; i++) {
        const double start = pl_now();
        wins = play_bare_loop();
        seconds[i] = pl_now() - start;
    }
    const double bare = GAMES / percentile(seconds, RUNS, 0);
    printf("bare loop, 1 core   %9.0f games/s  (first player wins %.1f%%)\n", bare,
           100.0 * wins / GAMES);
    double one_core = 0;
    for (long jobs = 1; jobs <= sysconf(_SC_NPROCESSORS_ONLN); jobs *= 2) {
        char arguments[128];
        snprintf(arguments, sizeof arguments, "hold:20 hold:20 --games %d --jobs %ld", GAMES, jobs);
        const double rate = GAMES / best_time(arguments, RUNS);
        one_core = jobs == 1 ? rate : one_core;
        printf("arena, --jobs %-4ld  %9.0f games/s  (%.2f of the bare loop, %.2f of one job)\n",
               jobs, rate, rate / bare, rate / one_core);
    }
}

static void measure_class(void) {
    char arguments[4096] = "--exact";
    for (int i = 0; i < CLASS; i++) {
        output_of("sed 's/>= 20/>= %d/' $SOURCE/docs/examples/bots/bot.py >bot%d.py", 10 + i, i);
        pl_text_append(arguments, sizeof arguments, " 'exec:python3 bot%d.py'", i);
    }
    printf("%d Python bots, ranked exactly: %.1f s\n", CLASS, best_time(arguments, 1));
}

int main(void) {
    static const char *const match_ups[] = {"hold:20 hold:25", "expert keep-pace", "expert random"};
    sandbox_enter(NULL);
    measure_games();
    for (int i = 0; i < PL_COUNT(match_ups); i++) {
        char arguments[128];
        snprintf(arguments, sizeof arguments, "%s --exact --jobs 1", match_ups[i]);
        printf("exact, %-18s %5.1f ms for the whole command\n", match_ups[i],
               1e3 * best_time(arguments, RUNS));
    }
    measure_class();
    return sandbox_leave(NULL);
}
