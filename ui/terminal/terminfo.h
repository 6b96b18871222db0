/* What the terminfo database says about a terminal. */
#ifndef UI_TERMINAL_TERMINFO_H
#define UI_TERMINAL_TERMINFO_H

#include "terminal/decoder.h"

enum { MAX_STAND_INS = 4 };

/* Entries that may serve for a terminal whose own is not installed, the closest first. Returns how
 * many: none if nothing shows what kind of terminal it is. */
int terminfo_stand_ins(const char *name, const char *entries[MAX_STAND_INS]);

/* These two need curses to have started, and their texts last until it ends. */

/* A string capability, or "" if the terminal has none. */
const char *terminfo_string(const char *name);
/* Lists the terminal's keys, and returns how many. */
int terminfo_keys(ListedKey keys[], int capacity);

#endif
