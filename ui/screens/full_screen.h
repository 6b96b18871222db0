/* The way into the full screen. */
#ifndef UI_SCREENS_FULL_SCREEN_H
#define UI_SCREENS_FULL_SCREEN_H

#include "screens/shell/destination.h"
#include "terminal/terminal.h"

/* Runs until the user quits, then closes the terminal. Going back from `first` leads to the menu.

 * Fails if the system lacks the resources to open `first`. */
bool full_screen_run(Terminal *terminal, Destination first, ParlorError *error);

#endif
