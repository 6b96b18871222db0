#include "screens/play/game_series.h"

#include "base/support.h"
#include "room/next_game.h"
#include "screens/play/game_draw.h"
#include "text/series.h"
#include "widgets/scoreboard.h"

/* At normal speed, in seconds: how long bots alone wait between games. */
static const double BETWEEN_GAMES = 3;

/* With fewer rows, the score and the final position take turns on the screen. */
enum { ROOM_FOR_BOTH = 20 };

static const Binding level_keys[] = {
    {REQUEST_MOVE_UP, {'m'}, "m", "next level", "Move up to the next level."},
    {REQUEST_NONE},
};
static const Binding next_game_keys[] = {
    {REQUEST_NEW, {'n'}, "n", "next game", "Go on with the match; the next player starts."},
    {REQUEST_NONE},
};
static const Binding score_keys[] = {
    {REQUEST_SCORE, {'s'}, "s", "score/game", "Switch between the score and the game."},
    {REQUEST_NONE},
};
static const Binding rematch_keys[] = {
    {REQUEST_NEW, {'n'}, "n", "rematch", "Play again; the next player starts."},
    {REQUEST_NONE},
};

void game_series_keys(const GameScreen *self, Keymap *keymap) {
    const Record *record = self->session->record;
    if (session_next_level(self->session) != 0) {
        keymap_add(keymap, level_keys);
    }
    keymap_add(keymap, pl_record_in_open_series(record) ? next_game_keys : rematch_keys);
    if (record->series.first_to > 0) {
        keymap_add(keymap, score_keys);
    }
}

static bool begin(GameScreen *self, bool (*how)(Session *session, ParlorError *error)) {
    background_cancel(&self->screen.app->background);
    ParlorError error;
    if (!how(self->session, &error)) {
        notice_set(&self->remark, "%s", error.message);
        return false;
    }
    game_position_changed(self);
    self->paused = false;
    self->score_switched = false;
    return true;
}

void game_begin_next(GameScreen *self) {
    begin(self, session_rematch);
}

void game_move_up(GameScreen *self) {
    Settings *settings = &self->screen.app->settings;
    const int level = session_next_level(self->session);
    if (begin(self, session_move_up)) {
        settings_set_level(settings, self->session->record->table.rules.game, level);
        settings_save(settings, NULL);
    }
}

void game_series_tick(Screen *screen) {
    GameScreen *self = (GameScreen *)screen;
    game_tick(screen);
    if (self->ended_at == 0 || self->paused || session_has_humans(self->session) ||
        !pl_record_in_open_series(self->session->record)) {
        return;
    }
    const double due = self->ended_at + app_pace(screen->app, BETWEEN_GAMES);
    if (pl_now() >= due && !begin(self, session_rematch)) {
        self->paused = true;
    }
    app_wake_at(screen->app, due);
}

static void set_header(GameScreen *self, const Series *score, int width) {
    enum { BEFORE_TITLE = 11 }; /* the program's name, and the gaps */
    Screen *screen = &self->screen;
    const Table *table = &self->session->record->table;
    if (score->first_to == 0) {
        if (pl_series_games(score) > 0 || self->session->generation > 0) {
            screen->aside = words_tally(table, score, " · ");
        }
        return;
    }
    screen->aside = phrase("%s · first to %s", words_score(table, score, true).text,
                           counted(score->first_to, "win").text);
    if (pl_text_width(screen->aside.text) >
        width - BEFORE_TITLE - pl_text_width(screen->title.text)) {
        screen->aside = phrase("%s to %d", words_score(table, score, false).text, score->first_to);
    }
}

/* The score alone, above any offer of the next level. */
static void draw_score(const GameScreen *self, const Series *score, Canvas canvas) {
    const Phrase offer = game_offer(self);
    const int rows = canvas.height - (offer.text[0] != '\0');
    scoreboard_draw(canvas_part(canvas, 0, 0, canvas.width, rows), &self->session->record->table,
                    score);
    game_draw_offer(&offer, canvas_below(canvas, rows));
}

void game_series_draw(Screen *screen, Canvas canvas) {
    GameScreen *self = (GameScreen *)screen;
    const Record *record = self->session->record;
    /* While the last die is still in the air, the score must not give the result away. */
    const bool ended = parlor_match_over(record->match) && self->moving_until == 0;
    const Series score = ended ? pl_record_score(record) : record->series;
    const bool fits_both = canvas.height >= ROOM_FOR_BOTH;
    const bool has_message = notice_is_set(&self->remark) || notice_is_set(&self->session->notice);
    const bool score_first = !fits_both && !has_message && game_celebration(self) >= 1;

    if (!ended || score.first_to == 0) {
        game_draw(screen, canvas);
    } else if (score_first != self->score_switched) {
        draw_score(self, &score, canvas);
    } else {
        const int rows = fits_both ? canvas.height / 3 : 0;
        scoreboard_draw(canvas_part(canvas, 0, 0, canvas.width, rows), &record->table, &score);
        game_draw(screen, canvas_below(canvas, rows));
    }
    set_header(self, &score, canvas.width);
}
