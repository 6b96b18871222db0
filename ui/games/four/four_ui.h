/* Four in a Row's words, display and ready-made tables. */
#ifndef UI_GAMES_FOUR_FOUR_UI_H
#define UI_GAMES_FOUR_FOUR_UI_H

#include "games/game_ui.h"

extern const GameView four_words;
extern const GameDisplay four_display;
extern const GameUi four_ui;

#endif
