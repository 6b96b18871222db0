/* The picture of the game screen: the message under the board, the score and the celebration. */
#include "base/support.h"
#include "base/text.h"
#include "room/session.h"
#include "screens/play/game_screen.h"
#include "screens/shell/exhibit.h"
#include "text/coaching.h"
#include "text/records.h"

#include <string.h>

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

/* "Easy is beaten! Press m for Medium.", or empty. */
static Phrase offer_of_next_level(const GameScreen *self) {
    const int level = session_next_level(self->session);
    return level == 0 ? phrase("%s", "")
                      : phrase("%s is beaten! Press m for %s.", words_level(level - 1).text,
                               words_level(level).text);
}

/* Draws the offer on the first row, where a click accepts it. */
static void draw_offer(const Phrase *offer, Canvas canvas) {
    canvas_text_centred(canvas, 0, ROLE_GOOD, offer->text);
    if (offer->text[0] != '\0') {
        canvas_on_click(canvas_part(canvas, 0, 0, canvas.width, 1), (Input){REQUEST_NEXT_LEVEL});
    }
}

static void describe_ending(const GameScreen *self, ExhibitMessage *message) {
    const Session *session = self->session;
    const Record *record = session->record;
    message->headline =
        phrase("%s%s", words_result(record).text, people_lost(session) ? " Good game." : "");
    message->style = HEADLINE_THICK_BANNER;
    message->mood = mood_of(session);
    message->celebration = game_celebration(self);
    if (notice_is_set(&session->fault)) {
        message->detail = phrase("%s", session->fault.message);
        message->detail_role = ROLE_WARNING;
    } else if (self->turn.coach.reviewed) {
        message->detail = words_verdict(record, self->turn.coach.review);
    } else if (background_is_slow(&self->screen.app->background)) {
        const double progress = background_progress(&self->screen.app->background);
        message->detail = phrase("Reviewing the game: %.0f%%", progress > 0 ? 100 * progress : 0);
    }
}

static void describe_turn(const GameScreen *self, const Scene *scene, ExhibitMessage *message) {
    const char *name = scene_name(scene, scene->turn.seat);
    if (self->turn.stage == TURN_AWAITS_ANSWER) {
        message->style = HEADLINE_NONE;
        message->detail = words_warning(self->view, &self->turn);
        message->detail_role = ROLE_WARNING;
    } else if (game_awaits_coach(self)) {
        message->headline = phrase("Your move, %s. Solving", name);
        message->style = HEADLINE_PROGRESS;
    } else if (game_awaits_human(self)) {
        message->headline = phrase("Your move, %s.", name);
        message->headline_role = ROLE_STRONG;
        if (self->view->remark != NULL) {
            message->detail = self->view->remark(&self->cursor, scene);
        }
    } else if (self->paused) {
        message->headline = phrase("Paused. Press p to go on.");
    } else if (scene->tumble > 0) {
        message->headline = phrase("%s rolls…", name);
    } else if (scene->motion > 0) {
        message->headline = phrase("%s plays %s.", name,
                                   words_move(scene, scene->steps[scene->step_count].move).text);
    } else if (session_human_to_move(self->session)) {
        message->headline = phrase("%s is next…", name);
    } else if (self->turn.stage == TURN_AWAITS_COMPUTER &&
               background_is_slow(&self->screen.app->background)) {
        message->headline = phrase("%s is thinking", name);
        message->style = HEADLINE_PROGRESS;
    } else {
        message->headline = phrase("%s is playing…", name);
    }
}

static void describe(const GameScreen *self, const Scene *scene, ExhibitMessage *message) {
    if (scene->turn.phase == PARLOR_OVER) {
        describe_ending(self, message);
    } else {
        describe_turn(self, scene, message);
    }
    if (notice_is_set(&self->remark)) {
        message->detail = phrase("%s", self->remark.message);
        message->detail_role = ROLE_WARNING;
    }
}

/* Under a board that needs all the rows but one, a warning or a number being typed replaces the
 * headline, and any other detail is dropped. Returns whether it needs the footer's row too. */
static bool keep_to_one_row(const GameScreen *self, ExhibitMessage *message, int width) {
    const bool is_news = message->detail_role == ROLE_WARNING || self->cursor.digits > 0;
    char *stop = strstr(message->detail.text, ". ");
    if (stop != NULL && notice_is_set(&self->remark) &&
        pl_text_width(message->detail.text) > width) {
        stop[1] = '\0'; /* the first sentence says what is wrong */
    }
    if (is_news && pl_text_width(message->detail.text) > width) {
        /* The footer has the answers to the tutor, and the ways on from a finished game. */
        const bool passes = self->turn.stage != TURN_AWAITS_ANSWER &&
                            !parlor_match_over(self->session->record->match);
        message->style = passes ? HEADLINE_NONE : message->style;
        return passes;
    }
    if (is_news && message->detail.text[0] != '\0') {
        message->headline = message->detail;
        message->headline_role = message->detail_role;
        message->style = message->style == HEADLINE_NONE ? HEADLINE_PLAIN : message->style;
    }
    message->detail = phrase("%s", "");
    return false;
}

/* The tutor's question and a bot's fault must be read, even at the board's expense. */
static int most_message_rows(const GameScreen *self, int height) {
    enum { SMALLEST_BOARD = 8 };
    if (self->turn.stage == TURN_AWAITS_ANSWER) {
        return height * 3 / 4;
    }
    return notice_is_set(&self->session->fault) ? height / 2
                                                : pl_min(height - SMALLEST_BOARD, height / 2);
}

static void draw_game(GameScreen *self, Canvas canvas) {
    const Scene scene = game_scene(self);
    const bool over = scene.turn.phase == PARLOR_OVER;
    Phrase offer = over ? offer_of_next_level(self) : phrase("%s", "");
    ExhibitMessage message = {.problem = self->session->notice.message,
                              .own_rows = offer.text[0] != '\0'};
    describe(self, &scene, &message);
    self->screen.aside = capitalised(self->view->caption(&self->session->record->table.rules).text);

    Exhibit exhibit = exhibit_for(&scene, canvas);
    exhibit.most_rows = most_message_rows(self, canvas.height);
    exhibit.has_margins = true;
    exhibit.over_footer = exhibit.is_tight && keep_to_one_row(self, &message, canvas.width);
    const int most = pl_max(exhibit.least_rows, exhibit.most_rows);
    if (message.own_rows > 0 && exhibit_rows_wanted(&exhibit, &message) > most) {
        /* Short of room, a warning comes before the offer, and the offer before the verdict. */
        const bool warns = message.detail_role == ROLE_WARNING || message.problem[0] != '\0';
        *(warns ? &offer : &message.detail) = phrase("%s", "");
        exhibit.least_rows = most;
    }
    const ExhibitLayout layout =
        exhibit_draw(self->screen.app, &exhibit, &scene, &self->cursor, &message);
    draw_offer(&offer, layout.rest);
    if (over && message.mood == MOOD_JOYFUL) {
        confetti_draw(layout.sky, message.celebration);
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
        draw_game(self, canvas);
    } else if (score_first != self->score_switched) {
        draw_score(self, &score, canvas);
    } else {
        const int rows = fits_both ? canvas.height / 3 : 0;
        scoreboard_draw(canvas_part(canvas, 0, 0, canvas.width, rows), &record->table, &score);
        draw_game(self, canvas_below(canvas, rows));
    }
    set_header(self, &score, canvas.width);
}
