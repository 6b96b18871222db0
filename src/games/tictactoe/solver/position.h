/* A position as the search sees it: only the lines that can still be finished, and the empty
 * squares on them. An extra mark never hurts, so no other square is ever worth a move. */
#ifndef PARLOR_GAMES_TICTACTOE_SOLVER_POSITION_H
#define PARLOR_GAMES_TICTACTOE_SOLVER_POSITION_H

#include "games/tictactoe/board.h"

enum {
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

void pl_geometry_init(BoardGeometry *geometry, const Board *board);

Squares pl_geometry_reflect(const BoardGeometry *geometry, int mirror, Squares squares);

/* Those of `mirrors` that map `squares` onto itself. */
MirrorSet pl_geometry_preserving(const BoardGeometry *geometry, MirrorSet mirrors, Squares squares);

static inline MirrorSet geometry_mirrors(const BoardGeometry *geometry) {
    return (1U << geometry->mirror_count) - 1;
}

/* A search asks one thing: can the attacker force a win? A draw counts for the defender. */
typedef enum ProofSide { ATTACKER, DEFENDER } ProofSide;

/* In place of a number of moves: more than any game has. */
enum { UNLIMITED = MAX_SQUARES };

/* The lines that one side can still finish, in the geometry's order. */
typedef struct OpenLines {
    Squares reach;   /* all their squares */
    Squares winning; /* the empty squares that would finish one */
    int count;
    uint8_t needs[MAX_LINES]; /* how many empty squares each has */
    Squares squares[MAX_LINES];
} OpenLines;

typedef struct SearchPosition {
    Squares empty;
    OpenLines lines[2]; /* by side */
} SearchPosition;

static inline ProofSide side_opposite(ProofSide side) {
    return side == ATTACKER ? DEFENDER : ATTACKER;
}

static inline int moves_after_one(int moves) {
    return moves == UNLIMITED ? UNLIMITED : moves - 1;
}

/* The squares that `side` has or may take. The two sides' sets identify a position. */
static inline Squares position_open(const SearchPosition *position, ProofSide side) {
    return position->lines[side].reach | position->empty;
}

/* Sets up `marks`, by side, with neither holding a line. Each side keeps the lines that it could
 * finish in its number of `moves`. */
void pl_position_init(SearchPosition *position, const BoardGeometry *geometry,
                      const Squares marks[2], const int moves[2]);

/* Makes `next` the position after `side` takes `square`, which must not win. The attacker then has
 * `moves` left, and lines that cannot be finished by the last of them are dropped. */
void pl_position_play(SearchPosition *next, const SearchPosition *position, ProofSide side,
                      int square, int moves);

/* The empty squares that have a line which misses `square`. Any other is no better a move than
 * `square`, for either side. */
Squares pl_position_undominated(const SearchPosition *position, int square);

/* The mirrors that leave the position as it is. */
MirrorSet pl_position_symmetries(const SearchPosition *position, const BoardGeometry *geometry);

/* Rates each of `squares` as a move for `side`, by the lines that it extends and blocks. */
void pl_position_rate(const SearchPosition *position, ProofSide side, Squares squares,
                      int ratings[MAX_SQUARES]);

/* The highest rated of `squares`, which must not be empty. */
int pl_highest_rated(const int ratings[MAX_SQUARES], Squares squares);

#endif
