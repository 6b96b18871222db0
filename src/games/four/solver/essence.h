/* What is left of a position when all that cannot change its score is dropped. Positions with the
 * same essence share an entry in the table. */
#ifndef PARLOR_GAMES_FOUR_SOLVER_ESSENCE_H
#define PARLOR_GAMES_FOUR_SOLVER_ESSENCE_H

#include "games/four/solver/cells.h"
#include "games/four/solver/search.h"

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

/* Early mirror images get the same hash. */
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
