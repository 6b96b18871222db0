/* Any game, from its text alone: the position, and its moves to choose among. */
#ifndef UI_GAMES_GENERIC_VIEW_H
#define UI_GAMES_GENERIC_VIEW_H

#include "text/game_view.h"

extern const GameView generic_view;

#endif
