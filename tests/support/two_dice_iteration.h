/* Two-player Two-Dice Pig by plain value iteration. It shares nothing with the game or its solver,
 * so it serves both as the check on their answers and as the baseline for their speed. */
#ifndef TESTS_SUPPORT_TWO_DICE_ITERATION_H
#define TESTS_SUPPORT_TWO_DICE_ITERATION_H

#include <stdbool.h>

typedef struct IteratedTwoDice {
    int goal;
    bool big;
    double *values; /* the mover's, by own score, rival's score and turn total */
} IteratedTwoDice;

/* Sweeps every position in place, from the highest scores and totals down, until no value moves by
 * more than `settled`. Free `values` afterwards. */
IteratedTwoDice iterate_two_dice(int goal, bool big, double settled);

double iterated_two_dice_value(const IteratedTwoDice *game, int own, int rival, int total);

#endif
