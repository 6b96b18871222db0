/* The transposition table: what is known of positions searched before. An entry holds the whole
 * position, not a hash of it, so two positions are never confused. The table grows a bucket at a
 * time (linear hashing): a small search touches little memory, and a large one never pauses to
 * rehash. */
#include "base/random.h"
#include "base/support.h"
#include "games/tictactoe/solver/solver.h"

#include <stdlib.h>

enum { BUCKET_ENTRIES = 4, SEGMENT_BUCKETS = 256, GROWTH_LOAD = 2 /* entries a bucket */ };

typedef struct TranspositionBucket {
    TranspositionEntry entries[BUCKET_ENTRIES]; /* those in use come first */
} TranspositionBucket;

struct BucketSegment {
    TranspositionBucket buckets[SEGMENT_BUCKETS];
};

static TranspositionBucket *bucket_at(const TranspositionTable *transpositions, size_t index) {
    return &transpositions->segments[index / SEGMENT_BUCKETS]->buckets[index % SEGMENT_BUCKETS];
}

static size_t index_of(const TranspositionTable *transpositions, const PositionKey *key) {
    const size_t index =
        (size_t)pl_random(pl_random(key->closed[0], 0), key->closed[1]) & transpositions->mask;
    return index < transpositions->bucket_count ? index : index & transpositions->mask >> 1;
}

static bool add_segment(TranspositionTable *transpositions) {
    BucketSegment *segment = malloc(sizeof *segment);
    if (segment == NULL || !PL_APPEND(transpositions->segments, transpositions->segment_count,
                                      transpositions->segment_capacity, segment, NULL)) {
        free(segment);
        return false;
    }
    /* cppcheck-suppress memleak ; PL_APPEND has stored it */
    return true;
}

/* Adds an empty bucket at the end. Returns NULL when memory runs out. */
static TranspositionBucket *add_bucket(TranspositionTable *transpositions) {
    if (transpositions->bucket_count == transpositions->segment_count * SEGMENT_BUCKETS &&
        !add_segment(transpositions)) {
        transpositions->out_of_memory = true;
        return NULL;
    }
    if (transpositions->bucket_count > transpositions->mask) {
        transpositions->mask = transpositions->mask * 2 + 1;
    }
    TranspositionBucket *bucket = bucket_at(transpositions, transpositions->bucket_count++);
    *bucket = (TranspositionBucket){0};
    return bucket;
}

/* Adds a bucket, and moves into it the entries that now hash to it. */
static void grow(TranspositionTable *transpositions) {
    const size_t index = transpositions->bucket_count;
    TranspositionBucket *added = add_bucket(transpositions);
    if (added == NULL) {
        return;
    }
    TranspositionBucket *shared = bucket_at(transpositions, index & transpositions->mask >> 1);
    const TranspositionBucket before = *shared;
    *shared = (TranspositionBucket){0};
    TranspositionEntry *moved = added->entries;
    TranspositionEntry *kept = shared->entries;
    for (int i = 0; i < BUCKET_ENTRIES && before.entries[i].cost != 0; i++) {
        if (index_of(transpositions, &before.entries[i].key) == index) {
            *moved++ = before.entries[i];
        } else {
            *kept++ = before.entries[i];
        }
    }
}

bool pl_transposition_reset(TranspositionTable *transpositions, size_t byte_limit) {
    transpositions->bucket_limit = byte_limit / sizeof(TranspositionBucket);
    transpositions->bucket_count = transpositions->mask = transpositions->entry_count = 0;
    transpositions->out_of_memory = false;
    return add_bucket(transpositions) != NULL;
}

void pl_transposition_free(TranspositionTable *transpositions) {
    for (size_t i = 0; i < transpositions->segment_count; i++) {
        free(transpositions->segments[i]);
    }
    free(transpositions->segments);
    *transpositions = (TranspositionTable){0};
}

static bool matches(const TranspositionEntry *entry, const PositionKey *key) {
    return entry->key.closed[0] == key->closed[0] && entry->key.closed[1] == key->closed[1];
}

const TranspositionEntry *pl_transposition_lookup(const TranspositionTable *transpositions,
                                                  const PositionKey *key) {
    const TranspositionEntry *entries =
        bucket_at(transpositions, index_of(transpositions, key))->entries;
    for (int i = 0; i < BUCKET_ENTRIES && entries[i].cost != 0; i++) {
        if (matches(&entries[i], key)) {
            return &entries[i];
        }
    }
    return NULL;
}

