/* A watch that keeps cancelling, for testing that slow work carries on where it stopped. */
#ifndef TESTS_SUPPORT_IMPATIENCE_H
#define TESTS_SUPPORT_IMPATIENCE_H

#include <stdbool.h>

typedef struct Impatience {
    int calls;
    double progress;
} Impatience;

/* Says stop at every tenth call, and fails the test if progress goes back or passes 1. */
bool stop_often(void *context, double progress);

#endif
