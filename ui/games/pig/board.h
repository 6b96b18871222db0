/* A game of Pig on the full screen, with as many dice as its state has. */
#ifndef UI_GAMES_PIG_BOARD_H
#define UI_GAMES_PIG_BOARD_H

#include "terminal/canvas.h"
#include "text/game_view.h"

void pig_draw(const Cursor *cursor, const Scene *scene, Canvas canvas);

#endif
