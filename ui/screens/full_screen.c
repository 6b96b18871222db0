#include "screens/full_screen.h"

#include "report/words.h"
#include "screens/screens.h"

#include <string.h>

static void begin(App *app, Terminal *terminal) {
    memset(app, 0, sizeof *app);
    app->terminal = terminal;
    ParlorError error;
    if (!settings_load(&app->settings, &error)) {
        parlor_fail(&app->problem, "%s Using the default settings.", error.message);
    }
    open_menu(app);
}

static void run_and_end(App *app) {
    if (app->top != NULL) {
        app_run(app);
    }
    terminal_close(app->terminal);
    if (app->left_game != NULL && app->left_game->unsaved) {
        fprintf(stderr, "parlor: %s\n", app->left_game->notice.text);
    } else if (app->left_game != NULL) {
        fputs(words_farewell(app->left_game).text, stdout);
    }
    fflush(stdout);
    clearerr(stdout); /* a terminal that has hung up is a way to quit, not a failure */
    session_free(app->left_game);
    settings_clear(&app->settings);
}

void full_screen_menu(Terminal *terminal) {
    App app;
    begin(&app, terminal);
    run_and_end(&app);
}

void full_screen_play(Terminal *terminal, Session *session) {
    App app;
    begin(&app, terminal);
    open_game(&app, session);
    run_and_end(&app);
}

void full_screen_resume(Terminal *terminal, Record *record, Save *save, double timeout) {
    App app;
    begin(&app, terminal);
    open_saved_game(&app, record, save, timeout);
    run_and_end(&app);
}

void full_screen_replay(Terminal *terminal, Record *record) {
    App app;
    begin(&app, terminal);
    open_replay(&app, exhibit_new(record), 0);
    run_and_end(&app);
}

void full_screen_review(Terminal *terminal, Record *record) {
    App app;
    begin(&app, terminal);
    open_review(&app, exhibit_new(record));
    run_and_end(&app);
}
