/* How one player's chances have moved through a game. */
#ifndef UI_WIDGETS_GRAPH_H
#define UI_WIDGETS_GRAPH_H

#include "report/scene.h"
#include "terminal/canvas.h"

/* Fills the canvas with bars for the game as far as `steps`. The move made at step `marked` stands
 * out; SIZE_MAX marks none. */
void graph_draw(Canvas canvas, const Review *review, int player, size_t steps, size_t marked);

/* The scene's graph so far, under a caption, once it has a review. */
void graph_draw_scene(const Scene *scene, Canvas canvas);

#endif
