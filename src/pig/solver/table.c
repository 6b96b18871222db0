#include "pig/solver/table.h"

#include <parlor/internal/support.h>

#include <stdlib.h>

static int first_need(int goal, int sum) {
    return pl_max(sum - goal, 0) - PIG_SPARE;
}

static int last_need(int goal, int sum) {
    return pl_min(sum, goal) + PIG_BATCH;
}

PigTable *pl_pig_table_new(int goal, int bust) {
    PigTable *table = malloc(sizeof *table);
    if (table == NULL) {
        return NULL;
    }
    table->goal = goal;
    table->bust = bust;
    table->next_sum = -PIG_SPARE;
    int cells = 0;
    for (int sum = -PIG_SPARE; sum <= 2 * goal; sum++) {
        table->origins[PIG_SPARE + sum] = cells - first_need(goal, sum);
        cells += last_need(goal, sum) - first_need(goal, sum) + 1;
    }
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

void pl_pig_table_clear(PigTable *table, int sum) {
    const int origin = pig_cell(table, sum, 0);
    const int last = last_need(table->goal, sum);
    for (int need = first_need(table->goal, sum); need <= last; need++) {
        table->waiting[origin + need] = need <= 0;
        table->depth[origin + need] = 0;
    }
}
