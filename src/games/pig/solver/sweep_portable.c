/* The sweep in plain C, one position at a time. */
#include "games/pig/solver/solver.h"

#include <math.h>

#ifdef __GNUC__
#define LANES_INLINE static inline __attribute__((always_inline))
#else
#define LANES_INLINE static inline
#endif

typedef double Lanes;
enum { LANE_COUNT = 1 };

LANES_INLINE Lanes lanes_of(double value) {
    return value;
}

LANES_INLINE Lanes lanes_load(const double *values) {
    return *values;
}

LANES_INLINE void lanes_store(double *values, Lanes lanes) {
    *values = lanes;
}

LANES_INLINE Lanes lanes_min(Lanes a, Lanes b) {
    return a < b ? a : b;
}

LANES_INLINE Lanes lanes_max(Lanes a, Lanes b) {
    return a > b ? a : b;
}

LANES_INLINE Lanes lanes_abs(Lanes a) {
    return fabs(a);
}

LANES_INLINE Lanes lanes_if_above(Lanes a, Lanes b, Lanes then) {
    return a > b ? then : 0;
}

LANES_INLINE bool lanes_any_above(Lanes a, Lanes b) {
    return a > b;
}

LANES_INLINE Lanes lanes_reversed(Lanes a) {
    return a;
}

#include "games/pig/solver/sweep.h"

const PigPath *pl_pig_portable_path(void) {
    static const PigPath path = {"portable", sweep};
    return &path;
}
