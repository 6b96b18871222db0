/* How people name the squares of a board. Squares count from 0 in reading order. */
#ifndef UI_TEXT_SQUARES_H
#define UI_TEXT_SQUARES_H

#include "text/layout.h"

/* Whether the board is so large that numbers on its squares would hide the marks. */
bool squares_have_coordinates(int width, int height);
/* "d6" on such a board, where a1 is top left; otherwise "5". */
Phrase square_label(int width, int height, int square);

/* Whether `text` has the form of "d6", in either letter case. If so, sets the column and the row,
 * from 0, which may be off the board. */
bool square_read_coordinates(const char *text, int *column, int *row);

/* Prints a board with coordinates. `cells` has one character for each square. */
void squares_print(FILE *out, int width, int height, const char *cells);

#endif
