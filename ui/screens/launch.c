/* The ways that a game comes to be on screen, and the yes that an outside bot needs first. */
#include "screens/screens.h"

#include "games/game_ui.h"
#include "report/reports.h"
#include "screens/page.h"

#include <parlor/internal/rules.h>
#include <parlor/internal/support.h>

#include <stdlib.h>

/* A game whose players have not been started. */
typedef struct Launch {
    Record *record;
    Save save;
    double timeout;
} Launch;

/* Takes the record and the file out of `launch`. */
static void start(App *app, void *context) {
    Launch *launch = context;
    Session *session = session_new(launch->record, &launch->save, launch->timeout, &app->problem);
    launch->record = NULL;
    if (session != NULL) {
        app_pop_to_menu(app);
        open_game(app, session);
    }
}

static void write_question(const void *context, FILE *out, int width) {
    report_commands(out, ((const Launch *)context)->record, width);
    fputs("\nRun it and play on?\n", out);
}

static void release(void *context) {
    Launch *launch = context;
    pl_record_free(launch->record);
    save_close(&launch->save);
    free(launch);
}

void open_saved_game(App *app, Record *record, Save *save, double timeout) {
    Launch *launch = malloc(sizeof *launch);
    if (launch == NULL) {
        pl_record_free(record);
        save_close(save);
        pl_no_memory(&app->problem);
        return;
    }
    *launch = (Launch){record, *save, timeout};
    if (record_has_commands(record)) {
        open_page(app, (Page){.title = "Outside bot",
                              .context = launch,
                              .write = write_question,
                              .accept = start,
                              .release = release});
    } else {
        start(app, launch);
        release(launch);
    }
}

void open_new_game(App *app, const Table *table) {
    Session *session = session_begin(table, &app->problem);
    if (session != NULL) {
        settings_note_names(&app->settings, table);
        settings_save(&app->settings, NULL); /* the game itself warns when nothing can be saved */
        app_pop_to_menu(app);
        open_game(app, session);
    }
}

void open_game_from(App *app, const Record *record, size_t steps) {
    Scene scene;
    scene_at(&scene, words_of(record->table.rules.game), record, steps);
    if (scene.turn.phase == PARLOR_OVER) {
        parlor_fail(&app->problem, "The game is over here. Step back to play on from earlier.");
        return;
    }
    Table table = record->table;
    table.first = parlor_match_player_at(record->match, scene.turn.seat);
    Record *branch = pl_record_new(&table, pl_position_text(table.rules.game, &scene.state).text,
                                   fresh_seed(), &app->problem);
    if (branch != NULL) {
        open_saved_game(app, branch, &(Save){0}, 0);
    }
}

void open_left_game(App *app) {
    app_pop_to_menu(app);
    Session *session = app->left_game;
    app->left_game = NULL;
    open_game(app, session);
}

void open_game_file(App *app, const char *path) {
    if (app->left_game != NULL && app->left_game->save.held &&
        file_is_at(app->left_game->save.fd, path)) {
        open_left_game(app);
        return;
    }
    Save save;
    Record *record = save_resume(&save, path, &app->problem);
    if (record != NULL) {
        open_saved_game(app, record, &save, 0);
    }
}
