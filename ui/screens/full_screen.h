/* The ways into the full screen. Each runs until the user quits, then closes the terminal, and
 * takes over whatever it is given. Going back from the first screen leads to the menu. */
#ifndef UI_SCREENS_FULL_SCREEN_H
#define UI_SCREENS_FULL_SCREEN_H

#include "room/session.h"
#include "terminal/terminal.h"

void full_screen_menu(Terminal *terminal);
void full_screen_play(Terminal *terminal, Session *session);
void full_screen_resume(Terminal *terminal, Record *record, Save *save, double timeout);
void full_screen_replay(Terminal *terminal, Record *record);
void full_screen_review(Terminal *terminal, Record *record);

#endif
