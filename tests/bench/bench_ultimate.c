/* Ultimate's play-outs beside a bare bitboard loop, and what the fixed effort costs and proves.
 * Times are CPU times. */
#include "support/ultimate_samples.h"

#include "games/ultimate/play_out.h"
#include "games/ultimate/ultimate.h"

#include <parlor/advisor.h>
#include <parlor/internal/random.h>

#include <stdio.h>
#include <sys/resource.h>
#include <time.h>

enum { PLAY_OUTS = 500000 };

static uint8_t counts[ALL_NINE + 1];
static uint8_t members[ALL_NINE + 1][NINE];

static double cpu_seconds(void) {
    return (double)clock() / CLOCKS_PER_SEC;
}

/* Evenly random moves, with no tactics and no tree. */
static int bare_play_out(const UltimatePosition *start, uint64_t seed, int *moves) {
    UltimatePosition position = *start;
    for (; !ultimate_is_over(&position); ++*moves) {
        seed = seed * 6364136223846793005U + 1442695040888963407U;
        int board = position.target;
        uint64_t total = 0;
        if (board != ANY_BOARD) {
            total = counts[ultimate_empty(&position, board)];
        }
        const NineSet open = board == ANY_BOARD ? ALL_NINE & ~position.closed : 0;
        for (NineSet rest = open; rest != 0; rest &= rest - 1) {
            total += counts[ultimate_empty(&position, nine_first(rest))];
        }
        uint64_t index = ((seed >> 32) * total) >> 32;
        for (NineSet rest = open; rest != 0; rest &= rest - 1) {
            board = nine_first(rest);
            if (index < counts[ultimate_empty(&position, board)]) {
                break;
            }
            index -= counts[ultimate_empty(&position, board)];
        }
        ultimate_play(&position, board, members[ultimate_empty(&position, board)][index]);
    }
    return ultimate_winner(&position);
}

static void time_play_outs(const char *label,
                           int (*play)(const UltimatePosition *, uint64_t, int *)) {
    const UltimatePosition opening = {.target = ANY_BOARD};
    const double start = cpu_seconds();
    int moves = 0;
    int wins = 0;
    for (uint64_t n = 0; n < PLAY_OUTS; n++) {
        wins += play(&opening, pl_random(1, n), &moves) == 0;
    }
    printf("%-10s %8.0f a second, %.1f moves each, X wins %.1f%%\n", label,
           PLAY_OUTS / (cpu_seconds() - start), (double)moves / PLAY_OUTS,
           100.0 * wins / PLAY_OUTS);
}

static void time_advice(int open, int positions) {
    double total = 0;
    double longest = 0;
    uint64_t nodes = 0;
    int proved = 0;
    for (int seed = 0; seed < positions; seed++) {
        ParlorRules rules;
        const ParlorState state = ultimate_sample(seed % 2, open, (uint64_t)seed, &rules);
        ParlorAdvisor *advisor = parlor_advisor_new(&rules, NULL);
        ParlorAdvice advice = {0};
        const double start = cpu_seconds();
        parlor_advise(advisor, &state, &(ParlorInquiry){.detail = PARLOR_EVERY_MOVE}, &advice,
                      NULL);
        const double seconds = cpu_seconds() - start;
        parlor_advisor_free(advisor);
        total += seconds;
        longest = seconds > longest ? seconds : longest;
        nodes += advice.nodes;
        proved += advice.exact;
    }
    printf("%2d open: %4d of %4d proved, mean %.3f s, longest %.3f s, %.0f nodes a second\n", open,
           proved, positions, total / positions, longest, (double)nodes / total);
}

int main(void) {
    for (int set = 0; set <= ALL_NINE; set++) {
        for (NineSet rest = (NineSet)set; rest != 0; rest &= rest - 1) {
            members[set][counts[set]++] = (uint8_t)nine_first(rest);
        }
    }
    time_play_outs("bare loop", bare_play_out);
    time_play_outs("play-outs", pl_ultimate_play_out);
    time_advice(ULTIMATE_SQUARES, 2);
    time_advice(50, 4);
    time_advice(32, 10);
    time_advice(26, 30);
    time_advice(20, 1000);
    struct rusage usage;
    getrusage(RUSAGE_SELF, &usage);
    printf("peak memory (ru_maxrss): %ld\n", usage.ru_maxrss);
    return 0;
}
