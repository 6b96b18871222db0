#include "games/pig/solver/optimal.h"

#include <parlor/internal/support.h>

#include <math.h>

/* Far ahead or behind at a large goal, the two moves are this close, and rounding would choose. */
static const double TIE = 1e-12;

static bool keep_pace_holds(const PigColumn *column, int goal, int total) {
    return pl_pig_keep_pace_holds(goal, goal - column->need, goal - column->rival_need, total);
}

static double hold_value(const PigColumn *column, const PigTable *table, int total) {
    return pig_waiting(table, column->need - total, column->rival_need);
}

/* The turn total from which the mover holds, tied or not. */
static int find_depth(const PigColumn *column, const PigTable *table) {
    int depth = table->depth[pig_cell(table, column->need + column->rival_need, column->need)];
    while (depth < column->need && !keep_pace_holds(column, table->goal, depth)) {
        depth++;
    }
    return pl_min(depth, column->need);
}

void pl_pig_column_seek(PigColumn *column, const PigTable *table, int need, int rival_need) {
    if (column->need == need && column->rival_need == rival_need) {
        return;
    }
    column->need = need;
    column->rival_need = rival_need;
    column->depth = find_depth(column, table);

    const double busted = hold_value(column, table, 0);
    double values[PIG_MAX_GOAL + PIG_FACES]; /* by turn total */
    for (int total = column->depth; total < column->depth + PIG_FACES; total++) {
        values[total] = hold_value(column, table, total);
    }
    for (int total = column->depth - 1; total >= 0; total--) {
        const double roll = pig_roll_value(&values[total], busted, table->bust);
        const double hold = hold_value(column, table, total);
        const bool tied = fabs(roll - hold) < TIE;
        const bool holds =
            total > 0 && (tied ? keep_pace_holds(column, table->goal, total) : hold > roll);
        column->choices[total] = (PigChoice){roll, hold, holds};
        values[total] = holds ? hold : roll;
    }
}

PigChoice pl_pig_column_choice(const PigColumn *column, const PigTable *table, int total) {
    if (total < column->depth) {
        return column->choices[total];
    }
    double holds[PIG_FACES + 1];
    for (int face = 0; face <= PIG_FACES; face++) {
        holds[face] = hold_value(column, table, total + face);
    }
    return (PigChoice){pig_roll_value(holds, hold_value(column, table, 0), table->bust), holds[0],
                       true};
}
