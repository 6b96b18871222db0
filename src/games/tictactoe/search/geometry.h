/* What depends on a board's size alone: its lines and its symmetries. */
#ifndef PARLOR_GAMES_TICTACTOE_SEARCH_GEOMETRY_H
#define PARLOR_GAMES_TICTACTOE_SEARCH_GEOMETRY_H

#include "games/tictactoe/board.h"

enum {
    MAX_SQUARES = BOARD_MAX_SIDE * BOARD_MAX_SIDE,
    MAX_LINES = 168,        /* on 8x8 with line 3 */
    MAX_LINES_THROUGH = 16, /* one square: on 8x8 with line 4 or 5 */
    MAX_MIRRORS = 7         /* reflections and turns of a square board, without the identity */
};

typedef struct BoardGeometry {
    Board shape; /* for its size and line alone */
    Squares squares;
    int line_count;
    Squares lines[MAX_LINES]; /* those along one row, column or diagonal are adjacent, in order */
    Squares through[MAX_SQUARES][MAX_LINES_THROUGH + 1]; /* each list ends with zero */
    int mirror_count;
    uint8_t mirrors[MAX_MIRRORS][MAX_SQUARES]; /* where each square goes */
    uint8_t inverses[MAX_MIRRORS];             /* the mirror that undoes each */
} BoardGeometry;

/* Bit n stands for a geometry's mirrors[n]. */
typedef unsigned MirrorSet;

static inline Squares squares_without_first(Squares squares) {
    return squares & (squares - 1);
}

static inline bool squares_several(Squares squares) {
    return squares_without_first(squares) != 0;
}

static inline bool squares_at_most_two(Squares squares) {
    return !squares_several(squares_without_first(squares));
}

static inline Squares squares_first_two(Squares squares) {
    return squares ^ squares_without_first(squares_without_first(squares));
}

void pl_geometry_init(BoardGeometry *geometry, const Board *board);

Squares pl_geometry_reflect(const BoardGeometry *geometry, int mirror, Squares squares);

/* Those of `mirrors` that map `squares` onto itself. */
MirrorSet pl_geometry_preserving(const BoardGeometry *geometry, MirrorSet mirrors, Squares squares);

static inline MirrorSet geometry_mirrors(const BoardGeometry *geometry) {
    return (1U << geometry->mirror_count) - 1;
}

#endif
