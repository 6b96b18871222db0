/* How tic-tac-toe is shown and played. */
#ifndef UI_GAMES_TICTACTOE_VIEW_H
#define UI_GAMES_TICTACTOE_VIEW_H

#include "text/game_view.h"

extern const GameView tictactoe_view;

#endif
