/* A counter-based generator: the nth number of a stream is computed, not stepped to, so undo,
 * resuming and threads all see the same numbers. */
#ifndef PARLOR_BASE_RANDOM_H
#define PARLOR_BASE_RANDOM_H

#include <stdint.h>

/* The nth number of `stream`, by SplitMix64 (Steele, Lea and Flood, 2014). A result can name a
 * new, independent stream. Saved games depend on these exact values. */
static inline uint64_t pl_random(uint64_t stream, uint64_t n) {
    uint64_t bits = stream + (n + 1) * 0x9e3779b97f4a7c15U;
    bits = (bits ^ (bits >> 30)) * 0xbf58476d1ce4e5b9U;
    bits = (bits ^ (bits >> 27)) * 0x94d049bb133111ebU;
    return bits ^ (bits >> 31);
}

/* Turns random bits into a number below `bound`. The few products that would favour the low
 * numbers are drawn again (Lemire, 2019). */
static inline uint32_t pl_random_below(uint64_t bits, uint32_t bound) {
    uint64_t product = (bits >> 32) * bound;
    while ((uint32_t)product < bound && (uint32_t)product < (0U - bound) % bound) {
        bits = pl_random(bits, 0);
        product = (bits >> 32) * bound;
    }
    return (uint32_t)(product >> 32);
}

/* Turns random bits into a number from 0 up to, but not including, 1. */
static inline double pl_random_unit(uint64_t bits) {
    return (double)(bits >> 11) * 0x1p-53;
}

#endif
