/* Compares a whole screen, with its colours and emphasis, with a text file. */
#ifndef TESTS_SUPPORT_SNAPSHOT_H
#define TESTS_SUPPORT_SNAPSHOT_H

#include "support/pty.h"

#define SNAPSHOT_FOLDER SOURCE_FOLDER "/tests/screen/snapshots"

/* Redraws the screen at this size and compares it with the file NAME-WIDTHxHEIGHT.txt. If they
 * differ or the file is missing, it prints the difference and returns false. */
bool snapshot_matches(Pty *pty, const char *name, int width, int height);

/* Whether PARLOR_RENEW_SNAPSHOTS is set. A file that differs is then written, and matches. */
bool snapshots_are_being_renewed(void);

#endif
