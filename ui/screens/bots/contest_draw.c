#include "screens/bots/contest_draw.h"

#include "base/support.h"
#include "screens/bots/contest.h"
#include "text/contest.h"
#include "widgets/digits.h"

enum {
    LEADERS = 3,
    LEADER_FRAME_ROWS = 4, /* the outline, the name and the caption */
    FEWEST_LIST_ROWS = 6,
    NARROWEST_COLUMN = 56,
    WIDEST_COLUMN = 110,
    COLUMN_GAP = 3
};

static const char *name_of(const ContestScreen *self, int entry) {
    return driver_plan(self->driver)->entries[entry].name;
}

static bool shows_score(const ContestScreen *self, const ContestStanding *standing) {
    return standing->status != STATUS_BROKEN &&
           (self->running ? standing->has_results : standing->has_score);
}

static bool ranks_by_wins(const ContestScreen *self) {
    return driver_plan(self->driver)->rank_by == RANK_BY_WINS;
}

static void draw_leader(const ContestScreen *self, int place, Canvas card) {
    const ContestStanding *standing = &self->view.results.standings[place];
    const Role role = standing->rank == 1 ? ROLE_GOOD : ROLE_ACCENT;
    canvas_outline(card, standing->rank == 1 ? role : ROLE_FAINT,
                   standing->rank == 1 ? outline_heavy : outline_round);
    const Canvas inside = canvas_part(card, 2, 1, card.width - 4, card.height - 2);
    if (!shows_score(self, standing)) {
        return;
    }
    if (standing->rank > 0) {
        canvas_text_centred(card, 0, role, phrase(" %d ", standing->rank).text);
    }
    canvas_text_centred(inside, 0, ROLE_STRONG, name_of(self, standing->entry));
    const char *score_caption = self->view.results.rated ? "% rating" : "% score";
    const Phrase figure = ranks_by_wins(self) ? phrase("%d", standing->wins)
                                              : phrase("%.*f", standing->score < 0.9995 ? 1 : 0,
                                                       100 * standing->score);
    const int rows = digits_rows("00.0", inside.width, inside.height - 2);
    const Canvas figures = canvas_centre(canvas_part(inside, 0, 1, inside.width, inside.height - 2),
                                         digits_width(figure.text, rows), rows);
    digits_draw(figures, 0, rows, role, figure.text);
    canvas_text_centred(inside, inside.height - 1, ROLE_TEXT,
                        ranks_by_wins(self) ? "opponents beaten" : score_caption);
}

/* Returns the rows that it took, which are none where the list needs them. */
static int draw_leaders(const ContestScreen *self, Canvas canvas) {
    const int count = pl_min(LEADERS, self->view.results.count);
    const int card_width = canvas.width / count;
    const int list_rows = pl_max(FEWEST_LIST_ROWS, canvas.height / 2);
    const int spare = canvas.height - pl_min(list_rows, self->view.results.count) - 1;
    const int rows = digits_rows("00.0", card_width - 5, spare - LEADER_FRAME_ROWS);
    if (rows == 1) {
        return 0;
    }
    const int height = rows + LEADER_FRAME_ROWS;
    for (int place = 0; place < count; place++) {
        draw_leader(self, place,
                    canvas_part(canvas, place * card_width, 0, card_width - 1, height));
    }
    return height + 1;
}

static bool is_picked(const ContestScreen *self, int entry) {
    for (int i = 0; i < self->picked_count; i++) {
        if (self->picked[i] == entry) {
            return true;
        }
    }
    return false;
}

static void draw_figures(const ContestScreen *self, const ContestStanding *standing, Canvas row) {
    const bool wide = row.width >= 36;
    Phrase figures = phrase("%5.1f%%", 100 * standing->score);
    if (wide) {
        const Phrase margin = phrase("±%.1f", 50 * (standing->high - standing->low));
        pl_text_append(figures.text, sizeof figures.text, " %-*s",
                       standing->low < standing->high ? 6 : 5,
                       standing->low < standing->high ? margin.text : "");
    }
    if (wide || ranks_by_wins(self)) {
        pl_text_append(figures.text, sizeof figures.text, " %3d won", standing->wins);
    }
    const int left = row.width - pl_text_width(figures.text) - 2;
    /* Thin, as solid bars on neighbouring rows would run together. */
    const int filled = (int)(standing->score * (left - 1) + 0.5);
    canvas_repeat(row, 0, 0, left - 1, ROLE_FAINT, "·");
    canvas_repeat(row, 0, 0, filled, standing->rank == 1 ? ROLE_GOOD : seat_role(1), "━");
    const int end = canvas_text(row, left, 0, ROLE_STRONG, figures.text);
    canvas_text(row, end + 1, 0, ROLE_BAD, standing->status == STATUS_FAULTY ? "!" : "");
}

