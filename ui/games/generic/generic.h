/* Any game, from its text alone: the position, and its moves to choose among. */
#ifndef UI_GAMES_GENERIC_GENERIC_H
#define UI_GAMES_GENERIC_GENERIC_H

#include "games/game_ui.h"

extern const GameView generic_words;
extern const GameDisplay generic_display;

#endif
