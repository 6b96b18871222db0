/* A position as the search sees it: only the lines that can still be finished, and the empty
 * squares on them. An extra mark never hurts, so no other square is ever worth a move. */
#ifndef PARLOR_GAMES_TICTACTOE_SEARCH_POSITION_H
#define PARLOR_GAMES_TICTACTOE_SEARCH_POSITION_H

#include "games/tictactoe/search/geometry.h"

/* A search asks one thing: can the attacker force a win? Anything else suits the defender. */
typedef enum Side { ATTACKER, DEFENDER } Side;

/* In place of a number of moves: more than any game has. */
enum { UNLIMITED = MAX_SQUARES };

/* The lines that one side can still finish, in the geometry's order. */
typedef struct Lines {
    Squares reach;   /* all their squares */
    Squares winning; /* the empty squares that would finish one */
    int count;
    uint8_t needs[MAX_LINES]; /* how many empty squares each has */
    Squares squares[MAX_LINES];
} Lines;

typedef struct Position {
    Squares empty;
    Lines lines[2]; /* by side */
} Position;

static inline Side side_opposite(Side side) {
    return side == ATTACKER ? DEFENDER : ATTACKER;
}

static inline int moves_after_one(int moves) {
    return moves == UNLIMITED ? UNLIMITED : moves - 1;
}

/* The squares that `side` has or may take. The two sides' sets identify a position. */
static inline Squares position_open(const Position *position, Side side) {
    return position->lines[side].reach | position->empty;
}

/* Sets up `marks`, by side, with neither holding a line. Each side keeps the lines that it could
 * finish in its number of `moves`. */
void pl_position_init(Position *position, const Geometry *geometry, const Squares marks[2],
                      const int moves[2]);

/* Makes `next` the position after `side` takes `square`, which must not win. The attacker then has
 * `moves` left, and lines that cannot be finished by the last of them are dropped. */
void pl_position_play(Position *next, const Position *position, Side side, int square, int moves);

/* The empty squares that have a line which misses `square`. Any other is no better a move than
 * `square`, for either side. */
Squares pl_position_rivals(const Position *position, int square);

/* The mirrors that leave the position as it is. */
Mirrors pl_position_symmetries(const Position *position, const Geometry *geometry);

/* Rates each of `squares` as a move for `side`, by the lines that it extends and blocks. */
void pl_position_rate(const Position *position, Side side, Squares squares,
                      int ratings[MAX_SQUARES]);

/* The highest rated of `squares`, which must not be empty. */
int pl_highest_rated(const int ratings[MAX_SQUARES], Squares squares);

#endif