static void draw_standing(const ContestScreen *self, int place, int name_width, Canvas row) {
    const ContestStanding *standing = &self->view.results.standings[place];
    const int rank_width = self->view.results.count < 100 ? 2 : 4;
    const int left = 4 + rank_width + name_width;
    const Phrase rank = standing->rank > 0 ? phrase("%d", standing->rank) : phrase("-");
    const bool is_yardstick = driver_plan(self->driver)->entries[standing->entry].is_yardstick;
    const Role plain = is_yardstick ? ROLE_FAINT : ROLE_TEXT;
    chooser_draw_item(canvas_part(row, 0, 0, left - 1, 1), place,
                      self->has_cursor && place == self->chooser.cursor,
                      is_picked(self, standing->entry) ? ROLE_ACCENT : plain,
                      phrase("%*s %s", rank_width, rank.text, name_of(self, standing->entry)).text);
    if (shows_score(self, standing)) {
        draw_figures(self, standing, canvas_part(row, left, 0, row.width - left, 1));
    } else if (standing->status == STATUS_BROKEN) {
        canvas_text(row, left, 0, ROLE_BAD, "broken");
    } else {
        canvas_text(row, left, 0, ROLE_FAINT, self->running ? "waiting" : "no score yet");
    }
}

static void draw_list(ContestScreen *self, Canvas canvas) {
    const int count = self->view.results.count;
    const int needed = (count + canvas.height - 1) / pl_max(canvas.height, 1);
    const int columns = pl_clamp(canvas.width / NARROWEST_COLUMN, 1, needed);
    const int rows = pl_clamp((count + columns - 1) / columns, 1, canvas.height);
    const int pitch = 2 * rows <= canvas.height ? 2 : 1;
    const Canvas area = canvas_centre(canvas, columns * WIDEST_COLUMN, canvas.height);
    const int stride = (area.width - 1 + COLUMN_GAP) / columns;
    int name_width = 0;
    for (int entry = 0; entry < count; entry++) {
        name_width = pl_max(name_width, pl_text_width(name_of(self, entry)));
    }
    Chooser *chooser = &self->chooser;
    const int end = chooser_fit(chooser, count, rows * columns);
    for (int place = chooser->top; place < end; place++) {
        const int slot = place - chooser->top;
        draw_standing(
            self, place, pl_min(name_width, 2 * stride / 5),
            canvas_part(area, slot / rows * stride, slot % rows * pitch, stride - COLUMN_GAP, 1));
    }
    draw_scroll_marks(area, chooser->top > 0, end < count);
}

static Phrase describe_state(const ContestScreen *self) {
    if (self->picked_count > 0) {
        return phrase("Now choose %s opponent for %s.", self->picked_count > 1 ? "another" : "an",
                      name_of(self, self->picked[0]));
    }
    if (self->running) {
        return self->view.activity;
    }
    return self->failure.message[0] != '\0' ? phrase("%s", self->failure.message)
                                            : contest_ending(&self->view.results, self->out.text);
}

/* Draws at the bottom, and returns the rows that it took. */
static int draw_status(const ContestScreen *self, Canvas canvas) {
    const Phrase state = describe_state(self);
    const Phrase warning =
        self->running && self->warning.text[0] != '\0'
            ? phrase("This will take hours. To sample instead, stop and set Opponents.")
            : phrase("%s", "");
    const int rows = pl_min(canvas.height / 2, wrap_count(state.text, canvas.width) +
                                                   wrap_count(warning.text, canvas.width) +
                                                   (self->running ? 1 : 0));
    const Canvas area = canvas_below(canvas, canvas.height - rows);
    int y = canvas_paragraph_centred(area, 0, ROLE_WARNING, warning.text);
    y = canvas_paragraph_centred(area, y, self->failure.message[0] != '\0' ? ROLE_BAD : ROLE_TEXT,
                                 state.text);
    if (self->running && self->view.progress >= 0) {
        const Canvas bar = canvas_centre(canvas_part(area, 0, y, area.width, 1), area.width / 2, 1);
        canvas_bar(bar, 0, 0, bar.width, self->view.progress, ROLE_ACCENT);
    }
    return rows;
}

void contest_draw(Screen *screen, Canvas canvas) {
    ContestScreen *self = (ContestScreen *)screen;
    const int margin = canvas.height >= 16 ? 1 : 0;
    const int status_rows = draw_status(self, canvas);
    const Canvas body =
        canvas_part(canvas, 0, margin, canvas.width, canvas.height - status_rows - 2 * margin);
    draw_list(self, canvas_below(body, draw_leaders(self, body)));
    screen->aside =
        capitalised(contest_method(driver_plan(self->driver), &self->view.results).text);
}
