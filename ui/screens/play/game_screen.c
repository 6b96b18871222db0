/* The life of the screen where a game is played. */
#include "game/history.h"
#include "screens/play/game_input.h"
#include "screens/play/game_series.h"
#include "screens/screens.h"
#include "store/costs.h"
#include "store/series_files.h"
#include "text/words.h"

static void note_rules_seen(GameScreen *self) {
    Settings *settings = &self->screen.app->settings;
    const ParlorGame *game = self->session->record->table.rules.game;
    if (!settings_rules_seen(settings, game) && game_awaits_human(self) &&
        moves_within(game_match(self), 1) == 0 && !pl_match_is_edited(game_match(self))) {
        settings_note_rules_seen(settings, game);
        settings_save(settings, NULL); /* at worst, the rules are shown again */
    }
}

/* The review of a finished game has just been paid for, so Progress need not repeat it. */
static void keep_costs(GameScreen *self) {
    const Session *session = self->session;
    if (!parlor_match_over(game_match(self)) || !self->turn.coach.reviewed || !session->save.held ||
        !session_has_humans(session)) {
        return;
    }
    const GameCosts costs = costs_of_review(session->record, self->turn.coach.review);
    if (costs.key != self->costs_kept) {
        self->costs_kept = costs.key;
        costs_note(&costs, NULL);
    }
}

static void shown(Screen *screen) {
    GameScreen *self = (GameScreen *)screen;
    self->prompt_unseen = self->prompt_unseen && !game_awaits_human(self);
    save_free_replaced(&self->session->save);
    keep_costs(self);
    note_rules_seen(self);
}

/* An unfinished game or series is kept for Continue, unless it was only bots being watched. */
static void release(Screen *screen) {
    GameScreen *self = (GameScreen *)screen;
    App *app = screen->app;
    screen_free(self->editor);
    screen_free(self->guess);
    turn_close(&self->turn);
    const ParlorMatch *match = game_match(self);
    const bool begun = moves_within(match, 1) > 0 || pl_match_is_edited(match) ||
                       self->session->save.held ||
                       pl_series_games(&self->session->record->series) > 0;
    const bool keeps_game = begun && record_is_unfinished(self->session->record) &&
                            (session_has_humans(self->session) || self->session->save.held);
    session_free(keeps_game ? app->left_game : self->session);
    app->left_game = keeps_game ? self->session : app->left_game;
    app->game_was_closed = true;
    app->game_was_left = app->game_was_left || keeps_game;
}

Screen *game_screen(App *app, const Destination *to) {
    Session *session = to->session;
    static const ScreenType type = {game_keys,        game_series_draw, game_handle,
                                    game_series_tick, release,          shown};
    const ParlorGame *game = session->record->table.rules.game;
    GameScreen *self = screen_new(app, &type, sizeof *self, game->title);
    if (self == NULL) {
        session_free(session);
        return NULL;
    }
    self->session = session;
    self->view = view_of(game);
    self->shows_rules = !settings_rules_seen(&app->settings, game);
    turn_open(&self->turn, session);
    game_position_changed(self);
    return &self->screen;
}
