/* A die with pips, in three sizes. */
#ifndef UI_WIDGETS_DIE_H
#define UI_WIDGETS_DIE_H

#include "terminal/canvas.h"

enum { DIE_ROWS = 5, LARGE_DIE_ROWS = 9 };

/* Draws as large a die as the canvas is tall for, at its left, and returns the width taken. Face 0
 * is blank. */
int die_draw(Canvas canvas, int face, Role role);

/* The face to show in a frame of a tumble: never the same twice running. */
int die_tumbling_face(int frame);

#endif
