/* The ways into the full screen. Each runs until the user quits, then closes the terminal, and
 * takes over whatever it is given. Going back from the first screen leads to the menu. */
#ifndef UI_SCREENS_TUI_H
#define UI_SCREENS_TUI_H

#include "room/session.h"
#include "terminal/terminal.h"

void tui_menu(Terminal *terminal);
void tui_play(Terminal *terminal, Session *session);
void tui_resume(Terminal *terminal, Record *record, Save *save, double timeout);
void tui_replay(Terminal *terminal, Record *record);
void tui_review(Terminal *terminal, Record *record);

#endif
