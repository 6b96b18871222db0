/* The way into the full screen, and the one place that opens its screens. */
#ifndef UI_SCREENS_FULL_SCREEN_H
#define UI_SCREENS_FULL_SCREEN_H

#include "screens/shell/app.h"

/* Runs until the user quits, then closes the terminal. Going back from `first` leads to the menu.
 * Fails if the system lacks the resources to open `first`. */
bool full_screen_run(Terminal *terminal, Destination first, ParlorError *error);

/* The same for a subprogram that the menu has started, with the socket that it was given. */
bool full_screen_serve(int socket, Screen *(*make_first)(App *app), ParlorError *error);

#endif
