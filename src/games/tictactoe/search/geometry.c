#include "games/tictactoe/search/geometry.h"

#include <string.h>

static void add_line(BoardGeometry *geometry, Squares line) {
    geometry->lines[geometry->line_count++] = line;
    for (Squares rest = line; rest != 0; rest = squares_without_first(rest)) {
        Squares *slot = geometry->through[squares_first(rest)];
        while (*slot != 0) {
            slot++;
        }
        *slot = line;
    }
}

static void add_lines(BoardGeometry *geometry, const Board *board, int direction) {
    Squares starts = board->starts[direction];
    while (starts != 0) {
        for (int start = squares_first(starts);
             start < MAX_SQUARES && (starts & square_bit(start)) != 0;
             start += board->steps[direction]) {
            add_line(geometry, pl_board_line(board, direction, start));
            starts &= ~square_bit(start);
        }
    }
}

static void add_mirrors(BoardGeometry *geometry, int width, int height) {
    enum { FLIP_COLUMNS = 1, FLIP_ROWS = 2, TRANSPOSE = 4 };
    geometry->mirror_count = width == height ? MAX_MIRRORS : FLIP_COLUMNS | FLIP_ROWS;
    for (int flips = 1; flips <= geometry->mirror_count; flips++) {
        /* Only the quarter turns, which transpose and flip once, do not undo themselves. */
        const bool quarter_turn =
            flips == (TRANSPOSE | FLIP_COLUMNS) || flips == (TRANSPOSE | FLIP_ROWS);
        const int inverse = quarter_turn ? flips ^ (FLIP_COLUMNS | FLIP_ROWS) : flips;
        geometry->inverses[flips - 1] = (uint8_t)(inverse - 1);
        for (int square = 0; square < width * height; square++) {
            const int column = flips & FLIP_COLUMNS ? width - 1 - square % width : square % width;
            const int row = flips & FLIP_ROWS ? height - 1 - square / width : square / width;
            geometry->mirrors[flips - 1][square] =
                (uint8_t)(flips & TRANSPOSE ? column * width + row : row * width + column);
        }
    }
}

void pl_geometry_init(BoardGeometry *geometry, const Board *board) {
    memset(geometry, 0, sizeof *geometry);
    geometry->shape = *board;
    geometry->squares = board_squares(board);
    for (int direction = 0; direction < BOARD_DIRECTIONS; direction++) {
        add_lines(geometry, board, direction);
    }
    add_mirrors(geometry, board->width, board->height);
}

Squares pl_geometry_reflect(const BoardGeometry *geometry, int mirror, Squares squares) {
    Squares image = 0;
    for (Squares rest = squares; rest != 0; rest = squares_without_first(rest)) {
        image |= square_bit(geometry->mirrors[mirror][squares_first(rest)]);
    }
    return image;
}

MirrorSet pl_geometry_preserving(const BoardGeometry *geometry, MirrorSet mirrors,
                                 Squares squares) {
    for (int mirror = 0; mirrors >> mirror != 0; mirror++) {
        const uint8_t *images = geometry->mirrors[mirror];
        Squares rest = squares;
        while (rest != 0 && (squares & square_bit(images[squares_first(rest)])) != 0) {
            rest = squares_without_first(rest);
        }
        if (rest != 0) {
            mirrors &= ~(1U << mirror);
        }
    }
    return mirrors;
}
