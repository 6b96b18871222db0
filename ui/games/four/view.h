/* How Four in a Row is shown and played. */
#ifndef UI_GAMES_FOUR_VIEW_H
#define UI_GAMES_FOUR_VIEW_H

#include "text/game_view.h"

extern const GameView four_view;

#endif
