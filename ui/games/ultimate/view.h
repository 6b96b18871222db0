/* How Ultimate is shown and played. */
#ifndef UI_GAMES_ULTIMATE_VIEW_H
#define UI_GAMES_ULTIMATE_VIEW_H

#include "text/game_view.h"

extern const GameView ultimate_view;

#endif
