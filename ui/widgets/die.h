/* A die with pips, as large as its room. */
#ifndef UI_WIDGETS_DIE_H
#define UI_WIDGETS_DIE_H

#include "terminal/canvas.h"

enum { DIE_ROWS = 5 }; /* of the smallest die with pips; a smaller one shows a digit */

/* The rows that the largest die takes in this room. */
int die_rows(int width, int height);
/* The columns that a die takes at a size from die_rows(). */
int die_width(int rows);

/* Draws a die of that size at the top left. Face 0, for no roll yet, is a question mark. */
void die_draw(Canvas canvas, int rows, int face, Role role);

/* The face to show in a frame of a tumble: never the same twice running. */
int die_tumbling_face(int frame);

#endif
