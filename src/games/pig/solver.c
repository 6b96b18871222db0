/* Lays out the solution and has a kernel fill it, one diagonal at a time; sweep.h has the method.
 */
#include "games/pig/solver.h"

#include "base/support.h"

#include <math.h>
#include <stdlib.h>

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

PigSolution *pl_pig_solution_new(int goal, int bust) {
    PigSolution *solution = malloc(sizeof *solution);
    if (solution == NULL) {
        return NULL;
    }
    solution->goal = goal;
    solution->bust = bust;
    solution->next_sum = -PIG_SPARE;
    solution->steps = 0;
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

const PigKernel *pl_pig_fastest_kernel(void) {
    const PigKernel *avx2 = pl_pig_avx2_kernel();
    return avx2 != NULL ? avx2 : pl_pig_portable_kernel();
}

/* The share of all cells that lie before the next diagonal. */
static double progress(const PigSolution *solution) {
    const double along = solution->next_sum > 0 ? (double)solution->next_sum / solution->goal : 0;
    return along < 1 ? along * along / 2 : 1 - (2 - along) * (2 - along) / 2;
}

bool pl_pig_solve(PigSolution *solution, const PigKernel *kernel, const ParlorWatch *watch) {
    for (; solution->next_sum <= 2 * solution->goal; solution->next_sum++) {
        if (!parlor_keep_going(watch, progress(solution))) {
            return false;
        }
        kernel->sweep(solution, solution->next_sum);
        pl_pig_solution_pad(solution, solution->next_sum);
    }
    return true;
}

/* Far ahead or behind at a large goal, the two moves are this close, and rounding would choose. */
static const double TIE = 1e-12;

static bool keep_pace_holds(const PigOptimalTurn *optimal, int total) {
    const int goal = optimal->solution->goal;
    return pl_pig_keep_pace_holds(goal, goal - optimal->need, goal - optimal->rival_need, total);
}

static double hold_value(const PigOptimalTurn *optimal, int total) {
    return pig_waiting(optimal->solution, pl_max(optimal->need - total, 0), optimal->rival_need);
}

static double wiped_value(const PigOptimalTurn *optimal) {
    const PigSolution *solution = optimal->solution;
    return optimal->odds->wipes > 0 ? pig_waiting(solution, solution->goal, optimal->rival_need)
                                    : 0;
}

/* The turn total from which the mover holds, tied or not. */
static int find_depth(const PigOptimalTurn *optimal) {
    const PigSolution *solution = optimal->solution;
    int depth =
        solution->depth[pig_cell(solution, optimal->need + optimal->rival_need, optimal->need)];
    while (depth < optimal->need && !keep_pace_holds(optimal, depth)) {
        depth++;
    }
    return pl_min(depth, optimal->need);
}

void pl_pig_optimal_update(PigOptimalTurn *optimal, int need, int rival_need) {
    if (optimal->need == need && optimal->rival_need == rival_need) {
        return;
    }
    optimal->need = need;
    optimal->rival_need = rival_need;
    optimal->depth = find_depth(optimal);

    const PigOdds *odds = optimal->odds;
    const double busted = hold_value(optimal, 0);
    const double wiped = wiped_value(optimal);
    double values[PIG_MAX_GOAL + PIG_MOST_GAIN]; /* by turn total */
    for (int total = optimal->depth; total < optimal->depth + odds->most_gain; total++) {
        values[total] = hold_value(optimal, total);
    }
    for (int total = optimal->depth - 1; total >= 0; total--) {
        const double roll = pig_roll_value(odds, &values[total], busted, wiped);
        const double hold = hold_value(optimal, total);
        const bool tied = fabs(roll - hold) < TIE;
        const bool holds = total > 0 && (tied ? keep_pace_holds(optimal, total) : hold > roll);
        optimal->choices[total] = (PigChoice){roll, hold, holds};
        values[total] = holds ? hold : roll;
    }
}

PigChoice pl_pig_optimal_choice(const PigOptimalTurn *optimal, int total) {
    if (total < optimal->depth) {
        return optimal->choices[total];
    }
    double holds[PIG_MOST_GAIN + 1] = {0};
    for (int gain = 0; gain <= optimal->odds->most_gain; gain++) {
        holds[gain] = hold_value(optimal, total + gain);
    }
    const double roll =
        pig_roll_value(optimal->odds, holds, hold_value(optimal, 0), wiped_value(optimal));
    return (PigChoice){roll, holds[0], true};
}
