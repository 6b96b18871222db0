/* The folder of records. */
#ifndef PARLOR_STORE_RECORD_FOLDER_H
#define PARLOR_STORE_RECORD_FOLDER_H

#include "store/save.h"

#include <time.h>

typedef struct RecordFile {
    char *name;
    struct timespec changed;
} RecordFile;

typedef struct RecordFolder {
    Path path;
    RecordFile *entries; /* the latest first */
    size_t count;
    size_t capacity;
} RecordFolder;

/* Whether there are any records. It costs the same however many there are. */
bool record_folder_has_any(void);

/* Lists the records without reading them. A folder that does not exist is an empty folder. Clear
 * the folder afterwards, whatever the outcome. */
ParlorStatus record_folder_list(RecordFolder *folder, const ParlorWatch *watch, ParlorError *error);
void record_folder_clear(RecordFolder *folder);

Path record_folder_path(const RecordFolder *folder, size_t index);

typedef struct UnfinishedGame {
    Record *record; /* NULL if there is none; the caller frees it */
    Path path;
    size_t unreadable;  /* newer files that were passed over */
    ParlorError damage; /* what is wrong with the first of those */
} UnfinishedGame;

/* Finds the latest game with more to play. A tally of rematches has no end, so it counts as that
 * while it is the last thing played. */
ParlorStatus record_folder_find_unfinished(UnfinishedGame *latest, const ParlorWatch *watch,
                                           ParlorError *error);

#endif
