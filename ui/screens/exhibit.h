/* A game on show, with its coach: what the replay and the review both look at. */
#ifndef UI_SCREENS_EXHIBIT_H
#define UI_SCREENS_EXHIBIT_H

#include "room/coach.h"

#include <parlor/internal/record.h>

/* The screen that is given an exhibit releases it. */
typedef struct Exhibit {
    Record *record;
    Coach *coach; /* NULL if memory ran out */
    bool owned;   /* otherwise both belong to a screen beneath */
} Exhibit;

/* Takes over `record`. */
Exhibit exhibit_new(Record *record);
Exhibit exhibit_lend(Record *record, Coach *coach);
void exhibit_release(Exhibit *exhibit);

#endif
