/* A game on show, with its coach: what the replay and the review both look at. */
#ifndef UI_SCREENS_SHELL_COACHED_GAME_H
#define UI_SCREENS_SHELL_COACHED_GAME_H

#include "record/record.h"
#include "room/coach.h"
#include "terminal/keymap.h"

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

/* Adds the key that opens the winning line, if the game has such lines. The footer shows it only
 * when one is `known` to be there. */
void add_winning_line_key(Keymap *keymap, const Coach *coach, bool known);

#endif
