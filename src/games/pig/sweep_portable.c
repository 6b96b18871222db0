/* The sweep in plain C, one position at a time. */
#include "games/pig/solver.h"

#include <math.h>

#define LANES_INLINE static inline __attribute__((always_inline))

typedef double ScalarLanes;
enum { LANE_COUNT = 1 };

LANES_INLINE ScalarLanes lanes_of(double value) {
    return value;
}

LANES_INLINE ScalarLanes lanes_load(const double *values) {
    return *values;
}

LANES_INLINE void lanes_store(double *values, ScalarLanes lanes) {
    *values = lanes;
}

LANES_INLINE ScalarLanes lanes_min(ScalarLanes a, ScalarLanes b) {
    return a < b ? a : b;
}

LANES_INLINE ScalarLanes lanes_max(ScalarLanes a, ScalarLanes b) {
    return a > b ? a : b;
}

LANES_INLINE ScalarLanes lanes_abs(ScalarLanes a) {
    return fabs(a);
}

LANES_INLINE ScalarLanes lanes_if_above(ScalarLanes a, ScalarLanes b, ScalarLanes then) {
    return a > b ? then : 0;
}

LANES_INLINE bool lanes_any_above(ScalarLanes a, ScalarLanes b) {
    return a > b;
}

LANES_INLINE ScalarLanes lanes_reversed(ScalarLanes a) {
    return a;
}

#define Lanes ScalarLanes
#include "games/pig/sweep.h"

PigKernel *pl_pig_portable_kernel(void) {
    return sweep;
}
