#include "games/pig/solver/solution.h"

#include "base/support.h"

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
