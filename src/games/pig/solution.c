/* What a solver for any dice starts from: the odds of a roll, and a solution laid out in diagonals.
 * For one die it also has a kernel fill those in, by the method of sweep.h. */
#include "base/support.h"
#include "games/pig/solver.h"

#include <stdlib.h>

/* Adds every way that the dice can fall to `odds`. Seat 0 began the roll with a score of 1 and no
 * turn total, so what it has afterwards tells a gain, a bust and a wipe apart. */
static void count_falls(const ParlorGame *game, const ParlorState *state, PigOdds *odds) {
    const Pig *pig = pig_of(state);
    if (pig->rolling) {
        for (int face = 1; face <= PIG_FACES; face++) {
            ParlorState next = *state;
            game->apply(&next, face);
            count_falls(game, &next, odds);
        }
        return;
    }
    odds->falls++;
    if (pig->turn_total > 0) {
        odds->ways[pig->turn_total]++;
        odds->most_gain = pl_max(odds->most_gain, pig->turn_total);
    } else if (pig->scores[0] > 0) {
        odds->busts++;
    } else {
        odds->wipes++;
    }
}

PigOdds pl_pig_odds(const ParlorGame *game, const ParlorState *state) {
    ParlorState trial = *state;
    Pig *pig = mutable_pig(&trial);
    pig->mover = 0;
    pig->scores[0] = 1;
    pig->turn_total = 0;
    PigOdds odds = {.bust_face = pig->bust, .most_gain = PIG_FACES};
    game->apply(&trial, PARLOR_PIG_ROLL);
    count_falls(game, &trial, &odds);
    for (int gain = 1; gain <= odds.most_gain; gain++) {
        odds.chances[gain] = (double)odds.ways[gain] / odds.falls;
    }
    return odds;
}

double pl_pig_weighted_roll_value(const PigOdds *odds, const double after[], double busted,
                                  double wiped) {
    double sum = odds->busts * busted + odds->wipes * wiped;
    for (int gain = odds->most_gain; gain >= 1; gain--) {
        sum += odds->ways[gain] * after[gain];
    }
    return sum / odds->falls;
}

static int first_need(int goal, int sum) {
    return pl_max(sum - goal, 0) - PIG_SPARE;
}

static int last_need(int goal, int sum) {
    return pl_min(sum, goal) + PIG_BATCH;
}

/* Places the diagonals end to end, and returns the number of cells. */
static size_t lay_out(PigSolution *solution) {
    const int goal = solution->goal;
    int next = 0;
    for (int sum = -PIG_SPARE; sum <= 2 * goal; sum++) {
        solution->origins[PIG_SPARE + sum] = next - first_need(goal, sum);
        next = pig_cell(solution, sum, last_need(goal, sum)) + 1;
    }
    return (size_t)pig_cell(solution, 2 * goal, last_need(goal, 2 * goal)) + 1;
}

PigSolution *pl_pig_solution_new(int goal, const PigOdds *odds) {
    PigSolution *solution = calloc(1, sizeof *solution);
    if (solution == NULL) {
        return NULL;
    }
    solution->goal = goal;
    solution->odds = *odds;
    solution->next_sum = -PIG_SPARE;
    const size_t cells = lay_out(solution);
    solution->waiting = malloc(cells * sizeof *solution->waiting);
    solution->depth = malloc(cells * sizeof *solution->depth);
    if (solution->waiting == NULL || solution->depth == NULL) {
        pl_pig_solution_free(solution);
        return NULL;
    }
    return solution;
}

void pl_pig_solution_free(PigSolution *solution) {
    if (solution != NULL) {
        free(solution->waiting);
        free(solution->depth);
    }
    free(solution);
}

static void pad(PigSolution *solution, int sum, int first, int last) {
    for (int need = first; need <= last; need++) {
        solution->waiting[pig_cell(solution, sum, need)] = need <= 0;
        solution->depth[pig_cell(solution, sum, need)] = 0;
    }
}

void pl_pig_solution_pad(PigSolution *solution, int sum) {
    const int goal = solution->goal;
    const int last = last_need(goal, sum);
    const int first_real = pl_max(sum - goal, 1);
    const int last_real = pl_min(sum - 1, goal);
    pad(solution, sum, first_need(goal, sum), pl_min(first_real - 1, last));
    pad(solution, sum, pl_max(last_real + 1, first_real), last);
}

PigKernel *pl_pig_fastest_kernel(void) {
    PigKernel *avx2 = pl_pig_avx2_kernel();
    return avx2 != NULL ? avx2 : pl_pig_portable_kernel();
}

/* The share of all cells that lie before the next diagonal. */
static double progress(const PigSolution *solution) {
    const double along = solution->next_sum > 0 ? (double)solution->next_sum / solution->goal : 0;
    return along < 1 ? along * along / 2 : 1 - (2 - along) * (2 - along) / 2;
}

bool pl_pig_solve(PigSolution *solution, PigKernel *kernel, const ParlorWatch *watch) {
    for (; solution->next_sum <= 2 * solution->goal; solution->next_sum++) {
        if (!parlor_keep_going(watch, progress(solution))) {
            return false;
        }
        kernel(solution, solution->next_sum);
        pl_pig_solution_pad(solution, solution->next_sum);
    }
    return true;
}
