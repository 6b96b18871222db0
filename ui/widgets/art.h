/* Crosses, rings and figures as large as their room, in half blocks if the terminal has them. */
#ifndef UI_WIDGETS_ART_H
#define UI_WIDGETS_ART_H

#include "terminal/canvas.h"

typedef enum MarkShape { MARK_CROSS, MARK_RING } MarkShape;

/* The cell must be at least two rows tall. */
void mark_draw(Canvas cell, MarkShape mark, Role role);

/* The character that shows two square pixels, one above the other. */
const char *half_blocks(bool upper, bool lower);

/* The rows that the largest figures for `text` take in this room: 1 (plain text), 3, 5, 10... The
 * text holds only digits, spaces, `.`, `-` and `+`. */
int digits_rows(const char *text, int width, int height);
/* The columns that `text` takes at a size from digits_rows(). */
int digits_width(const char *text, int rows);

/* Draws at that size from column `x` of the top row. */
void digits_draw(Canvas canvas, int x, int rows, Role role, const char *text);

#endif
