/* One frame: the header, the top screen and the footer. */
#ifndef UI_SCREENS_SHELL_FRAME_H
#define UI_SCREENS_SHELL_FRAME_H

#include "screens/shell/app.h"

/* Also sets app->too_small. */
void frame_draw(App *app);

/* `area`, which ends where the screen's canvas does, and the footer's row under it. The footer
 * gives way to anything that is drawn there. It is for a message beside a board that needs every
 * row. */
Canvas frame_over_footer(const App *app, Canvas area);

/* `label` with a bar or a spinner for the background's task, on row `y`. */
void frame_progress(const App *app, Canvas canvas, int y, const char *label);

#endif
