/* The keys of the game screen. */
#ifndef UI_SCREENS_PLAY_GAME_INPUT_H
#define UI_SCREENS_PLAY_GAME_INPUT_H

#include "screens/play/game.h"

void game_keys(const Screen *screen, Keymap *keymap);
bool game_handle(Screen *screen, Input input);

#endif
