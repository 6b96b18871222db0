/* How Two-Dice Pig is shown and played. */
#ifndef UI_GAMES_TWO_DICE_VIEW_H
#define UI_GAMES_TWO_DICE_VIEW_H

#include "text/game_view.h"

extern const GameView two_dice_view;

#endif
