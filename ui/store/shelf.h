/* The folder of records. */
#ifndef UI_STORE_SHELF_H
#define UI_STORE_SHELF_H

#include "store/save.h"

#include <time.h>

typedef struct ShelfEntry {
    char *name;
    struct timespec changed;
} ShelfEntry;

typedef struct Shelf {
    Path folder;
    ShelfEntry *entries; /* the latest first */
    size_t count;
    size_t capacity;
} Shelf;

/* Whether there are any records. It costs the same however many there are. */
bool shelf_has_any(void);

/* Lists the records without reading them. A folder that does not exist is an empty shelf. Clear
 * the shelf afterwards, whatever the outcome. */
ParlorStatus shelf_list(Shelf *shelf, const ParlorWatch *watch, ParlorError *error);
void shelf_clear(Shelf *shelf);

Path shelf_path(const Shelf *shelf, size_t index);

typedef struct Latest {
    Record *record; /* NULL if there is none; the caller frees it */
    Path path;
    size_t unreadable;  /* newer files that were passed over */
    ParlorError damage; /* what is wrong with the first of those */
} Latest;

/* Finds the latest unfinished game. */
ParlorStatus shelf_latest(Latest *latest, const ParlorWatch *watch, ParlorError *error);

#endif
