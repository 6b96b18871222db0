/* The transposition table: what is known of positions searched before. An entry holds the whole
 * position, not a hash of it, so two positions are never confused. The table grows a bucket at a
 * time (linear hashing): a small search touches little memory, and a large one never pauses to
 * rehash. */
#ifndef PARLOR_GAMES_TICTACTOE_SOLVER_TRANSPOSITION_H
#define PARLOR_GAMES_TICTACTOE_SOLVER_TRANSPOSITION_H

#include "games/tictactoe/solver/position.h"

/* The terms on which the attacker must win. Here and below, numbers of moves are the attacker's. */
typedef struct ProofGoal {
    int moves; /* or UNLIMITED */
    /* How many of those may be quiet, threatening no win by force. Unless this is UNLIMITED, NO_WIN
     * means only that no such win exists. */
    int quiet;
    /* If not zero, only so many attacks are tried at each turn. The others must be UNLIMITED. */
    int width;
} ProofGoal;

typedef enum ProofStatus { UNDECIDED, WON, NO_WIN } ProofStatus;

typedef struct Proof {
    /* For NO_WIN with an UNLIMITED goal: the defence would hold even if the attacker were given
     * every empty square outside this zone. */
    Squares zone;
    ProofStatus status;
    uint8_t length; /* when won: in at most so many moves */
    uint8_t move;   /* when won with the attacker to move: the first of them */
    bool partial;   /* for NO_WIN: the width left attacks untried, so nothing is proved */
} Proof;

static inline Proof proof_won(int length, int move) {
    return (Proof){.status = WON, .length = (uint8_t)length, .move = (uint8_t)move};
}

static inline Proof proof_no_win(Squares zone) {
    return (Proof){.status = NO_WIN, .zone = zone};
}

static inline Proof proof_undecided(void) {
    return (Proof){.status = UNDECIDED};
}

typedef struct PositionKey {
    Squares closed[2]; /* by side: the squares that it neither has nor may take */
} PositionKey;

/* About a position with the attacker to move. */
typedef struct TranspositionEntry {
    PositionKey key;
    Squares zone;         /* of the defence, once the position is safe for ever */
    uint8_t won_in;       /* there is a win in at most so many; zero if none is known */
    uint8_t move;         /* the first move of that win */
    uint8_t safe_for;     /* there is no win in so many */
    uint8_t threat_moves; /* there is no win in so many, */
    uint8_t threat_quiet; /* of which only so many are quiet */
    uint8_t safe_width;   /* a search of this width finds no win */
    uint8_t cost;         /* bits in the number of nodes searched; zero marks a free entry */
} TranspositionEntry;

typedef struct BucketSegment BucketSegment;

/* Zero is an empty transposition table that has no memory yet. */
typedef struct TranspositionTable {
    BucketSegment **segments;
    size_t segment_count;
    size_t segment_capacity;
    size_t bucket_count;
    size_t bucket_limit;
    size_t mask; /* one less than the power of two at or above bucket_count */
    size_t entry_count;
    bool out_of_memory; /* memory ran out before the limit */
} TranspositionTable;

/* Removes every entry, in constant time, and sets a limit. Returns false when memory runs out. */
bool pl_transposition_reset(TranspositionTable *transpositions, size_t byte_limit);
void pl_transposition_free(TranspositionTable *transpositions);

/* The entry for `key`, or NULL. It is valid until the next pl_transposition_store(). */
const TranspositionEntry *pl_transposition_lookup(const TranspositionTable *transpositions,
                                                  const PositionKey *key);

/* The entry for `key`, made if need be, perhaps in place of one that cost fewer `nodes`. */
TranspositionEntry *pl_transposition_store(TranspositionTable *transpositions,
                                           const PositionKey *key, uint64_t nodes);

/* These two are for positions with the attacker to move. */

/* The result for `goal`, if it follows from what is stored. Otherwise UNDECIDED. */
Proof pl_proof_lookup(const TranspositionTable *transpositions, const BoardGeometry *geometry,
                      const SearchPosition *position, ProofGoal goal);

/* Stores a result, WON or NO_WIN, that took `nodes` to prove. */
void pl_proof_store(TranspositionTable *transpositions, const BoardGeometry *geometry,
                    const SearchPosition *position, ProofGoal goal, Proof proof, uint64_t nodes);

#endif
