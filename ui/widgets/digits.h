/* A score in figures as large as its room. The text holds digits, spaces, `.`, `-` and `+`. */
#ifndef UI_WIDGETS_DIGITS_H
#define UI_WIDGETS_DIGITS_H

#include "terminal/canvas.h"

/* The rows that the largest figures for `text` take in this room: 1 (plain text), 3, 5, 10... */
int digits_rows(const char *text, int width, int height);
/* The columns that `text` takes at a size from digits_rows(). */
int digits_width(const char *text, int rows);

/* Draws at that size from column `x` of the top row. Returns the column after the last figure. */
int digits_draw(Canvas canvas, int x, int rows, Role role, const char *text);

#endif
