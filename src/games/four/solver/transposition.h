/* Remembers bounds on the scores of positions. Threads may share it without a lock, as each entry
 * is one word. It starts small enough for the processor's cache, and doubles as it fills.
 *
 * Positions are told apart by a 64-bit hash. In the full table, one look-up in 2^41 finds another
 * position's entry. */
#ifndef PARLOR_GAMES_FOUR_SOLVER_TRANSPOSITION_H
#define PARLOR_GAMES_FOUR_SOLVER_TRANSPOSITION_H

#include <stdatomic.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum {
    FOUR_BUCKET_ENTRIES = 4,
    FOUR_FEWEST_BUCKET_BITS = 16, /* with the bits in an entry, these make up a whole hash */
    FOUR_MOST_BUCKET_BITS = 21,   /* 64 MB */
    FOUR_SCORE_LIMIT = 31
};

/* An entry, from its highest bit: 48 bits of the hash, 4 of cost, 6 for each bound. */
enum { ENTRY_BOUND_BITS = 6, ENTRY_COST_SHIFT = 12, ENTRY_HASH_SHIFT = 16, ENTRY_MOST_COST = 15 };

typedef struct FourBucket {
    _Atomic uint64_t entries[FOUR_BUCKET_ENTRIES];
} FourBucket;

typedef struct FourTranspositionTable {
    FourBucket *buckets;
    int bucket_bits;
    int most_bucket_bits;
    uint64_t nodes; /* searched since it was emptied or aged */
} FourTranspositionTable;

typedef struct FourBounds {
    int low;
    int high;
} FourBounds;

/* An empty table that may grow to 2^most_bucket_bits buckets. Memory is touched only as it grows.
 * Returns false when there is none. */
bool pl_four_transpositions_init(FourTranspositionTable *transpositions, int most_bucket_bits);
void pl_four_transpositions_free(FourTranspositionTable *transpositions);
void pl_four_transpositions_clear(FourTranspositionTable *transpositions);

/* No other thread may be using the table during these two. */

/* Grows until it suits a search of so many nodes. */
void pl_four_transpositions_make_room(FourTranspositionTable *transpositions, uint64_t nodes);
/* Once it has filled, lowers each entry's cost, so that old positions give way to new ones. */
void pl_four_transpositions_age(FourTranspositionTable *transpositions);

static inline FourBucket *four_bucket(const FourTranspositionTable *transpositions, uint64_t hash) {
    return &transpositions->buckets[hash >> (64 - transpositions->bucket_bits)];
}

static inline uint64_t four_entry_at(FourBucket *bucket, int index) {
    return atomic_load_explicit(&bucket->entries[index], memory_order_relaxed);
}

static inline bool four_entry_matches(uint64_t entry, uint64_t hash) {
    return (entry ^ hash << ENTRY_HASH_SHIFT) >> ENTRY_HASH_SHIFT == 0;
}

/* Each bound is kept as its distance from the limit, so an entry of zero says nothing. */
static inline FourBounds four_entry_bounds(uint64_t entry) {
    const int mask = (1 << ENTRY_BOUND_BITS) - 1;
    return (FourBounds){((int)entry & mask) - FOUR_SCORE_LIMIT,
                        FOUR_SCORE_LIMIT - ((int)(entry >> ENTRY_BOUND_BITS) & mask)};
}

/* The entry for `hash`, or zero. */
static inline uint64_t four_entry_find(const FourTranspositionTable *transpositions,
                                       uint64_t hash) {
    FourBucket *bucket = four_bucket(transpositions, hash);
    uint64_t found = 0;
    for (int i = 0; i < FOUR_BUCKET_ENTRIES; i++) {
        const uint64_t entry = four_entry_at(bucket, i);
        found = four_entry_matches(entry, hash) ? entry : found;
    }
    return found;
}

/* Adds bounds that took `nodes` to find. In a full bucket they replace the cheapest. */
static inline void four_entry_store(const FourTranspositionTable *transpositions, uint64_t hash,
                                    FourBounds bounds, uint64_t nodes) {
    FourBucket *bucket = four_bucket(transpositions, hash);
    const int bits = 64 - __builtin_clzll(nodes | 1);
    /* The cost is a logarithm, in finer steps where most entries are. */
    int cost = bits <= 8 ? bits : bits >= 22 ? ENTRY_MOST_COST : 4 + bits / 2;
    int cheapest = INT32_MAX; /* a rank, above the index */
    for (int i = 0; i < FOUR_BUCKET_ENTRIES; i++) {
        const uint64_t entry = four_entry_at(bucket, i);
        const int rank = four_entry_matches(entry, hash)
                             ? 0
                             : 1 + ((int)(entry >> ENTRY_COST_SHIFT) & ENTRY_MOST_COST);
        const int ranked = rank * FOUR_BUCKET_ENTRIES + i;
        cheapest = ranked < cheapest ? ranked : cheapest;
    }
    const int index = cheapest & (FOUR_BUCKET_ENTRIES - 1);
    const uint64_t old = four_entry_at(bucket, index);
    if (four_entry_matches(old, hash)) {
        const FourBounds known = four_entry_bounds(old);
        const int old_cost = (int)(old >> ENTRY_COST_SHIFT) & ENTRY_MOST_COST;
        bounds.low = known.low > bounds.low ? known.low : bounds.low;
        bounds.high = known.high < bounds.high ? known.high : bounds.high;
        cost = old_cost > cost ? old_cost : cost;
    }
    const int facts = cost << ENTRY_COST_SHIFT |
                      (FOUR_SCORE_LIMIT - bounds.high) << ENTRY_BOUND_BITS |
                      (bounds.low + FOUR_SCORE_LIMIT);
    atomic_store_explicit(&bucket->entries[index], hash << ENTRY_HASH_SHIFT | (uint64_t)facts,
                          memory_order_relaxed);
}

#endif
