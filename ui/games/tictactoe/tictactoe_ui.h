/* Tic-tac-toe's words, display and ready-made tables. */
#ifndef UI_GAMES_TICTACTOE_TICTACTOE_UI_H
#define UI_GAMES_TICTACTOE_TICTACTOE_UI_H

#include "games/game_ui.h"

extern const GameView tictactoe_words;
extern const GameDisplay tictactoe_display;
extern const GameUi tictactoe_ui;

#endif
