/* Every screen, by the call that pushes it. One that cannot open sets the app's problem instead. */
#ifndef UI_SCREENS_SCREENS_H
#define UI_SCREENS_SCREENS_H

#include "screens/app.h"
#include "screens/exhibit.h"

#include <parlor/internal/arena.h>

void open_menu(App *app);
/* Has the menu look again for a game to continue, and point at it if one was `left_game`. */
void menu_note_game_left(App *app, bool left_game);

void open_help(App *app);
void open_settings(App *app);
void open_stats(App *app);
void open_past_games(App *app);

/* The rules and the name prompts of a ready-made table. */
void open_welcome(App *app, int table);

typedef enum Purpose { SETUP_TABLE, SETUP_ARENA, SETUP_PROBE, PURPOSE_COUNT } Purpose;
/* The form for one of those, for the caller to keep and push. */
Screen *setup_new(App *app, Purpose purpose);

/* These take over the session, or the record and its file. */
void open_game(App *app, Session *session);
void open_saved_game(App *app, Record *record, Save *save, double timeout);
/* Returns to the menu and begins a new game, remembering the names. */
void open_new_game(App *app, const Table *table);
/* The same from a position in a record, asking first if that would run a command. */
void open_game_from(App *app, const Record *record, size_t steps);
/* Continues the game in a file, which may be the left_game one. */
void open_game_file(App *app, const char *path);
void open_left_game(App *app);

/* Edits the position of `session`, and restarts it from the result. The caller keeps and pushes
 * the editor, which holds on to an abandoned edit until the game moves on. */
Screen *editor_new(App *app, Session *session);

void open_replay(App *app, Exhibit exhibit, size_t steps);
void open_review(App *app, Exhibit exhibit);

/* A running tournament, for the caller to keep and push. */
Screen *arena_new(App *app, const ArenaPlan *plan);

/* `headline` may be empty. */
void open_probe(App *app, const Entrant *bot, const ParlorPlayerSetup *setup, const char *headline);
void open_guess(App *app, const Session *session);

#endif
