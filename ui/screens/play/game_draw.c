#include "screens/play/game_draw.h"

#include "base/support.h"
#include "base/text.h"
#include "room/next_game.h"
#include "screens/shell/frame.h"
#include "text/reasons.h"
#include "text/records.h"
#include "text/review.h"
#include "widgets/celebration.h"

#include <string.h>

/* What is said under the display: a headline, or progress, and then a paragraph. */
typedef struct StatusText {
    Phrase headline;
    Role headline_role;
    bool working;
    Phrase detail;
    Role detail_role;
    Phrase offer; /* of the next level */
} StatusText;

/* Whether there are people at the table, and a computer has beaten them. */
static bool people_lost(const Session *session) {
    const int winner = parlor_match_winner(session->record->match);
    return winner != PARLOR_NOBODY && session_has_humans(session) &&
           !parlor_player_is_human(session->players[winner]);
}

static Mood mood_of(const Session *session) {
    const ParlorMatch *match = session->record->match;
    const bool won = parlor_match_winner(match) != PARLOR_NOBODY &&
                     parlor_match_forfeiter(match) == PARLOR_NOBODY;
    return won && !people_lost(session) ? MOOD_JOYFUL : MOOD_CALM;
}

static Phrase offer_of_next_level(const GameScreen *self) {
    const int level = session_next_level(self->session);
    return level == 0 ? phrase("%s", "")
                      : phrase("%s is beaten! Press m for %s.", words_level(level - 1).text,
                               words_level(level).text);
}

static void draw_offer(const Phrase *offer, Canvas canvas) {
    canvas_text_centred(canvas, 0, ROLE_GOOD, offer->text);
    if (offer->text[0] != '\0') {
        canvas_on_click(canvas_part(canvas, 0, 0, canvas.width, 1), (Input){REQUEST_MOVE_UP});
    }
}

static void describe_ending(const GameScreen *self, StatusText *status) {
    const Session *session = self->session;
    const Record *record = session->record;
    status->headline =
        phrase("%s%s", words_result(record).text, people_lost(session) ? " Good game." : "");
    status->offer = offer_of_next_level(self);
    if (notice_is_set(&session->fault)) {
        status->detail = phrase("%s", session->fault.text);
        status->detail_role = ROLE_WARNING;
    } else if (self->turn.coach.reviewed) {
        status->detail = words_verdict(record, self->turn.coach.review);
    } else if (background_is_slow(&self->screen.app->background)) {
        const double progress = background_progress(&self->screen.app->background);
        status->detail = phrase("Reviewing the game: %.0f%%", progress > 0 ? 100 * progress : 0);
    }
}

static void describe_turn(const GameScreen *self, const Scene *scene, StatusText *status) {
    const char *name = scene_name(scene, scene->turn.seat);
    if (self->turn.stage == TURN_AWAITS_ANSWER) {
        status->headline = phrase("%s", "");
        status->detail = words_warning(self->view, &self->turn);
        status->detail_role = ROLE_WARNING;
    } else if (game_awaits_coach(self)) {
        status->headline = phrase("Your move, %s. Solving", name);
        status->working = true;
    } else if (game_awaits_human(self)) {
        status->headline = phrase("Your move, %s.", name);
        status->headline_role = ROLE_STRONG;
        if (self->view->remark != NULL) {
            status->detail = self->view->remark(&self->cursor, scene);
        }
    } else if (self->paused) {
        status->headline = phrase("Paused. Press p to go on.");
    } else if (scene->tumble > 0) {
        status->headline = phrase("%s rolls…", name);
    } else if (scene->motion > 0) {
        status->headline = phrase("%s plays %s.", name,
                                  words_move(scene, scene->steps[scene->step_count].move).text);
    } else if (session_human_to_move(self->session)) {
        status->headline = phrase("%s is next…", name);
    } else if (self->turn.stage == TURN_AWAITS_COMPUTER &&
               background_is_slow(&self->screen.app->background)) {
        status->headline = phrase("%s is thinking", name);
        status->working = true;
    } else {
        status->headline = phrase("%s is playing…", name);
    }
}

static StatusText describe(const GameScreen *self, const Scene *scene) {
    StatusText status = {.headline_role = ROLE_TEXT, .detail_role = ROLE_TEXT};
    if (scene->turn.phase == PARLOR_OVER) {
        describe_ending(self, &status);
    } else {
        describe_turn(self, scene, &status);
    }
    if (notice_is_set(&self->remark)) {
        status.detail = phrase("%s", self->remark.text);
        status.detail_role = ROLE_WARNING;
    }
    return status;
}

/* Beside a board that needs every other row, news takes the headline's place and the rest goes.
 * Returns whether the news is so long that it needs the footer's row too. */
