/* Two-player Pig by plain value iteration. It shares nothing with the solver, so it serves both
 * as the check on its answers and as the baseline for its speed. */
#ifndef TESTS_SUPPORT_VALUE_ITERATION_H
#define TESTS_SUPPORT_VALUE_ITERATION_H

typedef struct IteratedPig {
    int goal;
    int bust;
    double *values; /* the mover's, by own score, rival's score and turn total */
} IteratedPig;

/* The order in which a sweep visits turn totals. Rising is the textbook's three nested loops.
 * Falling carries news from the goal to the start of the turn in one sweep, so it needs fewer. */
typedef enum TotalOrder { TOTALS_RISING, TOTALS_FALLING } TotalOrder;

/* Sweeps each sum of scores, the highest first, until no value moves by more than 1e-13. */
IteratedPig iterate_pig(int goal, int bust, TotalOrder order);
void iterated_pig_free(IteratedPig *pig);

/* The mover's chance after each move. */
double iterated_roll(const IteratedPig *pig, int own, int rival, int total);
double iterated_hold(const IteratedPig *pig, int own, int rival, int total);

#endif
