/* How people name the squares of a board. Squares count from 0 in reading order. */
#ifndef UI_REPORT_SQUARES_H
#define UI_REPORT_SQUARES_H

#include "report/layout.h"

/* Whether the board is so large that numbers on its squares would hide the marks. */
bool squares_have_coordinates(int width, int height);
/* "d6" on such a board, where a1 is top left; otherwise "5". */
Phrase square_label(int width, int height, int square);

#endif
