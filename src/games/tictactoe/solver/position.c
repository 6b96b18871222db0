/* Lists a board's lines and symmetries, and keeps each side's open lines from move to move. */
#include "games/tictactoe/solver/solver.h"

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

static void collect_lines(OpenLines *lines, const BoardGeometry *geometry, Squares empty,
                          Squares blocked, int moves) {
    lines->reach = lines->winning = 0;
    lines->count = 0;
    for (int i = 0; i < geometry->line_count; i++) {
        const Squares line = geometry->lines[i];
        const int need = (line & blocked) == 0 ? squares_count(line & empty) : 0;
        if (need > 0 && need <= moves) {
            lines->squares[lines->count] = line;
            lines->needs[lines->count++] = (uint8_t)need;
            lines->reach |= line;
            lines->winning |= need == 1 ? line & empty : 0;
        }
    }
}

static void drop_dead_squares(SearchPosition *position) {
    position->empty &= position->lines[ATTACKER].reach | position->lines[DEFENDER].reach;
}

void pl_position_init(SearchPosition *position, const BoardGeometry *geometry,
                      const Squares marks[2], const int moves[2]) {
    const Squares empty = geometry->squares & ~(marks[ATTACKER] | marks[DEFENDER]);
    collect_lines(&position->lines[ATTACKER], geometry, empty, marks[DEFENDER], moves[ATTACKER]);
    collect_lines(&position->lines[DEFENDER], geometry, empty, marks[ATTACKER], moves[DEFENDER]);
    position->empty = empty;
    drop_dead_squares(position);
}

/* Copies the lines that survive a move, given as `gained` or `lost`. The processor cannot predict
 * which do, so the loop writes every line and does not branch. */
static inline void filter_lines(OpenLines *next, const OpenLines *lines, Squares gained,
                                Squares lost, Squares empty, int moves) {
    const int total = lines->count;
    Squares reach = 0;
    Squares winning = 0;
    int count = 0;
    for (int i = 0; i < total; i++) {
        const Squares line = lines->squares[i];
        const int need = lines->needs[i] - ((line & gained) != 0);
        const int kept = ((line & lost) == 0) & (need <= moves);
        const Squares kept_squares = line & -(Squares)kept;
        next->squares[count] = line;
        next->needs[count] = (uint8_t)need;
        count += kept;
        reach |= kept_squares;
        winning |= kept_squares & -(Squares)(need == 1);
    }
    next->count = count;
    next->reach = reach;
    next->winning = winning & empty;
}

/* Copies the lines of the side that took `taken`, when none can be dropped for lack of moves. */
static void extend_lines(OpenLines *next, const OpenLines *lines, Squares taken, Squares empty) {
    const int total = lines->count;
    Squares winning = 0;
    memcpy(next->squares, lines->squares, (size_t)total * sizeof *lines->squares);
    for (int i = 0; i < total; i++) {
        const int need = lines->needs[i] - ((lines->squares[i] & taken) != 0);
        next->needs[i] = (uint8_t)need;
        if (need == 1) {
            winning |= lines->squares[i];
        }
    }
    next->count = total;
    next->reach = lines->reach;
    next->winning = winning & empty;
}

/* Copies the lines that miss `taken`, for a side that has no winning square and enough moves. */
static void block_lines(OpenLines *next, const OpenLines *lines, Squares taken) {
    const int total = lines->count;
    Squares reach = 0;
    size_t count = 0;
    for (int i = 0; i < total; i++) {
        const Squares line = lines->squares[i];
        const bool kept = (line & taken) == 0;
        next->squares[count] = line;
        next->needs[count] = lines->needs[i];
        count += kept;
        reach |= line & -(Squares)kept;
    }
    next->count = (int)count;
    next->reach = reach;
    next->winning = 0;
}

void pl_position_play(SearchPosition *next, const SearchPosition *position, ProofSide side,
                      int square, int moves) {
    const Squares taken = square_bit(square);
    const Squares empty = position->empty & ~taken;
    const OpenLines *lines = position->lines;
    const ProofSide other = side_opposite(side);
    if (moves > BOARD_MAX_SIDE && lines[other].winning == 0) { /* the usual case, made quick */
        extend_lines(&next->lines[side], &lines[side], taken, empty);
        block_lines(&next->lines[other], &lines[other], taken);
    } else if (side == ATTACKER) {
        filter_lines(&next->lines[ATTACKER], &lines[ATTACKER], taken, 0, empty, moves);
        filter_lines(&next->lines[DEFENDER], &lines[DEFENDER], 0, taken, empty, moves);
    } else {
        filter_lines(&next->lines[ATTACKER], &lines[ATTACKER], 0, taken, empty, moves);
        filter_lines(&next->lines[DEFENDER], &lines[DEFENDER], taken, 0, empty, moves - 1);
    }
    next->empty = empty;
    drop_dead_squares(next);
}

Squares pl_position_undominated(const SearchPosition *position, int square) {
    Squares undominated = 0;
    for (int side = ATTACKER; side <= DEFENDER; side++) {
        const OpenLines *lines = &position->lines[side];
        for (int i = 0; i < lines->count; i++) {
            undominated |= (lines->squares[i] & square_bit(square)) == 0 ? lines->squares[i] : 0;
        }
    }
    return undominated & position->empty;
}

MirrorSet pl_position_symmetries(const SearchPosition *position, const BoardGeometry *geometry) {
    MirrorSet mirrors = geometry_mirrors(geometry);
    for (int side = ATTACKER; side <= DEFENDER; side++) {
        const Squares marks = position->lines[side].reach & ~position->empty;
        mirrors = pl_geometry_preserving(geometry, mirrors, marks);
    }
    return pl_geometry_preserving(geometry, mirrors, geometry->squares & ~position->empty);
}

static void rate_lines(const OpenLines *lines, const int worths[], Squares squares,
                       int ratings[MAX_SQUARES]) {
    for (int i = 0; i < lines->count; i++) {
        const int worth = worths[lines->needs[i]];
        for (Squares rest = lines->squares[i] & squares; rest != 0;
             rest = squares_without_first(rest)) {
            ratings[squares_first(rest)] += worth;
        }
    }
}

void pl_position_rate(const SearchPosition *position, ProofSide side, Squares squares,
                      int ratings[MAX_SQUARES]) {
    /* By mover, then by whose line it is, then by need. Tuned for the fewest nodes. */
    static const int worths[2][2][BOARD_MAX_SIDE + 1] = {
        [ATTACKER][ATTACKER] = {0, 2048, 1024, 400, 128, 64, 32, 16, 8},
        [ATTACKER][DEFENDER] = {0, 512, 256, 128, 64, 32, 16, 8, 4},
        [DEFENDER][ATTACKER] = {0, 1024, 512, 192, 128, 76, 32, 16, 8},
        [DEFENDER][DEFENDER] = {0, 512, 512, 128, 48, 32, 16, 8, 4},
    };
    memset(ratings, 0, MAX_SQUARES * sizeof *ratings);
    /* Whole lines are quicker to rate than their empty squares, as the loops all run alike. */
    squares = squares == position->empty ? ~(Squares)0 : squares;
    rate_lines(&position->lines[ATTACKER], worths[side][ATTACKER], squares, ratings);
    rate_lines(&position->lines[DEFENDER], worths[side][DEFENDER], squares, ratings);
}

int pl_highest_rated(const int ratings[MAX_SQUARES], Squares squares) {
    int best = squares_first(squares);
    for (Squares rest = squares; rest != 0; rest = squares_without_first(rest)) {
        const int square = squares_first(rest);
        best = ratings[square] > ratings[best] ? square : best;
    }
    return best;
}