static bool keep_to_one_row(const GameScreen *self, StatusText *status, int width) {
    const bool is_news = status->detail_role == ROLE_WARNING || self->cursor.digits > 0;
    char *stop = strstr(status->detail.text, ". ");
    if (stop != NULL && notice_is_set(&self->remark) &&
        pl_text_width(status->detail.text) > width) {
        stop[1] = '\0'; /* the first sentence says what is wrong */
    }
    if (is_news && pl_text_width(status->detail.text) > width) {
        /* The footer has the answers to the tutor, and the ways on from a finished game. */
        const bool passes = self->turn.stage != TURN_AWAITS_ANSWER &&
                            !parlor_match_over(self->session->record->match);
        status->headline = passes ? phrase("%s", "") : status->headline;
        status->working = status->working && !passes;
        return passes;
    }
    if (is_news && status->detail.text[0] != '\0') {
        status->headline = status->detail;
        status->headline_role = status->detail_role;
    }
    status->detail = phrase("%s", "");
    return false;
}

static void draw_game(Screen *screen, Canvas canvas) {
    enum { TALL = 18, SMALLEST_DISPLAY = 8, WIDEST_TEXT = 100 };
    GameScreen *self = (GameScreen *)screen;
    Scene scene;
    game_scene(self, &scene);
    StatusText status = describe(self, &scene);
    const bool one_row = display_leaves_one_row(self->view, &scene, canvas.height);
    const bool over_footer = one_row && keep_to_one_row(self, &status, canvas.width);
    screen->aside = capitalised(self->view->caption(&self->session->record->table.rules).text);

    /* The display keeps its size while ordinary messages come and go; only long ones squeeze it. */
    const Canvas column = canvas_centre(canvas, WIDEST_TEXT, canvas.height);
    const char *notice = self->session->notice.text;
    const int headline_rows = status.headline.text[0] != '\0';
    const int offer_rows = status.offer.text[0] != '\0';
    const int wanted = headline_rows + wrap_count(status.detail.text, column.width) +
                       wrap_count(notice, column.width) + offer_rows - over_footer;
    const int most = self->turn.stage == TURN_AWAITS_ANSWER ? canvas.height * 3 / 4
                     : notice_is_set(&self->session->fault)
                         ? canvas.height / 2
                         : pl_min(canvas.height - SMALLEST_DISPLAY, canvas.height / 2);
    const int rows = pl_clamp(wanted, canvas.height >= TALL ? 3 : one_row ? 1 : 2, most);
    if (wanted > rows && offer_rows > 0) {
        /* Short of room, a warning comes before the offer, and the offer before the verdict. */
        const bool warns = status.detail_role == ROLE_WARNING || notice[0] != '\0';
        *(warns ? &status.offer : &status.detail) = phrase("%s", "");
    }
    const int margin = pl_max(0, canvas.height - 30) / 6;
    const int display_rows = canvas.height - rows - 2 * margin;
    self->view->draw(&self->cursor, &scene,
                     canvas_part(canvas, 0, margin, canvas.width, display_rows));

    const Canvas below = canvas_below(column, margin + display_rows);
    const Canvas area = over_footer ? frame_over_footer(screen->app, below) : below;
    const bool over = scene.turn.phase == PARLOR_OVER;
    /* A tall screen's margins have room for a thick banner, so the display need not move. */
    const int banner_rows = over && margin >= 2 ? 3 : 1;
    if (over) {
        banner_draw(canvas_part(area, 0, 0, area.width, banner_rows), mood_of(self->session),
                    game_celebration(self), status.headline.text);
    } else if (status.working) {
        frame_progress(screen->app, area, 0, status.headline.text);
    } else {
        canvas_text_centred(area, 0, status.headline_role, status.headline.text);
    }
    const int y = canvas_paragraph_centred(area, headline_rows * banner_rows, status.detail_role,
                                           status.detail.text);
    draw_offer(&status.offer,
               canvas_below(area, canvas_paragraph_centred(area, y, ROLE_BAD, notice)));
    if (over && mood_of(self->session) == MOOD_JOYFUL) {
        confetti_draw(canvas_part(canvas, 0, 0, canvas.width, margin + display_rows),
                      game_celebration(self));
    }
}

/* With fewer rows, the score and the final position take turns on the screen. */
enum { ROOM_FOR_BOTH = 20 };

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
    const Phrase offer = offer_of_next_level(self);
    const int rows = canvas.height - (offer.text[0] != '\0');
    scoreboard_draw(canvas_part(canvas, 0, 0, canvas.width, rows), &self->session->record->table,
                    score);
    draw_offer(&offer, canvas_below(canvas, rows));
}

void game_draw(Screen *screen, Canvas canvas) {
    GameScreen *self = (GameScreen *)screen;
    const Record *record = self->session->record;
    /* While the last die is still in the air, the score must not give the result away. */
    const bool ended = parlor_match_over(record->match) && self->moving_until == 0;
    const Series score = ended ? pl_record_score(record) : record->series;
    const bool fits_both = canvas.height >= ROOM_FOR_BOTH;
    const bool has_message = notice_is_set(&self->remark) || notice_is_set(&self->session->notice);
    const bool score_first = !fits_both && !has_message && game_celebration(self) >= 1;

    if (!ended || score.first_to == 0) {
        draw_game(screen, canvas);
    } else if (score_first != self->score_switched) {
        draw_score(self, &score, canvas);
    } else {
        const int rows = fits_both ? canvas.height / 3 : 0;
        scoreboard_draw(canvas_part(canvas, 0, 0, canvas.width, rows), &record->table, &score);
        draw_game(screen, canvas_below(canvas, rows));
    }
    set_header(self, &score, canvas.width);
}
