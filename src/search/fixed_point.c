/* Anderson's method, with the latest changes kept orthonormal so that mixing them is a projection.
 */
#include "search/fixed_point.h"

#include "base/support.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

/* Mixing is not proved to settle. Plain repetition is, so it takes over after this many steps. */
enum { MOST_MIXED_STEPS = 400 };

/* A change with less than this share of its length in a new direction is mostly rounding. */
static const double DEPENDENT = 1e-7;

/* A row is an error (image less guess) and then an image, or a change in both. */
struct FixedPoint {
    int size;
    int depth;
    int steps;
    int kept;      /* changes, whose errors are orthonormal */
    double rows[]; /* the last step's, and then the changes */
};

FixedPoint *pl_fixed_point_new(int size, int depth) {
    FixedPoint *search = calloc(1, sizeof *search + sizeof(double) * 2 * size * (depth + 1));
    if (search != NULL) {
        search->size = size;
        search->depth = depth;
    }
    return search;
}

static double *change_at(FixedPoint *search, int index) {
    return &search->rows[2 * search->size * (index + 1)];
}

static double dot(const double a[], const double b[], int size) {
    double sum = 0;
    for (int i = 0; i < size; i++) {
        sum += a[i] * b[i];
    }
    return sum;
}

static void subtract(double from[], double times, const double row[], int size) {
    for (int i = 0; i < size; i++) {
        from[i] -= times * row[i];
    }
}

/* Keeps what is new in the change after the kept ones. If nothing is, it starts afresh. */
static void keep_change(FixedPoint *search) {
    const int size = search->size;
    double *change = change_at(search, search->kept);
    const double whole = sqrt(dot(change, change, size));
    for (int i = 0; i < search->kept; i++) {
        subtract(change, dot(change, change_at(search, i), size), change_at(search, i), 2 * size);
    }
    const double rest = sqrt(dot(change, change, size));
    if (rest <= DEPENDENT * whole) {
        search->kept = 0;
        return;
    }
    for (int i = 0; i < 2 * size; i++) {
        change[i] /= rest;
    }
    search->kept++;
}

double pl_fixed_point_step(FixedPoint *search, double guess[], const double image[]) {
    const int size = search->size;
    if (search->kept == search->depth || search->steps >= MOST_MIXED_STEPS) {
        search->kept = 0;
    }
    double *last = search->rows;
    double *change = change_at(search, search->kept);
    double gap = 0;
    double scale = 1;
    for (int i = 0; i < size; i++) {
        const double error = image[i] - guess[i];
        change[i] = error - last[i];
        change[size + i] = image[i] - last[size + i];
        last[i] = error;
        last[size + i] = image[i];
        gap = pl_max_real(gap, fabs(error));
        scale = pl_max_real(scale, fabs(image[i]));
    }
    if (search->steps > 0 && search->steps < MOST_MIXED_STEPS) {
        keep_change(search);
    }
    search->steps++;
    memcpy(guess, image, (size_t)size * sizeof *guess);
    for (int i = 0; i < search->kept; i++) {
        subtract(guess, dot(last, change_at(search, i), size), change_at(search, i) + size, size);
    }
    return gap / scale;
}
