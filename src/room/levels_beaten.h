/* When a game counts as beating a level: a person won it, with no undo, edit or forfeit, under
 * rules that take some skill. */
#ifndef PARLOR_ROOM_LEVELS_BEATEN_H
#define PARLOR_ROOM_LEVELS_BEATEN_H

#include "record/record.h"

/* The highest level that the game's winner has beaten in it, or zero. */
int levels_strongest_beaten(const Record *record);

/* Adds the levels beaten in the game, if any, to the winner's progress. */
bool levels_credit(const Record *record, ParlorError *error);

#endif
