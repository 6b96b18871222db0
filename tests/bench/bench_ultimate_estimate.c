/* Compares the estimates of Ultimate's `expert` with the results of its games against itself.
 *
 *   bench_ultimate_estimate [GAMES [FIRST_GAME]]
 *
 * A game starts with 4 to 27 random moves. Each estimate counts for both players. */
#include "base/random.h"
#include "base/support.h"
#include "coach/review.h"
#include "games/ultimate/ultimate.h"

#include <parlor/advisor.h>

#include <stdio.h>
#include <stdlib.h>

enum { TENTHS = 10, FEWEST_RANDOM_MOVES = 4, OPENING_LENGTHS = 24 };
enum { FITTED_GAMES = 480 }; /* the advisor's curve was fitted to the games before this one */

typedef struct Tenth {
    int games;
    int positions;
    double estimates;
    double results;
} Tenth;

/* Plays a game, and notes each estimate for X. Returns X's result. */
static double play(int game, double estimates[], int *count) {
    ParlorRules rules = {.game = &pl_ultimate, .players = 2, .options = {game % 2}};
    ParlorState state;
    ParlorAdvisor *advisor = parlor_advisor_new(&rules, NULL);
    if (advisor == NULL || !parlor_start(&rules, NULL, &state, NULL)) {
        abort();
    }
    for (int ply = 0;; ply++) {
        ParlorTurn turn;
        pl_ultimate.turn(&state, &turn);
        if (turn.count > 0 && ply < FEWEST_RANDOM_MOVES + game / 2 % OPENING_LENGTHS) {
            const uint64_t bits = pl_random((uint64_t)game << 32, (uint64_t)ply);
            pl_ultimate.apply(&state, turn.moves[pl_random_below(bits, (uint32_t)turn.count)]);
            continue;
        }
        ParlorAdvice advice;
        if (parlor_advise(advisor, &state, &(ParlorInquiry){0}, &advice, NULL) != PARLOR_OK) {
            abort();
        }
        if (advice.exact) {
            parlor_advisor_free(advisor);
            return advice.values[0];
        }
        estimates[(*count)++] = advice.values[0];
        pl_ultimate.apply(&state, pl_advice_best(&advice)->move);
    }
}

static void count_game(Tenth tenths[], int game) {
    double estimates[ULTIMATE_SQUARES];
    int count = 0;
    const double result = play(game, estimates, &count);
    bool is_met[TENTHS] = {false};
    for (int i = 0; i < 2 * count; i++) {
        const double estimate = i % 2 == 0 ? estimates[i / 2] : 1 - estimates[i / 2];
        const int index = pl_min((int)(estimate * TENTHS), TENTHS - 1);
        tenths[index].games += !is_met[index];
        tenths[index].positions++;
        tenths[index].estimates += estimate;
        tenths[index].results += i % 2 == 0 ? result : 1 - result;
        is_met[index] = true;
    }
}

int main(int count, char *words[]) {
    const int games = count > 1 ? (int)strtol(words[1], NULL, 10) : 480;
    const int first = count > 2 ? (int)strtol(words[2], NULL, 10) : FITTED_GAMES;
    Tenth tenths[TENTHS] = {{0}};
    for (int game = first; game < first + games; game++) {
        count_game(tenths, game);
    }
    puts("tenth      games  positions  estimate  result");
    for (int i = 0; i < TENTHS; i++) {
        const double share = 100.0 / pl_max(tenths[i].positions, 1);
        printf("%2d to %3d%% %5d %10d %8.1f%% %6.1f%%\n", 10 * i, 10 * i + 10, tenths[i].games,
               tenths[i].positions, tenths[i].estimates * share, tenths[i].results * share);
    }
    return 0;
}
