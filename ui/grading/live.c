#include "grading/live.h"

#include "base/support.h"
#include "grading/report.h"
#include "screens/shell/page.h"
#include "text/contest.h"
#include "widgets/chooser.h"
#include "widgets/digits.h"

#include <math.h>

typedef struct ContestScreen {
    Screen screen;
    ContestDriver *driver;
    Excerpt out;
    bool running;
    ParlorError failure; /* of the run; empty if there was none */
    Phrase warning;      /* that it will take hours */
    double next_look;

    Chooser chooser; /* its cursor is a place in the standings */
    bool has_cursor; /* someone is at the keys, so the pages do not turn by themselves */
    bool paused;
    double next_page;
    int picked[PARLOR_MAX_SEATS]; /* the entries of a game to watch */
    int picked_count;
    DriverView view;
} ContestScreen;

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
        return report_activity(self->driver, &self->view);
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

static void contest_draw(Screen *screen, Canvas canvas) {
    ContestScreen *self = (ContestScreen *)screen;
    const int margin = canvas.height >= 16 ? 1 : 0;
    const int status_rows = draw_status(self, canvas);
    const Canvas body =
        canvas_part(canvas, 0, margin, canvas.width, canvas.height - status_rows - 2 * margin);
    draw_list(self, canvas_below(body, draw_leaders(self, body)));
    screen->aside =
        capitalised(contest_method(driver_plan(self->driver), &self->view.results).text);
}

static void write_details(const void *context, FILE *out, int width) {
    const ContestScreen *contest = context;
    const char *const notes[] = {contest->failure.message, contest->warning.text};
    for (int i = 0; i < PL_COUNT(notes); i++) {
        if (notes[i][0] != '\0') {
            print_wrapped(out, notes[i], 0, width);
            fputc('\n', out);
        }
    }
    report_submissions(out, driver_submissions(contest->driver), width);
    report_contest_reasons(out, driver_plan(contest->driver), &contest->view.results, width);
}

/* In seconds. Rows that moved more often could not be read from the back of a room. */
static const double REFRESH = 0.4;
static const double PAGE_TIME = 5;
static const double IDLE_TIME = 30;

static const Binding standings_keys[] = {
    {REQUEST_CHOOSE, {PRESS_ENTER}, "Enter", "watch", "Pick the bots for a game, and watch it."},
    {REQUEST_DETAILS, {'d'}, "d", "details", "List what was skipped, and each bot's trouble."},
    {REQUEST_NONE},
};
static const Binding pause_key[] = {
    {REQUEST_PAUSE, {' '}, "Space", "hold page", "Stop turning the pages of a long list."},
    {REQUEST_NONE},
};
static const Binding go_on_key[] = {
    {REQUEST_PAUSE, {' '}, "Space", "turn pages", "Turn the pages of a long list, as a show."},
    {REQUEST_NONE},
};
static const Binding stop_key[] = {
    {REQUEST_NO, {'s'}, "s", "stop", "Stop here. The next run goes on from the finished work."},
    {REQUEST_NONE},
};

/* The cursor stays on its bot while the order changes. */
static void look(ContestScreen *self) {
    const ContestResults *results = &self->view.results;
    const int entry = results->standings[self->chooser.cursor].entry;
    driver_look(self->driver, &self->view);
    for (int place = 0; self->has_cursor && place < results->count; place++) {
        if (results->standings[place].entry == entry) {
            self->chooser.cursor = place;
        }
    }
    self->warning = contest_length_warning(results);
    self->next_look = pl_now() + REFRESH;
}

static void stop(ContestScreen *self) {
    driver_stop(self->driver, &self->failure);
    self->running = false;
    look(self);
}

static bool is_long(const ContestScreen *self) {
    return self->chooser.rows < self->view.results.count;
}

static bool turns_pages(const ContestScreen *self) {
    return is_long(self) && !self->paused && self->picked_count == 0;
}

static void turn_page(ContestScreen *self) {
    Chooser *chooser = &self->chooser;
    const int next = chooser->top + chooser->rows;
    chooser->top = next < self->view.results.count && !self->has_cursor ? next : 0;
    chooser->cursor = chooser->top;
    self->has_cursor = false;
    self->next_page = pl_now() + PAGE_TIME;
}

