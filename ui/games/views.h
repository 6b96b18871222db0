/* The views that list.c chooses among. */
#ifndef UI_GAMES_VIEWS_H
#define UI_GAMES_VIEWS_H

#include "games/view.h"

extern const View tictactoe_display;
extern const View pig_display;
extern const View generic_display;

#endif
