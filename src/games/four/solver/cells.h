/* Operations on sets of cells, which take all the columns at once. */
#ifndef PARLOR_GAMES_FOUR_SOLVER_CELLS_H
#define PARLOR_GAMES_FOUR_SOLVER_CELLS_H

#include "games/four/position.h"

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

#endif
