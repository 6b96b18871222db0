/* The picture of the game screen. */
#ifndef UI_SCREENS_PLAY_GAME_DRAW_H
#define UI_SCREENS_PLAY_GAME_DRAW_H

#include "screens/shell/app.h"
/* Draws the game with its score: in the header during play, and large once the game is over. */
void game_draw(Screen *screen, Canvas canvas);

#endif
