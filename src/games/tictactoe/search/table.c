#include "games/tictactoe/search/table.h"

#include <parlor/internal/random.h>
#include <parlor/internal/support.h>

#include <stdlib.h>

enum { BUCKET_ENTRIES = 4, SEGMENT_BUCKETS = 256, GROWTH_LOAD = 2 /* entries a bucket */ };

typedef struct Bucket {
    Entry entries[BUCKET_ENTRIES]; /* those in use come first */
} Bucket;

struct Segment {
    Bucket buckets[SEGMENT_BUCKETS];
};

static Bucket *bucket_at(const Table *table, size_t index) {
    return &table->segments[index / SEGMENT_BUCKETS]->buckets[index % SEGMENT_BUCKETS];
}

static size_t index_of(const Table *table, const Key *key) {
    const size_t index =
        (size_t)pl_random(pl_random(key->closed[0], 0), key->closed[1]) & table->mask;
    return index < table->bucket_count ? index : index & table->mask >> 1;
}

static bool add_segment(Table *table) {
    Segment **segments = pl_grow(table->segments, &table->segment_capacity,
                                 table->segment_count + 1, sizeof(Segment *));
    if (segments == NULL) {
        return false;
    }
    table->segments = segments;
    segments[table->segment_count] = malloc(sizeof(Segment));
    if (segments[table->segment_count] == NULL) {
        return false;
    }
    table->segment_count++;
    return true;
}

/* Adds an empty bucket at the end. Returns NULL when memory runs out. */
static Bucket *add_bucket(Table *table) {
    if (table->bucket_count == table->segment_count * SEGMENT_BUCKETS && !add_segment(table)) {
        table->starved = true;
        return NULL;
    }
    if (table->bucket_count > table->mask) {
        table->mask = table->mask * 2 + 1;
    }
    Bucket *bucket = bucket_at(table, table->bucket_count++);
    *bucket = (Bucket){0};
    return bucket;
}

/* Adds a bucket, and moves into it its share of the one that has stood in for it. */
static void grow(Table *table) {
    const size_t index = table->bucket_count;
    Bucket *added = add_bucket(table);
    if (added == NULL) {
        return;
    }
    Bucket *shared = bucket_at(table, index & table->mask >> 1);
    const Bucket before = *shared;
    *shared = (Bucket){0};
    Entry *moved = added->entries;
    Entry *kept = shared->entries;
    for (int i = 0; i < BUCKET_ENTRIES && before.entries[i].cost != 0; i++) {
        if (index_of(table, &before.entries[i].key) == index) {
            *moved++ = before.entries[i];
        } else {
            *kept++ = before.entries[i];
        }
    }
}

bool pl_table_reset(Table *table, size_t byte_limit) {
    table->bucket_limit = byte_limit / sizeof(Bucket);
    table->bucket_count = table->mask = table->entry_count = 0;
    table->starved = false;
    return add_bucket(table) != NULL;
}

void pl_table_free(Table *table) {
    for (size_t i = 0; i < table->segment_count; i++) {
        free(table->segments[i]);
    }
    free(table->segments);
    *table = (Table){0};
}

static bool matches(const Entry *entry, const Key *key) {
    return entry->key.closed[0] == key->closed[0] && entry->key.closed[1] == key->closed[1];
}

const Entry *pl_table_find(const Table *table, const Key *key) {
    const Entry *entries = bucket_at(table, index_of(table, key))->entries;
    for (int i = 0; i < BUCKET_ENTRIES && entries[i].cost != 0; i++) {
        if (matches(&entries[i], key)) {
            return &entries[i];
        }
    }
    return NULL;
}

Entry *pl_table_enter(Table *table, const Key *key, uint64_t nodes) {
    if (table->entry_count >= table->bucket_count * GROWTH_LOAD &&
        table->bucket_count < table->bucket_limit && !table->starved) {
        grow(table);
    }
    const uint8_t cost = (uint8_t)(64 - __builtin_clzll(nodes | 1));
    Entry *entries = bucket_at(table, index_of(table, key))->entries;
    Entry *cheapest = entries;
    for (Entry *entry = entries; entry < entries + BUCKET_ENTRIES; entry++) {
        if (entry->cost != 0 && matches(entry, key)) {
            entry->cost = (uint8_t)pl_max(entry->cost, cost);
            return entry;
        }
        cheapest = entry->cost < cheapest->cost ? entry : cheapest;
    }
    table->entry_count += cheapest->cost == 0;
    *cheapest = (Entry){.key = *key, .cost = cost};
    return cheapest;
}
