/* Pig's words, display and ready-made tables. */
#ifndef UI_GAMES_PIG_PIG_UI_H
#define UI_GAMES_PIG_PIG_UI_H

#include "games/game_ui.h"

extern const GameView pig_words;
extern const GameDisplay pig_display;
extern const GameUi pig_ui;

#endif
