/* The score of a series in large figures, or its standings once it is over. */
#ifndef UI_WIDGETS_SCOREBOARD_H
#define UI_WIDGETS_SCOREBOARD_H

#include "record/record.h"
#include "terminal/canvas.h"

void scoreboard_draw(Canvas canvas, const Table *table, const Series *score);

#endif
