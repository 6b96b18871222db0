/* Draws a contest's standings, as large as the room allows. */
#ifndef UI_SCREENS_BOTS_CONTEST_DRAW_H
#define UI_SCREENS_BOTS_CONTEST_DRAW_H

#include "screens/shell/app.h"

void contest_draw(Screen *screen, Canvas canvas);

#endif
