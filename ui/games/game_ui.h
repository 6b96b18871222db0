/* What a game gives the program. Each is optional: a game with none is played
 * from the text of its positions and moves. */
#ifndef UI_GAMES_GAME_UI_H
#define UI_GAMES_GAME_UI_H

#include "games/display.h"
#include "text/game_view.h"

/* In place of a spec: the level that the person last chose in that game. */
#define CHOSEN_LEVEL "level"

enum { PICTURE_ROWS = 5 };

/* A table that the menu offers. */
typedef struct ReadyTable {
    const char *id; /* kept in the settings */
    const char *label;
    const char *summary;
    const char *specs[PARLOR_MAX_SEATS];
    int options[PARLOR_MAX_OPTIONS]; /* the first few; the rest keep their defaults */
    bool is_match;                   /* the person chooses its length and the opponent */
} ReadyTable;

/* A small picture for the menu. */
typedef struct GamePicture {
    const char *rows[PICTURE_ROWS];
    const char *marks[2]; /* the characters that take each of the first two seats' colours */
} GamePicture;

typedef struct GameUi {
    const ParlorGame *game;
    const GameView *view;
    const GameDisplay *display;
    /* Besides the computer, a friend and a match, which every game has. Ends with a NULL id. */
    const ReadyTable *tables;
    const GamePicture *picture;
    /* The folder under ui/ with its piece of a starter bot in each language. */
    const char *starter;
    bool is_too_large_to_probe; /* so a starter suggests the arena instead */
} GameUi;

/* None of these returns NULL. */
const GameView *view_of(const ParlorGame *game);
const GameDisplay *display_of(const ParlorGame *game);
const ReadyTable *ready_tables_of(const ParlorGame *game);
const GamePicture *picture_of(const ParlorGame *game);

/* NULL if the game has none. */
const char *starter_of(const ParlorGame *game);
bool is_too_large_to_probe(const ParlorGame *game);

#endif
