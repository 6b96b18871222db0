/* The network's arithmetic, in plain C and with AVX2. The two give the same results. */
#include "games/ultimate/network/network.h"

int32_t pl_ultimate_portable_kernel(const Network *network, const NeuronValues *from,
                                    const RowList *gained, const RowList *lost, int stage,
                                    NeuronValues *sums) {
    NeuronValues sum = *from;
    for (int i = 0; i < gained->count; i++) {
        for (int neuron = 0; neuron < NEURONS; neuron++) {
            sum.of[neuron] = (int16_t)(sum.of[neuron] + network->rows[gained->rows[i]].of[neuron]);
        }
    }
    for (int i = 0; i < lost->count; i++) {
        for (int neuron = 0; neuron < NEURONS; neuron++) {
            sum.of[neuron] = (int16_t)(sum.of[neuron] - network->rows[lost->rows[i]].of[neuron]);
        }
    }
    int32_t output = 0;
    for (int neuron = 0; neuron < NEURONS; neuron++) {
        const int16_t raised = (int16_t)(sum.of[neuron] > 0 ? sum.of[neuron] : 0);
        const int16_t level = (int16_t)(raised < NEURON_FULL ? raised : NEURON_FULL);
        output += (int16_t)(level * network->outputs[stage].of[neuron]) * level;
    }
    *sums = sum;
    return output;
}

#if defined(__x86_64__) && defined(__GNUC__)

#include <immintrin.h>

enum { VECTORS = sizeof(NeuronValues) / sizeof(__m256i), VECTORS_AT_ONCE = 8 };

static const __m256i *vectors_of(const NeuronValues *values) {
    return (const __m256i *)(const void *)values->of;
}

/* It takes as many neurons at once as stay in registers. */
__attribute__((target("avx2"))) static int32_t
avx2_kernel(const Network *network, const NeuronValues *from, const RowList *gained,
            const RowList *lost, int stage, NeuronValues *sums) {
    __m256i outputs = _mm256_setzero_si256();
    for (int first = 0; first < VECTORS; first += VECTORS_AT_ONCE) {
        __m256i sum[VECTORS_AT_ONCE];
        for (int v = 0; v < VECTORS_AT_ONCE; v++) {
            sum[v] = vectors_of(from)[first + v];
        }
        for (int i = 0; i < gained->count; i++) {
            const __m256i *row = vectors_of(&network->rows[gained->rows[i]]) + first;
            for (int v = 0; v < VECTORS_AT_ONCE; v++) {
                sum[v] = _mm256_add_epi16(sum[v], row[v]);
            }
        }
        for (int i = 0; i < lost->count; i++) {
            const __m256i *row = vectors_of(&network->rows[lost->rows[i]]) + first;
            for (int v = 0; v < VECTORS_AT_ONCE; v++) {
                sum[v] = _mm256_sub_epi16(sum[v], row[v]);
            }
        }
        for (int v = 0; v < VECTORS_AT_ONCE; v++) {
            ((__m256i *)(void *)sums->of)[first + v] = sum[v];
            const __m256i level = _mm256_min_epi16(_mm256_max_epi16(sum[v], _mm256_setzero_si256()),
                                                   _mm256_set1_epi16(NEURON_FULL));
            const __m256i weighed =
                _mm256_mullo_epi16(level, vectors_of(&network->outputs[stage])[first + v]);
            outputs = _mm256_add_epi32(outputs, _mm256_madd_epi16(weighed, level));
        }
    }
    __m128i total =
        _mm_add_epi32(_mm256_castsi256_si128(outputs), _mm256_extracti128_si256(outputs, 1));
    total = _mm_add_epi32(total, _mm_srli_si128(total, 8));
    return _mm_cvtsi128_si32(_mm_add_epi32(total, _mm_srli_si128(total, 4)));
}

NetworkKernel *pl_ultimate_fastest_kernel(void) {
    return __builtin_cpu_supports("avx2") ? avx2_kernel : pl_ultimate_portable_kernel;
}

#else

NetworkKernel *pl_ultimate_fastest_kernel(void) {
    return pl_ultimate_portable_kernel;
}

#endif
