/* What the coach says of a scene, in any game: the best few moves, each with its badge and its
 * reason, and then the outlook. Nothing is drawn until the scene has its explanation. */
#ifndef UI_WIDGETS_COACH_PANEL_H
#define UI_WIDGETS_COACH_PANEL_H

#include "terminal/canvas.h"
#include "text/game_view.h"

/* Marks the place of `move` with its badge, and with "!" if the opponent threatens to win there.
 * Returns whether it drew anything. */
bool coach_mark_cell(const Scene *scene, Canvas cell, ParlorMove move);

/* Says as much as fits, keeping the best move's reason to the last. Returns the rows taken. */
int coach_panel_draw(const Scene *scene, Canvas canvas);

#endif
