/* What is known of positions met before. An entry holds the whole position, not a hash of it, so
 * one position can never answer for another. The table grows a bucket at a time (linear hashing):
 * a small search touches little memory, and a large one never pauses to rehash. */
#ifndef PARLOR_GAMES_TICTACTOE_SEARCH_TABLE_H
#define PARLOR_GAMES_TICTACTOE_SEARCH_TABLE_H

#include "games/tictactoe/board.h"

typedef struct Key {
    Squares closed[2]; /* by side: the squares that it neither has nor may take */
} Key;

/* About a position with the attacker to move. Numbers of moves are the attacker's. */
typedef struct Entry {
    Key key;
    Squares zone;         /* of the defence, once the position is safe for ever */
    uint8_t won_in;       /* there is a win in at most so many; zero if none is known */
    uint8_t move;         /* the first move of that win */
    uint8_t safe_for;     /* there is no win in so many */
    uint8_t hunted_moves; /* there is no win in so many, */
    uint8_t hunted_quiet; /* of which only so many are quiet */
    uint8_t cost;         /* bits in the number of nodes searched; zero marks a free entry */
} Entry;

typedef struct Segment Segment;

/* Zero is an empty table that has no memory yet. */
typedef struct Table {
    Segment **segments;
    size_t segment_count;
    size_t segment_capacity;
    size_t bucket_count;
    size_t bucket_limit;
    size_t mask; /* one less than the power of two at or above bucket_count */
    size_t entry_count;
    bool starved; /* memory ran out before the limit */
} Table;

/* Forgets everything, at no cost, and sets a limit. Returns false when memory runs out. */
bool pl_table_reset(Table *table, size_t byte_limit);
void pl_table_free(Table *table);

/* The entry for `key`, or NULL. It is valid until the next pl_table_enter(). */
const Entry *pl_table_find(const Table *table, const Key *key);

/* The entry for `key`, made if need be, perhaps in place of one that cost fewer `nodes`. */
Entry *pl_table_enter(Table *table, const Key *key, uint64_t nodes);

#endif
