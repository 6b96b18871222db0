/* The one event loop. */
#ifndef UI_SCREENS_SHELL_LOOP_H
#define UI_SCREENS_SHELL_LOOP_H

#include "screens/shell/app.h"

/* Runs until the user quits, and pops every screen. */
void loop_run(App *app);

#endif
