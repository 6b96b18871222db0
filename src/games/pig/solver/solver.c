#include "games/pig/solver/solver.h"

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
