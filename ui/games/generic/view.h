/* The view of any game that has none of its own: its position as text, and a list of its moves. */
#ifndef UI_GAMES_GENERIC_VIEW_H
#define UI_GAMES_GENERIC_VIEW_H

#include "text/game_view.h"

extern const GameView generic_view;

#endif
