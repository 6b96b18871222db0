/* The views that list.c chooses among. */
#ifndef UI_VIEWS_VIEWS_H
#define UI_VIEWS_VIEWS_H

#include "views/view.h"

extern const View tictactoe_display;
extern const View pig_display;
extern const View generic_display;

#endif
