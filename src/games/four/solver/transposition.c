/* Allocates, grows and ages the transposition table, whose look-ups are inline in solver.h. It
 * starts small enough for the processor's cache, and doubles as it fills. */
#include "games/four/solver/solver.h"

#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>

enum { LARGE_PAGE = 2 << 20, NODES_PER_BUCKET = 2 };

bool pl_four_transpositions_init(FourTranspositionTable *transpositions, int most_bucket_bits) {
    const size_t size = sizeof(FourBucket) << most_bucket_bits;
    void *memory = NULL;
    if (posix_memalign(&memory, LARGE_PAGE, size) != 0) {
        return false;
    }
#ifdef MADV_HUGEPAGE
    /* With small pages, nearly every look-up would miss the address cache too. */
    madvise(memory, size, MADV_HUGEPAGE);
#endif
    *transpositions =
        (FourTranspositionTable){.buckets = memory, .most_bucket_bits = most_bucket_bits};
    pl_four_transpositions_clear(transpositions);
    return true;
}

void pl_four_transpositions_free(FourTranspositionTable *transpositions) {
    free(transpositions->buckets);
    transpositions->buckets = NULL;
}

void pl_four_transpositions_clear(FourTranspositionTable *transpositions) {
    transpositions->bucket_bits = FOUR_FEWEST_BUCKET_BITS;
    transpositions->nodes = 0;
    memset(transpositions->buckets, 0, sizeof(FourBucket) << transpositions->bucket_bits);
}

/* Splits each bucket in two by the next bit of the hash. Going backwards, it overwrites only
 * buckets that it has split. */
static void double_buckets(FourTranspositionTable *transpositions) {
    const int next_bit = 63 - transpositions->bucket_bits + ENTRY_HASH_SHIFT;
    for (size_t index = (size_t)1 << transpositions->bucket_bits; index-- > 0;) {
        for (int i = 0; i < FOUR_BUCKET_ENTRIES; i++) {
            const uint64_t entry = four_entry_at(&transpositions->buckets[index], i);
            FourBucket *halves = &transpositions->buckets[2 * index];
            const uint64_t half = entry >> next_bit & 1;
            atomic_store_explicit(&halves[half].entries[i], entry, memory_order_relaxed);
            atomic_store_explicit(&halves[!half].entries[i], 0, memory_order_relaxed);
        }
    }
    transpositions->bucket_bits++;
}

bool pl_four_transpositions_need_room(const FourTranspositionTable *transpositions,
                                      uint64_t nodes) {
    return transpositions->bucket_bits < transpositions->most_bucket_bits &&
           nodes > (uint64_t)NODES_PER_BUCKET << transpositions->bucket_bits;
}

void pl_four_transpositions_make_room(FourTranspositionTable *transpositions, uint64_t nodes) {
    while (pl_four_transpositions_need_room(transpositions, nodes)) {
        double_buckets(transpositions);
    }
}

void pl_four_transpositions_age(FourTranspositionTable *transpositions) {
    const size_t count = (size_t)1 << transpositions->bucket_bits;
    if (transpositions->nodes < 2 * count * FOUR_BUCKET_ENTRIES) {
        return;
    }
    for (size_t index = 0; index < count; index++) {
        for (int i = 0; i < FOUR_BUCKET_ENTRIES; i++) {
            const uint64_t entry = four_entry_at(&transpositions->buckets[index], i);
            const uint64_t half_cost = ((entry >> ENTRY_COST_SHIFT & ENTRY_MOST_COST) + 1) / 2;
            atomic_store_explicit(&transpositions->buckets[index].entries[i],
                                  entry - (half_cost << ENTRY_COST_SHIFT), memory_order_relaxed);
        }
    }
    transpositions->nodes = 0;
}
