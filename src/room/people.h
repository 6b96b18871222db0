/* The people whom Parlor knows: those last at a table, and those with any progress. */
#ifndef PARLOR_ROOM_PEOPLE_H
#define PARLOR_ROOM_PEOPLE_H

#include "store/settings.h"

/* Writes the name that follows `current`, going round. Returns false if there is nobody else. */
bool people_next(const Settings *settings, const char *current, char next[NAME_SIZE]);

#endif
