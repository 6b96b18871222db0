/* The files of a series with a target. Each game has one, and from the second on its name follows
 * from the series and the game's number. So creating that file is the one step that moves the
 * series on: a kill cannot split it, and only one copy of the program can take it. */
#ifndef PARLOR_STORE_SERIES_FILES_H
#define PARLOR_STORE_SERIES_FILES_H

#include "record/record.h"
#include "store/file.h"

/* The file for the game that begins with the score at `series`. */
bool series_file_path(Path *path, const Series *series, const ParlorGame *game, ParlorError *error);

/* Whether a later game of the record's series has been begun. */
bool series_has_moved_on(const Record *record);

/* Sets `path` to the latest of the games that follow `record` in its series, if there are any. */
bool series_find_latest(const Record *record, Path *path);

/* Whether there is more to play: the game is unfinished, or its series waits for the next. */
bool record_is_unfinished(const Record *record);

#endif