TranspositionEntry *pl_transposition_store(TranspositionTable *transpositions,
                                           const PositionKey *key, uint64_t nodes) {
    if (transpositions->entry_count >= transpositions->bucket_count * GROWTH_LOAD &&
        transpositions->bucket_count < transpositions->bucket_limit &&
        !transpositions->out_of_memory) {
        grow(transpositions);
    }
    const uint8_t cost = (uint8_t)(64 - __builtin_clzll(nodes | 1));
    TranspositionEntry *entries = bucket_at(transpositions, index_of(transpositions, key))->entries;
    TranspositionEntry *cheapest = entries;
    for (TranspositionEntry *entry = entries; entry < entries + BUCKET_ENTRIES; entry++) {
        if (entry->cost != 0 && matches(entry, key)) {
            entry->cost = (uint8_t)pl_max(entry->cost, cost);
            return entry;
        }
        cheapest = entry->cost < cheapest->cost ? entry : cheapest;
    }
    transpositions->entry_count += cheapest->cost == 0;
    *cheapest = (TranspositionEntry){.key = *key, .cost = cost};
    return cheapest;
}

enum {
    NO_MIRROR = -1,
    /* Mirror images share an entry while at most so many squares are out of play. Later, they
       seldom both occur, and looking for them costs more than it saves. */
    OPENING_SQUARES = 8
};

/* A position is stored under the key of its image in `mirror`. */
typedef struct CanonicalKey {
    PositionKey key;
    int mirror;
} CanonicalKey;

static CanonicalKey canonical_key(const BoardGeometry *geometry, const SearchPosition *position) {
    const PositionKey own = {{geometry->squares & ~position_open(position, ATTACKER),
                              geometry->squares & ~position_open(position, DEFENDER)}};
    CanonicalKey least = {own, NO_MIRROR};
    if (squares_count(geometry->squares & ~position->empty) > OPENING_SQUARES) {
        return least;
    }
    for (int mirror = 0; mirror < geometry->mirror_count; mirror++) {
        const PositionKey image = {{pl_geometry_reflect(geometry, mirror, own.closed[ATTACKER]),
                                    pl_geometry_reflect(geometry, mirror, own.closed[DEFENDER])}};
        const ProofSide first_to_differ =
            image.closed[ATTACKER] != least.key.closed[ATTACKER] ? ATTACKER : DEFENDER;
        if (image.closed[first_to_differ] < least.key.closed[first_to_differ]) {
            least = (CanonicalKey){image, mirror};
        }
    }
    return least;
}

static Proof reflect(const BoardGeometry *geometry, int mirror, Proof proof) {
    proof.zone = pl_geometry_reflect(geometry, mirror, proof.zone);
    proof.move = geometry->mirrors[mirror][proof.move];
    return proof;
}

static Proof read_entry(const TranspositionEntry *entry, ProofGoal goal) {
    if (entry->won_in != 0 && entry->won_in <= goal.moves) {
        return proof_won(entry->won_in, entry->move);
    }
    const bool no_win_by_threats =
        entry->threat_moves >= goal.moves && entry->threat_quiet >= goal.quiet;
    if (entry->safe_for >= goal.moves || no_win_by_threats) {
        return proof_no_win(entry->zone);
    }
    if (goal.width != 0 && entry->safe_width >= goal.width) {
        return (Proof){.status = NO_WIN, .zone = entry->zone, .partial = true};
    }
    return proof_undecided();
}

static void write_entry(TranspositionEntry *entry, ProofGoal goal, Proof proof) {
    if (proof.status == WON) {
        entry->won_in = proof.length;
        entry->move = proof.move;
    } else if (proof.partial) {
        entry->safe_width = (uint8_t)goal.width;
        entry->zone = proof.zone;
    } else if (goal.quiet == UNLIMITED) {
        entry->safe_for = (uint8_t)goal.moves;
        entry->zone = proof.zone;
    } else {
        entry->threat_moves = (uint8_t)goal.moves;
        entry->threat_quiet = (uint8_t)goal.quiet;
    }
}

Proof pl_proof_lookup(const TranspositionTable *transpositions, const BoardGeometry *geometry,
                      const SearchPosition *position, ProofGoal goal) {
    const CanonicalKey canonical = canonical_key(geometry, position);
    const TranspositionEntry *entry = pl_transposition_lookup(transpositions, &canonical.key);
    if (entry == NULL) {
        return proof_undecided();
    }
    const Proof proof = read_entry(entry, goal);
    return canonical.mirror == NO_MIRROR
               ? proof
               : reflect(geometry, geometry->inverses[canonical.mirror], proof);
}

void pl_proof_store(TranspositionTable *transpositions, const BoardGeometry *geometry,
                    const SearchPosition *position, ProofGoal goal, Proof proof, uint64_t nodes) {
    const CanonicalKey canonical = canonical_key(geometry, position);
    write_entry(pl_transposition_store(transpositions, &canonical.key, nodes), goal,
                canonical.mirror == NO_MIRROR ? proof : reflect(geometry, canonical.mirror, proof));
}
