#include "games/pig/solver/table.h"

#include <parlor/internal/support.h>

#include <stdlib.h>

static int first_need(int goal, int sum) {
    return pl_max(sum - goal, 0) - PIG_SPARE;
}

static int last_need(int goal, int sum) {
    return pl_min(sum, goal) + PIG_BATCH;
}

/* Places the diagonals end to end, and returns the number of cells. */
static size_t lay_out(PigTable *table) {
    const int goal = table->goal;
    int next = 0;
    for (int sum = -PIG_SPARE; sum <= 2 * goal; sum++) {
        table->origins[PIG_SPARE + sum] = next - first_need(goal, sum);
        next = pig_cell(table, sum, last_need(goal, sum)) + 1;
    }
    return (size_t)pig_cell(table, 2 * goal, last_need(goal, 2 * goal)) + 1;
}

PigTable *pl_pig_table_new(int goal, int bust) {
    PigTable *table = malloc(sizeof *table);
    if (table == NULL) {
        return NULL;
    }
    table->goal = goal;
    table->bust = bust;
    table->next_sum = -PIG_SPARE;
    const size_t cells = lay_out(table);
    table->waiting = malloc(cells * sizeof *table->waiting);
    table->depth = malloc(cells * sizeof *table->depth);
    if (table->waiting == NULL || table->depth == NULL) {
        pl_pig_table_free(table);
        return NULL;
    }
    return table;
}

void pl_pig_table_free(PigTable *table) {
    if (table != NULL) {
        free(table->waiting);
        free(table->depth);
    }
    free(table);
}

static void pad(PigTable *table, int sum, int first, int last) {
    for (int need = first; need <= last; need++) {
        table->waiting[pig_cell(table, sum, need)] = need <= 0;
        table->depth[pig_cell(table, sum, need)] = 0;
    }
}

void pl_pig_table_pad(PigTable *table, int sum) {
    const int goal = table->goal;
    const int last = last_need(goal, sum);
    const int first_real = pl_max(sum - goal, 1);
    const int last_real = pl_min(sum - 1, goal);
    pad(table, sum, first_need(goal, sum), pl_min(first_real - 1, last));
    pad(table, sum, pl_max(last_real + 1, first_real), last);
}
