/* Times the two-player solver beside plain value iteration: CPU time, the best of several runs. */
#include "games/pig/solver.h"
#include "support/check.h"
#include "support/value_iteration.h"

#include <stdio.h>
#include <sys/resource.h>
#include <time.h>

enum { GOAL = 101, BUST = 6 };

static double cpu_ms(void) {
    struct timespec now;
    clock_gettime(CLOCK_PROCESS_CPUTIME_ID, &now);
    return (double)now.tv_sec * 1e3 + (double)now.tv_nsec / 1e6;
}

static double peak_megabytes(void) {
    struct rusage usage;
    getrusage(RUSAGE_SELF, &usage);
#ifdef __APPLE__
    return (double)usage.ru_maxrss / 1e6;
#else
    return (double)usage.ru_maxrss * 1024 / 1e6;
#endif
}

static double time_solver(int goal, PigKernel *kernel, int runs) {
    double best = INFINITY;
    for (int run = 0; run < runs; run++) {
        const double start = cpu_ms();
        PigSolution *solution = pl_pig_solution_new(goal, &(PigOdds){.bust_face = BUST});
        require(solution != NULL && pl_pig_solve(solution, kernel, NULL), "The solver failed.");
        pl_pig_solution_free(solution);
        best = fmin(best, cpu_ms() - start);
    }
    return best;
}

static double time_iteration(TotalOrder order) {
    const double start = cpu_ms();
    IteratedPig pig = iterate_pig(GOAL, BUST, order);
    iterated_pig_free(&pig);
    return cpu_ms() - start;
}

/* Asks about rising turn totals until the advice is to hold. Returns the number of questions. */
static int ask_turn(ParlorAdvisor *advisor, ParlorState *state) {
    const ParlorInquiry inquiry = {.detail = PARLOR_ALL_BEST};
    ParlorAdvice advice;
    Pig *pig = mutable_pig(state);
    pig->turn_total = 0;
    do {
        pig->turn_total++;
        require(parlor_advise(advisor, state, &inquiry, &advice, NULL) == PARLOR_OK, "No advice.");
    } while (advice.count == 2 && advice.moves[PIG_ROLL_INDEX].best);
    return pig->turn_total;
}

/* What an exact ranking asks of `expert`: its turn at every pair of scores. */
static void report_questions(int goal, int runs) {
    ParlorRules rules = parlor_rules(&parlor_pig);
    ParlorState state;
    require(parlor_rules_set(&rules, "goal", goal, NULL) &&
                parlor_start(&rules, NULL, &state, NULL),
            "The rules were refused.");
    ParlorAdvisor *advisor = parlor_advisor_new(&rules, NULL);
    require(advisor != NULL, "No memory for an advisor.");
    ask_turn(advisor, &state);
    double best = INFINITY;
    long questions = 0;
    for (int run = 0; run < runs; run++) {
        const double start = cpu_ms();
        questions = 0;
        for (int pair = 0; pair < goal * goal; pair++) {
            mutable_pig(&state)->scores[0] = pair / goal;
            mutable_pig(&state)->scores[1] = pair % goal;
            questions += ask_turn(advisor, &state);
        }
        best = fmin(best, cpu_ms() - start);
    }
    printf("  goal %4d: %8ld questions in %7.1f ms, %.0f ns each\n", goal, questions, best,
           best * 1e6 / (double)questions);
    parlor_advisor_free(advisor);
}

static const char *const kernel_names[] = {"portable", "avx2"};

/* The contenders take turns, so that a slow spell of the machine falls on them all. */
static void report_speedups(PigKernel *const kernels[], int count) {
    double rising = INFINITY;
    double falling = INFINITY;
    double solver[] = {INFINITY, INFINITY};
    for (int round = 0; round < 7; round++) {
        rising = fmin(rising, time_iteration(TOTALS_RISING));
        falling = fmin(falling, time_iteration(TOTALS_FALLING));
        for (int i = 0; i < count; i++) {
            solver[i] = fmin(solver[i], time_solver(GOAL, kernels[i], 100));
        }
    }
    printf("Goal %d\n  value iteration: %.0f ms with totals rising, %.0f ms falling\n", GOAL,
           rising, falling);
    for (int i = 0; i < count; i++) {
        printf("  %-8s %.3f ms: %.0f and %.0f times as fast\n", kernel_names[i], solver[i],
               rising / solver[i], falling / solver[i]);
    }
}

int main(void) {
    PigKernel *const kernels[] = {pl_pig_portable_kernel(), pl_pig_avx2_kernel()};
    const int count = kernels[1] != NULL ? 2 : 1;

    /* This comes first, before value iteration raises the peak. */
    printf("Goal %d\n", PIG_MAX_GOAL);
    for (int i = 0; i < count; i++) {
        printf("  %-8s %.0f ms\n", kernel_names[i], time_solver(PIG_MAX_GOAL, kernels[i], 7));
    }
    printf("  peak memory of the process: %.1f MB\n", peak_megabytes());

    report_speedups(kernels, count);

    printf("Advice for every turn\n");
    report_questions(GOAL, 50);
    report_questions(PIG_MAX_GOAL, 3);
    return 0;
}
