/* The three things that a game gives the program. Each is optional: a game with none is played
 * from the text of its positions and moves. */
#ifndef UI_GAMES_GAME_UI_H
#define UI_GAMES_GAME_UI_H

#include "games/display.h"
#include "report/game_words.h"

/* A table that the menu offers. */
typedef struct ReadyTable {
    const char *id; /* kept in the settings */
    const char *label;
    const char *summary;
    const char *specs[PARLOR_MAX_SEATS];
    int options[PARLOR_MAX_OPTIONS]; /* the first few; the rest keep their defaults */
} ReadyTable;

typedef struct GameUi {
    const ParlorGame *game;
    const GameWords *words;
    const GameDisplay *display;
    const ReadyTable *tables; /* ends with a NULL id */
} GameUi;

/* None of these returns NULL. */
const GameWords *words_of(const ParlorGame *game);
const GameDisplay *display_of(const ParlorGame *game);
const ReadyTable *ready_tables_of(const ParlorGame *game);

#endif
