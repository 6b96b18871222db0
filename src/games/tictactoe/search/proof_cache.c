#include "games/tictactoe/search/proof_cache.h"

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

static Proof read_entry(const TranspositionEntry *entry, SearchLimits limits) {
    if (entry->won_in != 0 && entry->won_in <= limits.moves) {
        return proof_won(entry->won_in, entry->move);
    }
    const bool no_win_by_threats =
        entry->threat_moves >= limits.moves && entry->threat_quiet >= limits.quiet;
    if (entry->safe_for >= limits.moves || no_win_by_threats) {
        return proof_no_win(entry->zone);
    }
    if (limits.width != 0 && entry->safe_width >= limits.width) {
        return (Proof){.status = NO_WIN, .zone = entry->zone, .partial = true};
    }
    return proof_undecided();
}

static void write_entry(TranspositionEntry *entry, SearchLimits limits, Proof proof) {
    if (proof.status == WON) {
        entry->won_in = proof.length;
        entry->move = proof.move;
    } else if (proof.partial) {
        entry->safe_width = (uint8_t)limits.width;
        entry->zone = proof.zone;
    } else if (limits.quiet == UNLIMITED) {
        entry->safe_for = (uint8_t)limits.moves;
        entry->zone = proof.zone;
    } else {
        entry->threat_moves = (uint8_t)limits.moves;
        entry->threat_quiet = (uint8_t)limits.quiet;
    }
}

Proof pl_proof_lookup(const TranspositionTable *transpositions, const BoardGeometry *geometry,
                      const SearchPosition *position, SearchLimits limits) {
    const CanonicalKey canonical = canonical_key(geometry, position);
    const TranspositionEntry *entry = pl_transposition_lookup(transpositions, &canonical.key);
    if (entry == NULL) {
        return proof_undecided();
    }
    const Proof proof = read_entry(entry, limits);
    return canonical.mirror == NO_MIRROR
               ? proof
               : reflect(geometry, geometry->inverses[canonical.mirror], proof);
}

void pl_proof_store(TranspositionTable *transpositions, const BoardGeometry *geometry,
                    const SearchPosition *position, SearchLimits limits, Proof proof,
                    uint64_t nodes) {
    const CanonicalKey canonical = canonical_key(geometry, position);
    write_entry(pl_transposition_store(transpositions, &canonical.key, nodes), limits,
                canonical.mirror == NO_MIRROR ? proof : reflect(geometry, canonical.mirror, proof));
}
