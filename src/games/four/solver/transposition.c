#include "games/four/solver/transposition.h"

#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>

enum { LARGE_PAGE = 2 << 20, NODES_PER_BUCKET = 2 };

bool pl_four_table_init(FourTable *table, int most_bucket_bits) {
    const size_t size = sizeof(FourBucket) << most_bucket_bits;
    void *memory = NULL;
    if (posix_memalign(&memory, LARGE_PAGE, size) != 0) {
        return false;
    }
#ifdef MADV_HUGEPAGE
    /* With small pages, nearly every look-up would miss the address cache too. */
    madvise(memory, size, MADV_HUGEPAGE);
#endif
    *table = (FourTable){.buckets = memory, .most_bucket_bits = most_bucket_bits};
    pl_four_table_clear(table);
    return true;
}

void pl_four_table_free(FourTable *table) {
    free(table->buckets);
    table->buckets = NULL;
}

void pl_four_table_clear(FourTable *table) {
    table->bucket_bits = FOUR_FEWEST_BUCKET_BITS;
    table->nodes = 0;
    memset(table->buckets, 0, sizeof(FourBucket) << table->bucket_bits);
}

/* Splits each bucket in two by the next bit of the hash. Going backwards, it overwrites only
 * buckets that it has split. */
static void double_table(FourTable *table) {
    const int next_bit = 63 - table->bucket_bits + ENTRY_HASH_SHIFT;
    for (size_t index = (size_t)1 << table->bucket_bits; index-- > 0;) {
        for (int i = 0; i < FOUR_BUCKET_ENTRIES; i++) {
            const uint64_t entry = four_entry_at(&table->buckets[index], i);
            FourBucket *halves = &table->buckets[2 * index];
            const uint64_t half = entry >> next_bit & 1;
            atomic_store_explicit(&halves[half].entries[i], entry, memory_order_relaxed);
            atomic_store_explicit(&halves[!half].entries[i], 0, memory_order_relaxed);
        }
    }
    table->bucket_bits++;
}

void pl_four_table_make_room(FourTable *table, uint64_t nodes) {
    while (table->bucket_bits < table->most_bucket_bits && nodes > (uint64_t)NODES_PER_BUCKET
                                                                       << table->bucket_bits) {
        double_table(table);
    }
}

void pl_four_table_age(FourTable *table) {
    const size_t count = (size_t)1 << table->bucket_bits;
    if (table->nodes < 2 * count * FOUR_BUCKET_ENTRIES) {
        return;
    }
    for (size_t index = 0; index < count; index++) {
        for (int i = 0; i < FOUR_BUCKET_ENTRIES; i++) {
            const uint64_t entry = four_entry_at(&table->buckets[index], i);
            const uint64_t half_cost = ((entry >> ENTRY_COST_SHIFT & ENTRY_MOST_COST) + 1) / 2;
            atomic_store_explicit(&table->buckets[index].entries[i],
                                  entry - (half_cost << ENTRY_COST_SHIFT), memory_order_relaxed);
        }
    }
    table->nodes = 0;
}
