#include "screens/game.h"

#include "report/words.h"
#include "screens/frame.h"

#include <parlor/internal/support.h>

/* What is said under the table: a headline, or progress, and then a paragraph. */
typedef struct Status {
    Phrase headline;
    Role headline_role;
    bool working;
    Phrase detail;
    Role detail_role;
} Status;

static void describe_ending(const GameScreen *self, Status *status) {
    const Session *session = self->session;
    const Record *record = session->record;
    const bool won = parlor_match_winner(record->match) != PARLOR_NOBODY;
    status->headline = phrase("  %s  ", words_result(record).text);
    status->headline_role = won ? ROLE_TRIUMPH : ROLE_SELECTED;
    if (session->fault.message[0] != '\0') {
        status->detail = phrase("%s", session->fault.message);
        status->detail_role = ROLE_WARNING;
    } else if (self->coach.reviewed) {
        status->detail = words_verdict(record, self->coach.review, viewpoint(&record->table));
    } else if (background_is_slow(&self->screen.app->background)) {
        const double progress = background_progress(&self->screen.app->background);
        status->detail = phrase("Reviewing the game: %.0f%%", progress > 0 ? 100 * progress : 0);
    }
}

static void describe_turn(const GameScreen *self, const Scene *scene, Status *status) {
    const char *name = scene_name(scene, scene->turn.seat);
    if (self->doubt == DOUBT_ASKING) {
        status->headline = phrase("%s", "");
        status->detail = self->warning;
        status->detail_role = ROLE_WARNING;
    } else if (game_awaits_coach(self)) {
        status->headline = phrase("Your move, %s. Solving", name);
        status->working = true;
    } else if (game_awaits_human(self)) {
        status->headline = phrase("Your move, %s.", name);
        status->headline_role = ROLE_STRONG;
        if (self->display->remark != NULL) {
            status->detail = self->display->remark(&self->cursor, scene);
        }
    } else if (self->paused) {
        status->headline = phrase("Paused. Press p to go on.");
    } else if (scene->tumble > 0) {
        status->headline = phrase("%s rolls…", name);
    } else if (session_human_to_move(self->session)) {
        status->headline = phrase("%s is next…", name);
    } else if (!self->thought.ready && background_is_slow(&self->screen.app->background)) {
        status->headline = phrase("%s is thinking", name);
        status->working = true;
    } else {
        status->headline = phrase("%s is playing…", name);
    }
}

static Status describe(const GameScreen *self, const Scene *scene) {
    Status status = {.headline_role = ROLE_TEXT, .detail_role = ROLE_TEXT};
    if (scene->turn.phase == PARLOR_OVER) {
        describe_ending(self, &status);
    } else {
        describe_turn(self, scene, &status);
    }
    if (self->remark.message[0] != '\0') {
        status.detail = phrase("%s", self->remark.message);
        status.detail_role = ROLE_WARNING;
    }
    return status;
}

static Phrase aside(const GameScreen *self, bool over) {
    const Session *session = self->session;
    if (over || session->generation > 0) {
        return words_tally(session, " · ");
    }
    return capitalised(self->words->caption(&session->record->table.rules).text);
}

void game_draw(Screen *screen, Canvas canvas) {
    enum { TALL = 18, SMALLEST_TABLE = 8, WIDEST_TEXT = 100 };
    GameScreen *self = (GameScreen *)screen;
    Scene scene;
    game_scene(self, &scene);
    const Status status = describe(self, &scene);
    screen->aside = aside(self, scene.turn.phase == PARLOR_OVER);

    /* The table keeps its size while ordinary messages come and go; only long ones squeeze it. */
    const Canvas column = canvas_centre(canvas, WIDEST_TEXT, canvas.height);
    const char *notice = self->session->notice.message;
    const int headline_rows = status.headline.text[0] != '\0';
    const int wanted = headline_rows + wrap_count(status.detail.text, column.width) +
                       wrap_count(notice, column.width);
    const int most = self->doubt == DOUBT_ASKING || self->session->fault.message[0] != '\0'
                         ? canvas.height / 2
                         : pl_min(canvas.height - SMALLEST_TABLE, canvas.height / 2);
    const int rows = pl_clamp(wanted, canvas.height >= TALL ? 3 : 2, most);
    const int margin = pl_max(0, canvas.height - 30) / 6;
    const int table_rows = canvas.height - rows - 2 * margin;
    self->display->draw(&self->cursor, &scene,
                        canvas_part(canvas, 0, margin, canvas.width, table_rows));

    const Canvas area = canvas_below(column, margin + table_rows);
    if (status.working) {
        frame_progress(screen->app, area, 0, status.headline.text);
    } else {
        canvas_text_centred(area, 0, status.headline_role, status.headline.text);
    }
    const int y =
        canvas_paragraph_centred(area, headline_rows, status.detail_role, status.detail.text);
    canvas_paragraph_centred(area, y, ROLE_BAD, notice);
}
