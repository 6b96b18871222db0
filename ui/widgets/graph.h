/* How one player's chances have moved through a game. */
#ifndef UI_WIDGETS_GRAPH_H
#define UI_WIDGETS_GRAPH_H

#include "terminal/canvas.h"

#include <parlor/internal/review.h>

/* Fills the canvas with bars for the game as far as `steps`. The move made at step `marked` stands
 * out; SIZE_MAX marks none. */
void graph_draw(Canvas canvas, const Review *review, int player, size_t steps, size_t marked);

#endif
