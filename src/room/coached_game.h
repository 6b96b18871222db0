/* A game on show, with its coach: what the replay and the review both look at. */
#ifndef PARLOR_ROOM_COACHED_GAME_H
#define PARLOR_ROOM_COACHED_GAME_H

#include "record/record.h"
#include "room/coach.h"

/* The screen that is given one releases it. */
typedef struct CoachedGame {
    Record *record;
    Coach *coach; /* NULL if memory ran out */
    bool owned;   /* otherwise both belong to a screen beneath */
} CoachedGame;

/* Takes over `record`. */
CoachedGame coached_game_new(Record *record);
CoachedGame coached_game_lend(Record *record, Coach *coach);
void coached_game_release(CoachedGame *game);

#endif
