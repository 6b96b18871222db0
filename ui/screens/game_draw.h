/* The picture of the game screen. */
#ifndef UI_SCREENS_GAME_DRAW_H
#define UI_SCREENS_GAME_DRAW_H

#include "screens/game.h"

void game_draw(Screen *screen, Canvas canvas);

#endif
