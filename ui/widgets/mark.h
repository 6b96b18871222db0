/* A cross or a ring, as large as its cell, and the pixels from which such art is made. */
#ifndef UI_WIDGETS_MARK_H
#define UI_WIDGETS_MARK_H

#include "terminal/canvas.h"

typedef enum MarkShape { MARK_CROSS, MARK_RING } MarkShape;

/* The cell must be at least two rows tall. */
void mark_draw(Canvas cell, MarkShape mark, Role role);

/* The character that shows two square pixels, one above the other. */
const char *half_blocks(bool upper, bool lower);

#endif
