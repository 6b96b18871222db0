#include "games/pig/solver/solver.h"

const PigPath *pl_pig_fastest_path(void) {
    const PigPath *avx2 = pl_pig_avx2_path();
    return avx2 != NULL ? avx2 : pl_pig_portable_path();
}

/* The share of the table's square that lies before the next diagonal. */
static double progress(const PigTable *table) {
    const double along = table->next_sum > 0 ? (double)table->next_sum / table->goal : 0;
    return along < 1 ? along * along / 2 : 1 - (2 - along) * (2 - along) / 2;
}

bool pl_pig_solve(PigTable *table, const PigPath *path, const ParlorWatch *watch) {
    for (; table->next_sum <= 2 * table->goal; table->next_sum++) {
        if (!parlor_keep_going(watch, progress(table))) {
            return false;
        }
        path->sweep(table, table->next_sum);
        pl_pig_table_pad(table, table->next_sum);
    }
    return true;
}
