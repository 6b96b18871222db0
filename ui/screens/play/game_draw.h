/* The picture of the game screen. */
#ifndef UI_SCREENS_PLAY_GAME_DRAW_H
#define UI_SCREENS_PLAY_GAME_DRAW_H

#include "screens/play/game.h"

void game_draw(Screen *screen, Canvas canvas);

/* "Easy is beaten! Press m for Medium.", or empty. */
Phrase game_offer(const GameScreen *self);
/* Draws it on the first row, where a click accepts it. */
void game_draw_offer(const Phrase *offer, Canvas canvas);

#endif
