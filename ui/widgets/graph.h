/* How each player's chances have moved through a game. */
#ifndef UI_WIDGETS_GRAPH_H
#define UI_WIDGETS_GRAPH_H

#include "terminal/canvas.h"
#include "text/game_view.h"

/* Fills the canvas with a key, a scale and a line for each player, as far as the scene, once that
 * has a review. The move made at step `marked` stands out; SIZE_MAX marks none. */
void graph_draw(const Scene *scene, size_t marked, Canvas canvas);

#endif
