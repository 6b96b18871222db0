/* The rack of Four in a Row on the full screen. */
#ifndef UI_GAMES_FOUR_BOARD_H
#define UI_GAMES_FOUR_BOARD_H

#include "terminal/canvas.h"
#include "text/game_view.h"

/* Draws the rack and its panel. `cursor` is a column, or negative for none. A click on a column
 * means REQUEST_PICK. */
void four_board_draw(const Scene *scene, int cursor, Canvas canvas);

#endif
