/* Shares the terminal between the menu and a subprogram that has screens of its own. One of the two
 * has the terminal, while the other waits on a socket. The subprogram lives until Parlor quits, so
 * its screens stay as they were left, and its work goes on behind the menu. */
#ifndef UI_SCREENS_HANDOVER_H
#define UI_SCREENS_HANDOVER_H

#include "room/subprogram.h"
#include "screens/shell/app.h"

/* In Parlor: stands for the subprogram's screens. It draws nothing, but lends the terminal each
 * time it is shown, and pops itself once that is back. The caller must keep it. */
Screen *handover_screen(App *app, Subprogram subprogram);

/* In the subprogram: the socket if the menu started it with these arguments, and otherwise -1. */
int handover_socket(int argc, char *argv[]);

/* In the subprogram: shows its first screen, or sets the problem. Going back from that screen
 * hands the terminal to the menu. */
void handover_begin(App *app, int socket, Screen *(*make_first)(App *app));

#endif
