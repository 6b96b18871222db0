/* Shows the menu. */
#ifndef UI_SCREENS_MENU_MENU_DRAW_H
#define UI_SCREENS_MENU_MENU_DRAW_H

#include "screens/menu/menu.h"

void menu_draw(Screen *screen, Canvas canvas);

/* "Continue Pig: Ann v Bo" */
Phrase menu_continue_label(const Record *record);

#endif
