/* A bar for each of a row of games, beside a scale in percent. */
#ifndef UI_WIDGETS_BARS_H
#define UI_WIDGETS_BARS_H

#include "terminal/canvas.h"

/* `thousandths` has the oldest first; a negative one is not known. If they do not all fit, the
 * oldest are left out. */
void bars_draw(Canvas canvas, const int thousandths[], int count);

#endif
