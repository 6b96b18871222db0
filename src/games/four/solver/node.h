/* A position as the search sees it, and its hash.
 *
 * A score is 0 for a draw. A win scores the number of discs that the winner could still have
 * played, the winning one included, and a loss the negative of the rival's win. */
#ifndef PARLOR_GAMES_FOUR_SOLVER_NODE_H
#define PARLOR_GAMES_FOUR_SOLVER_NODE_H

#include "games/four/position.h"
#include "games/four/solver/transposition.h"

/* Inlined, a function is compiled with the instructions of each kernel that calls it. */
#define FOUR_INLINE static inline __attribute__((always_inline))

/* The cells above any of `cells`, up to the bit that ends their columns. */
FOUR_INLINE FourCells four_above(FourCells cells) {
    const FourCells ends = FOUR_BOTTOM_ROW << FOUR_MAX_HEIGHT;
    const FourCells stopped = cells | ends;
    return ~(stopped ^ (stopped - FOUR_BOTTOM_ROW));
}

/* The whole columns of `cells`. */
FOUR_INLINE FourCells four_columns_of(FourCells cells) {
    const FourCells ends = FOUR_BOTTOM_ROW << FOUR_MAX_HEIGHT;
    const FourCells marked = (cells + ~ends) & ends;
    return marked - (marked >> FOUR_MAX_HEIGHT);
}

enum { FOUR_BITS = 64 };

/* What depends on the size of the board alone. */
typedef struct FourGeometry {
    FourCells upper_rows; /* the top one, and every second one below */
    int mirror_shift;
    int fewest_mirrored_empties;
    /* A bit for each line through a cell. Upright lines, and any beyond 64, are left out: these
     * serve only to guess at good moves. */
    uint64_t lines_through[FOUR_BITS];
    int centrality[FOUR_MAX_WIDTH];
} FourGeometry;

/* One player's side of a position. */
typedef struct FourSide {
    FourCells discs;
    FourCells threats;
    uint64_t lines_begun; /* as in `lines_through`: those with one or more of its discs */
    uint64_t lines_half;  /* and with two or more */
} FourSide;

/* A position whose mover cannot win at once. */
typedef struct FourNode {
    FourSide own;
    FourSide rival;
    FourCells empty;
    FourCells safe; /* the landings that do not lose at once; there is at least one */
    uint64_t hash;
    int empties;
    int last_cell;
    bool is_hopeless; /* the mover can complete no line */
} FourNode;

/* The rival cannot win with its next disc, nor the mover with this one. */
static inline FourBounds four_score_limits(const FourNode *node) {
    return (FourBounds){node->empties > 2 ? -((node->empties - 2) / 2) : 0,
                        node->is_hopeless ? 0 : (node->empties - 1) / 2};
}

/* The *essence* of a position is what is left when all that cannot change its score is dropped.
 * Positions with the same essence share an entry in the table. */

/* The empty cells that play can reach. The game ends on a cell that wins for both players, and on
 * the second of two in a row that win for one. */
FOUR_INLINE FourCells four_reachable(FourCells empty, FourCells threats, FourCells rival_threats) {
    const FourCells ends = (threats & (rival_threats | threats << FOUR_UP)) |
                           (rival_threats & rival_threats << FOUR_UP);
    return empty & ~four_above(ends);
}

/* A player's threats, and its discs on any other line that it can still complete. A line through a
 * threat adds nothing. */
FOUR_INLINE FourCells four_essence(FourCells discs, FourCells threats, FourCells reachable) {
    return (discs & four_lines(discs | (reachable & ~threats))) | (threats & reachable);
}

/* Early mirror images get the same hash. It is worked out for every move of every node, so it mixes
 * far less than pl_hash_words() does. */
FOUR_INLINE uint64_t four_hash(const FourGeometry *geometry, FourCells own, FourCells rival,
                               FourCells empty, int empties) {
    if (empties >= geometry->fewest_mirrored_empties) {
        const FourCells own_image = __builtin_bswap64(own) >> geometry->mirror_shift;
        const FourCells empty_image = __builtin_bswap64(empty) >> geometry->mirror_shift;
        if (empty_image < empty || (empty_image == empty && own_image < own)) {
            own = own_image;
            rival = __builtin_bswap64(rival) >> geometry->mirror_shift;
            empty = empty_image;
        }
    }
    uint64_t hash = (empty ^ empty >> 29) * 0xbf58476d1ce4e5b9U;
    hash = (hash ^ hash >> 32 ^ own) * 0x94d049bb133111ebU;
    hash = (hash ^ hash >> 32) * 0xbf58476d1ce4e5b9U;
    hash = (hash ^ hash >> 32 ^ rival) * 0x9e3779b97f4a7c15U;
    return (hash ^ hash >> 32) * 0x94d049bb133111ebU;
}

#endif
