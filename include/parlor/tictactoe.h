/* Tic-tac-toe on boards from 3x3 to 8x8. A move is a square's index, from 0 in reading order
 * (its text counts from 1). X is seat 0 and O is seat 1. Options: width, height, line. */
#ifndef PARLOR_TICTACTOE_H
#define PARLOR_TICTACTOE_H

#include <parlor/game.h>

#ifdef __cplusplus
extern "C" {
#endif

extern const ParlorGame parlor_tictactoe;

/* X and O equal their seats. */
typedef enum ParlorMark { PARLOR_MARK_EMPTY = -1, PARLOR_MARK_X, PARLOR_MARK_O } ParlorMark;

int parlor_tictactoe_width(const ParlorState *state);
int parlor_tictactoe_height(const ParlorState *state);
int parlor_tictactoe_line(const ParlorState *state);

/* The number of marks on the board. */
int parlor_tictactoe_moves_made(const ParlorState *state);
ParlorMark parlor_tictactoe_mover(const ParlorState *state);

bool parlor_tictactoe_is_square(const ParlorState *state, int square);
bool parlor_tictactoe_is_legal(const ParlorState *state, int square);
/* PARLOR_MARK_EMPTY for an index off the board, too. */
ParlorMark parlor_tictactoe_mark(const ParlorState *state, int square);
/* Whether the square is part of a finished line. */
bool parlor_tictactoe_in_line(const ParlorState *state, int square);

/* Forces a mark, or nothing, onto a square to set up a problem; the mover stays. Fails, changing
 * nothing, off the board or when both sides would have a line. */
bool parlor_tictactoe_place(ParlorState *state, int square, ParlorMark mark, ParlorError *error);
/* `mover` is PARLOR_MARK_X or PARLOR_MARK_O. */
void parlor_tictactoe_set_mover(ParlorState *state, ParlorMark mover);
/* Empties the board and gives X the move. */
void parlor_tictactoe_clear(ParlorState *state);

#ifdef __cplusplus
}
#endif

#endif
