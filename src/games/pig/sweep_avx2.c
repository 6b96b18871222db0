/* The sweep with AVX2, four positions at a time. */
#include "games/pig/solver.h"

#if defined(__x86_64__) && defined(__GNUC__)

#include <immintrin.h>

#define LANES_INLINE static inline __attribute__((target("avx2"), always_inline))

typedef double Avx2Lanes __attribute__((vector_size(32)));
enum { LANE_COUNT = 4 };

LANES_INLINE Avx2Lanes lanes_of(double value) {
    return _mm256_set1_pd(value);
}

LANES_INLINE Avx2Lanes lanes_load(const double *values) {
    return _mm256_loadu_pd(values);
}

LANES_INLINE void lanes_store(double *values, Avx2Lanes lanes) {
    _mm256_storeu_pd(values, lanes);
}

LANES_INLINE Avx2Lanes lanes_min(Avx2Lanes a, Avx2Lanes b) {
    return _mm256_min_pd(a, b);
}

LANES_INLINE Avx2Lanes lanes_max(Avx2Lanes a, Avx2Lanes b) {
    return _mm256_max_pd(a, b);
}

LANES_INLINE Avx2Lanes lanes_abs(Avx2Lanes a) {
    return _mm256_andnot_pd(lanes_of(-0.0), a);
}

LANES_INLINE Avx2Lanes lanes_if_above(Avx2Lanes a, Avx2Lanes b, Avx2Lanes then) {
    return _mm256_and_pd(_mm256_cmp_pd(a, b, _CMP_GT_OQ), then);
}

LANES_INLINE bool lanes_any_above(Avx2Lanes a, Avx2Lanes b) {
    return _mm256_movemask_pd(_mm256_cmp_pd(a, b, _CMP_GT_OQ)) != 0;
}

LANES_INLINE Avx2Lanes lanes_reversed(Avx2Lanes a) {
    return _mm256_permute4x64_pd(a, _MM_SHUFFLE(0, 1, 2, 3));
}

#define Lanes Avx2Lanes
#include "games/pig/sweep.h"

PigKernel *pl_pig_avx2_kernel(void) {
    return __builtin_cpu_supports("avx2") ? sweep : NULL;
}

#else

PigKernel *pl_pig_avx2_kernel(void) {
    return NULL;
}

#endif
