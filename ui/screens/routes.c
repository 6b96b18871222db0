#include "screens/routes.h"

#include "screens/screens.h"

static Screen *(*const makers[PLACE_COUNT])(App *app, const Destination *to) = {
    [PLACE_MENU] = menu_screen,
    [PLACE_HELP] = help_screen,
    [PLACE_SETTINGS] = settings_screen,
    [PLACE_STATS] = stats_screen,
    [PLACE_PAST_GAMES] = past_games_screen,
    [PLACE_TABLE_FORM] = setup_screen,
    [PLACE_ARENA_FORM] = setup_screen,
    [PLACE_PROBE_FORM] = setup_screen,
    [PLACE_WELCOME] = welcome_screen,
    [PLACE_GAME] = game_screen,
    [PLACE_EDITOR] = editor_screen,
    [PLACE_GUESS] = guess_screen,
    [PLACE_REPLAY] = replay_screen,
    [PLACE_REVIEW] = review_screen,
    [PLACE_WINNING_LINE] = winning_line_screen,
    [PLACE_ARENA] = arena_screen,
    [PLACE_PROBE] = probe_screen,
    [PLACE_CROSSTABLE] = crosstable_screen,
    [PLACE_PUZZLE] = puzzle_screen,
    [PLACE_CONTEST_FORM] = contest_form_screen,
    [PLACE_CONTEST] = contest_screen,
    [PLACE_CONTEST_DETAILS] = contest_details_screen,
    [PLACE_NEW_GAME] = new_game_screen,
    [PLACE_GAME_FROM] = game_from_screen,
    [PLACE_SAVED_GAME] = saved_game_screen,
    [PLACE_GAME_FILE] = game_file_screen,
    [PLACE_LEFT_GAME] = left_game_screen,
};

void routes_open(App *app, const Destination *to) {
    Screen *screen = to->kept != NULL ? *to->kept : NULL;
    if (screen == NULL) {
        screen = makers[to->place](app, to);
    }
    if (screen == NULL) {
        return;
    }
    screen->place = to->place;
    screen->kept = to->kept != NULL;
    if (screen->kept) {
        *to->kept = screen;
    }
    app_push(app, screen);
}
