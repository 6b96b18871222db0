/* A counter-based generator: the nth number of a stream is computed, not stepped to, so undo,
 * resuming and threads all see the same numbers. */
#ifndef PARLOR_BASE_RANDOM_H
#define PARLOR_BASE_RANDOM_H

#include <stdint.h>
#include <string.h>

/* The nth number of `stream`, by SplitMix64 (Steele, Lea and Flood, 2014). A result can name a
 * new, independent stream. Saved games depend on these exact values. */
static inline uint64_t pl_random(uint64_t stream, uint64_t n) {
    uint64_t bits = stream + (n + 1) * 0x9e3779b97f4a7c15U;
    bits = (bits ^ (bits >> 30)) * 0xbf58476d1ce4e5b9U;
    bits = (bits ^ (bits >> 27)) * 0x94d049bb133111ebU;
    return bits ^ (bits >> 31);
}

/* The one hash: it mixes each byte into `hash` with pl_random(). Stored keys and a contest's dice
 * depend on these exact values. */
static inline uint64_t pl_hash(uint64_t hash, const void *bytes, size_t size) {
    for (size_t i = 0; i < size; i++) {
        hash = pl_random(hash, ((const unsigned char *)bytes)[i]);
    }
    return hash;
}

/* Hashes the terminator too, so that texts in a row cannot run together. */
static inline uint64_t pl_hash_text(uint64_t hash, const char *text) {
    return pl_hash(hash, text, strlen(text) + 1);
}

/* A quick form for keys that stay in memory, which mixes fully only once. It depends on the
 * machine's byte order. `size` must be a multiple of eight. */
static inline uint64_t pl_hash_words(const void *words, size_t size) {
    uint64_t hash = 0;
    for (size_t at = 0; at < size; at += sizeof hash) {
        uint64_t word = 0;
        memcpy(&word, (const char *)words + at, sizeof word);
        hash = (hash << 5 | hash >> 59) * 0x517cc1b727220a95U + word;
    }
    return pl_random(hash, 0);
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
