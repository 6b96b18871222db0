/* The ways that a game comes to be on screen, and the yes that an outside bot needs first. */
#include "base/support.h"
#include "screens/screens.h"
#include "screens/shell/app.h"
#include "text/records.h"

#include <stdlib.h>

/* A game whose players have not been started. */
typedef struct Launch {
    Record *record;
    Save save;
    BotOptions bots;
} Launch;

/* Takes the record and the file out of `launch`. NULL if a player cannot start. */
static Session *start_players(App *app, Launch *launch) {
    Session *session = session_new(launch->record, &launch->save, launch->bots, &app->problem);
    launch->record = NULL;
    return session;
}

static Screen *play_from_menu(App *app, Session *session) {
    if (session == NULL) {
        return NULL;
    }
    app_pop_to_menu(app);
    return game_screen(app, &(Destination){PLACE_GAME, .session = session});
}

static void accept_command(App *app, void *context) {
    Session *session = start_players(app, context);
    if (session != NULL) {
        app_pop_to_menu(app);
        app_go(app, (Destination){PLACE_GAME, .session = session});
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

/* Takes over `record` and `save`. */
static Screen *launch_game(App *app, Record *record, Save *save, BotOptions bots) {
    Launch *launch = pl_allocate(sizeof *launch, &app->problem);
    if (launch == NULL) {
        pl_record_free(record);
        save_close(save);
        return NULL;
    }
    *launch = (Launch){record, *save, bots};
    if (record_has_commands(record)) {
        const Page page = {.title = "Outside bot",
                           .context = launch,
                           .write = write_question,
                           .accept = accept_command,
                           .release = release};
        return page_screen(app, page);
    }
    Session *session = start_players(app, launch);
    release(launch);
    return play_from_menu(app, session);
}

Screen *saved_game_screen(App *app, const Destination *to) {
    return launch_game(app, to->record, to->save, to->bots);
}

Screen *new_game_screen(App *app, const Destination *to) {
    return play_from_menu(
        app, session_begin_remembered(to->table, to->first_to, &app->settings, &app->problem));
}

Screen *game_from_screen(App *app, const Destination *to) {
    Save save = {0};
    Record *branch = record_branch(to->record, to->steps, &app->problem);
    return branch != NULL ? launch_game(app, branch, &save, (BotOptions){0}) : NULL;
}

Screen *left_game_screen(App *app, const Destination *to) {
    (void)to;
    app_pop_to_menu(app);
    Session *session = app->left_game;
    app->left_game = NULL;
    return play_from_menu(app, session);
}

Screen *game_file_screen(App *app, const Destination *to) {
    const Session *left = app->left_game;
    if (left != NULL && left->save.held && file_is_at(left->save.fd, to->text)) {
        return left_game_screen(app, to);
    }
    Save save;
    Record *record = save_resume(&save, to->text, &app->problem);
    if (record != NULL && left != NULL && save.contested && record->series.first_to > 0 &&
        record->series.id == left->record->series.id) {
        pl_record_free(record); /* an earlier game has led to the one that was left */
        return left_game_screen(app, to);
    }
    return record != NULL ? launch_game(app, record, &save, (BotOptions){0}) : NULL;
}