static void tick(Screen *screen) {
    ContestScreen *self = (ContestScreen *)screen;
    if (self->running && pl_now() >= self->next_look) {
        if (driver_wait(self->driver, 0)) {
            stop(self);
        } else {
            look(self);
        }
    }
    if (self->running) {
        app_wake_at(screen->app, self->next_look);
    }
    if (!is_long(self)) {
        /* If the window shrinks, the first page gets its whole time. */
        self->next_page = fmax(self->next_page, pl_now() + PAGE_TIME);
    } else if (turns_pages(self) && pl_now() >= self->next_page) {
        turn_page(self);
    }
}

/* Only a frame finds out how many rows fit: the tick before it cannot know of a resize. */
static void shown(Screen *screen) {
    const ContestScreen *self = (const ContestScreen *)screen;
    if (turns_pages(self)) {
        app_wake_at(screen->app, self->next_page);
    }
}

static void keys(const Screen *screen, Keymap *keymap) {
    const ContestScreen *self = (const ContestScreen *)screen;
    keymap_add(keymap, chooser_keys);
    keymap_add(keymap, standings_keys);
    if (self->running) {
        keymap_add(keymap, stop_key);
    }
    if (is_long(self)) {
        keymap_add(keymap, self->paused || self->has_cursor ? go_on_key : pause_key);
    }
}

static void watch(ContestScreen *self) {
    App *app = self->screen.app;
    Table table = {.rules = driver_plan(self->driver)->rules};
    self->picked_count = 0;
    for (int seat = 0; seat < table.rules.players; seat++) {
        if (!driver_entrant(self->driver, self->picked[seat], &table.entrants[seat],
                            &app->problem)) {
            return;
        }
    }
    Session *session = session_begin(&table, 0, &app->problem);
    if (session != NULL) {
        app_go(app, (Destination){PLACE_GAME, .session = session});
    }
}

static void pick(ContestScreen *self, int entry) {
    for (int i = 0; i < self->picked_count; i++) {
        if (self->picked[i] == entry) {
            self->picked[i] = self->picked[--self->picked_count];
            return;
        }
    }
    Entrant entrant;
    if (driver_entrant(self->driver, entry, &entrant, &self->screen.app->problem)) {
        self->picked[self->picked_count++] = entry;
    }
    if (self->picked_count == driver_plan(self->driver)->rules.players) {
        watch(self);
    }
}

static bool handle(Screen *screen, Input input) {
    ContestScreen *self = (ContestScreen *)screen;
    if (input.request >= REQUEST_UP && input.request <= REQUEST_PICK) {
        /* The first press of an arrow only shows where the cursor is. */
        const bool only_shows = !self->has_cursor && input.request <= REQUEST_DOWN;
        self->has_cursor = true;
        self->next_page = pl_now() + IDLE_TIME;
        if (!only_shows && chooser_handle(&self->chooser, self->view.results.count, input)) {
            pick(self, self->view.results.standings[self->chooser.cursor].entry);
        }
    } else if (input.request == REQUEST_PAUSE) {
        self->paused = !self->paused && !self->has_cursor;
        if (!self->paused) {
            self->picked_count = 0;
            turn_page(self);
        }
    } else if (input.request == REQUEST_NO && self->running) {
        stop(self);
    } else if (input.request == REQUEST_BACK && self->picked_count > 0) {
        self->picked_count = 0;
    } else if (input.request == REQUEST_DETAILS) {
        Screen *details = page_screen(
            screen->app,
            (Page){.title = "Contest details", .context = self, .write = write_details});
        if (details != NULL) {
            app_push(screen->app, details);
        }
    } else {
        return false;
    }
    return true;
}

static void release(Screen *screen) {
    driver_free(((ContestScreen *)screen)->driver);
}

Screen *contest_screen(App *app, const ContestRequest *request) {
    static const ScreenType type = {keys, contest_draw, handle, tick, release, shown};
    ContestScreen *self = screen_new(app, &type, sizeof *self,
                                     phrase("%s contest", request->plan.rules.game->title).text);
    if (self == NULL) {
        return NULL;
    }
    self->driver = driver_new(request, &app->problem);
    if (self->driver == NULL || !driver_start(self->driver, &app->problem)) {
        screen_free(&self->screen);
        return NULL;
    }
    self->running = true;
    self->out = pl_excerpt(request->out);
    self->next_page = pl_now() + PAGE_TIME;
    self->screen.rules = &driver_plan(self->driver)->rules;
    look(self);
    return &self->screen;
}
