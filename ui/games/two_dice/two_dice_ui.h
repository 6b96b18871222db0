/* Two-Dice Pig's ready-made tables and picture. */
#ifndef UI_GAMES_TWO_DICE_TWO_DICE_UI_H
#define UI_GAMES_TWO_DICE_TWO_DICE_UI_H

#include "games/game_ui.h"

extern const GameUi two_dice_ui;

#endif
