/* Ultimate's search beside a bare loop of play-outs, and what the fixed effort costs and proves.
 * Times are CPU times. */
#include "support/ultimate_samples.h"

#include "base/random.h"
#include "games/ultimate/network/network.h"
#include "games/ultimate/ultimate.h"

#include <parlor/advisor.h>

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

static void time_play_outs(void) {
    const UltimatePosition opening = {.target = ANY_BOARD};
    const double start = cpu_seconds();
    int moves = 0;
    int wins = 0;
    for (uint64_t n = 0; n < PLAY_OUTS; n++) {
        wins += bare_play_out(&opening, pl_random(1, n), &moves) == 0;
    }
    printf("bare loop: %.0f play-outs a second, %.1f moves each, X wins %.1f%%\n",
           PLAY_OUTS / (cpu_seconds() - start), (double)moves / PLAY_OUTS,
           100.0 * wins / PLAY_OUTS);
}

static uint64_t valued;

static void count_and_value(const void *network, const ParlorState *state, float values[]) {
    ParlorTurn turn;
    pl_ultimate.turn(state, &turn);
    valued += (uint64_t)turn.count;
    pl_ultimate_value_moves(network, state, values);
}

/* The network's value of a position takes the place of a play-out from it. */
static void time_search(void) {
    static Network network;
    pl_ultimate_network_init(&network, &pl_ultimate_weights);
    SearchGuide guide = pl_ultimate_guide(&network, 1000000);
    guide.value_moves = count_and_value;
    const double start = cpu_seconds();
    uint64_t descents = 0;
    for (int open = ULTIMATE_SQUARES; open > 70; open--) {
        ParlorRules rules;
        const ParlorState state = ultimate_sample(TIEBREAK_NONE, open, 1, &rules);
        ParlorAdvice advice = {.count = 1};
        pl_tree_search(&rules, &guide, &state, &(ParlorInquiry){0}, &advice, NULL);
        descents += advice.nodes;
    }
    const double seconds = cpu_seconds() - start;
    printf("search: %.0f positions valued a second, in %.0f descents\n", (double)valued / seconds,
           (double)descents / seconds);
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
    time_play_outs();
    time_search();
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
