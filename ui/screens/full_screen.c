#include "screens/full_screen.h"

#include "base/support.h"
#include "screens/routes.h"
#include "screens/shell/loop.h"
#include "text/words.h"

static void tell_how_to_continue(const Session *left_game) {
    if (left_game != NULL && left_game->unsaved) {
        fprintf(stderr, "parlor: %s\n", left_game->notice.text);
    } else if (left_game != NULL) {
        fputs(words_on_quitting(left_game).text, stdout);
    }
    fflush(stdout);
    clearerr(stdout); /* a terminal that has hung up is a way to quit, not a failure */
}

bool full_screen_run(Terminal *terminal, Destination first, ParlorError *error) {
    App app = {.open = routes_open, .terminal = terminal};
    ParlorError damage;
    if (!settings_load(&app.settings, &damage)) {
        parlor_fail(&app.problem, "%s Using the default settings.", damage.message);
    }
    app_go(&app, (Destination){PLACE_MENU});
    if (first.place != PLACE_MENU) {
        app_go(&app, first);
    }
    const bool opened = app.top != NULL && !app.problem.lacks_resources;
    if (opened) {
        loop_run(&app);
    } else {
        pl_no_memory(error);
        while (app.top != NULL) {
            app_pop(&app);
        }
    }
    terminal_close(terminal);
    tell_how_to_continue(app.left_game);
    session_free(app.left_game);
    settings_clear(&app.settings);
    return opened;
}
