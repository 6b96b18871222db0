/* Measuring, for the benchmarks. No test depends on a time. */
#ifndef TESTS_SUPPORT_MEASURE_H
#define TESTS_SUPPORT_MEASURE_H

#include "support/pty.h"

/* Sorts `samples`, and returns the one this fraction of the way up. */
double percentile(double samples[], int count, double fraction);

/* Seconds from starting `program` on a fresh 80x24 terminal until it has written `text`. */
double time_first_screen(const char *program, const char *text);

typedef struct Response {
    double seconds; /* from the key to the last byte of the answer */
    double bytes;
} Response;

Response time_key(Pty *pty, const char *keys);

#endif
