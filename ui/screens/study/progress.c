/* One person's progress, with everyone's leaderboard a key away. */
#include "base/support.h"
#include "games/catalog.h"
#include "screens/screens.h"
#include "text/records.h"
#include "widgets/controls.h"

typedef struct ProgressScreen {
    Screen screen;
    Stats stats;
    int person; /* an index into the leaderboard */
    Chooser games;
    int game_count;
    bool shows_leaderboard;
    Pager leaderboard;
    RecentGame *studied; /* the game that the background task is reviewing */
    int cost;            /* that task's result, and all that it writes */
} ProgressScreen;

static const Binding person_keys[] = {
    {REQUEST_LEFT, {PRESS_LEFT, 'h', PRESS_BACK_TAB}, "←→", "person", "Show another person."},
    {REQUEST_RIGHT, {PRESS_RIGHT, 'l', PRESS_TAB}},
    {REQUEST_NONE},
};
static const Binding progress_keys[] = {
    {REQUEST_SWITCH, {'b'}, "b", "leaderboard", "Show everyone's results."},
    {REQUEST_UP, {PRESS_UP, 'k'}, "↑↓", "game", "Show the graph of another game."},
    {REQUEST_DOWN, {PRESS_DOWN, 'j'}},
    {REQUEST_NONE},
};
static const Binding leaderboard_keys[] = {
    {REQUEST_SWITCH, {'b'}, "b", "progress", "Show one person's progress."},
    {REQUEST_NONE},
};

static const PlayerStats *shown_person(const ProgressScreen *self) {
    return self->stats.board.players[self->person];
}

static bool has_people(const ProgressScreen *self) {
    return self->screen.load.ended && !self->screen.load.failed && self->stats.board.people > 0;
}

/* Shows a person, with the graph of the game that they played last. */
static void show_person(ProgressScreen *self, int index) {
    self->person = index;
    const PlayerStats *person = shown_person(self);
    for (int i = 0; person->recent_count > 0 && i < self->game_count; i++) {
        if (parlor_game_at(i) == person->recent[0].game) {
            self->games.cursor = i;
        }
    }
}

static ParlorStatus load(Screen *screen, const ParlorWatch *watch, ParlorError *error) {
    ProgressScreen *self = (ProgressScreen *)screen;
    stats_clear(&self->stats); /* of an attempt that was cut short */
    return stats_gather(&self->stats, watch, error);
}

static void loaded(Screen *screen) {
    ProgressScreen *self = (ProgressScreen *)screen;
    const Leaderboard *board = &self->stats.board;
    self->shows_leaderboard = !has_people(self);
    const char *host = settings_name(&self->screen.app->settings, 0);
    for (int i = 0; has_people(self) && i < (int)board->people; i++) {
        if (i == 0 || pl_text_equal(board->players[i]->name, host)) {
            show_person(self, i);
        }
    }
}

static ParlorStatus study(void *context, const ParlorWatch *watch) {
    ProgressScreen *self = context;
    return stats_study(&self->stats, self->studied, &self->cost, watch, NULL);
}

static void studied(void *context, ParlorStatus status) {
    (void)status;
    ProgressScreen *self = context;
    self->studied->cost = self->cost;
}

static void tick(Screen *screen) {
    ProgressScreen *self = (ProgressScreen *)screen;
    Background *background = &screen->app->background;
    screen_load(screen);
    if (has_people(self) && !background->busy) {
        self->studied =
            stats_unreviewed_game(shown_person(self), parlor_game_at(self->games.cursor));
        if (self->studied != NULL) {
            background_start(background, (Task){study, studied, self});
        }
    }
}

static void keys(const Screen *screen, Keymap *keymap) {
    const ProgressScreen *self = (const ProgressScreen *)screen;
    if (has_people(self) && !self->shows_leaderboard && self->stats.board.people > 1) {
        keymap_add(keymap, person_keys);
    }
    if (has_people(self)) {
        keymap_add(keymap, self->shows_leaderboard ? leaderboard_keys : progress_keys);
    }
    if (self->shows_leaderboard) {
        keymap_add(keymap, pager_keys);
    }
}

/* The columns of the list of games. Those past a narrow screen's edge are left out. */
enum { LEVELS_AT = 17, BEST_AT = 23, WON_AT = 34, PUZZLES_AT = 48, FIGURE_WIDTH = 12 };

static void draw_game_row(const ProgressScreen *self, int index, Canvas row) {
    const PlayerStats *person = shown_person(self);
    const GameProgress progress = progress_in(&person->progress, parlor_game_at(index));
    const bool selected = index == self->games.cursor;
    const Role role = selected ? ROLE_SELECTED : ROLE_TEXT;
    chooser_draw_item(row, index, selected, role, parlor_game_at(index)->title);
    for (int level = 1; level <= PROGRESS_TOP_LEVEL; level++) {
        const bool beaten = progress_has_beaten(&progress, level);
        const Role star = beaten ? ROLE_GOOD : ROLE_FAINT;
        canvas_text(row, LEVELS_AT + level - 1, 0, selected ? role : star, beaten ? "★" : "·");
    }
    const int best = progress_best_level(&progress);
    canvas_text(row, BEST_AT, 0, role, best > 0 ? words_level(best).text : "none yet");
    const Results *results = &person->by_game[index];
    if (row.width >= WON_AT + FIGURE_WIDTH) {
        canvas_text(row, WON_AT, 0, role, phrase("%d of %d", results->won, results->played).text);
    }
    if (row.width >= PUZZLES_AT + FIGURE_WIDTH) {
        canvas_text(row, PUZZLES_AT, 0, role,
                    phrase("%d of %d", progress.puzzles_solved, progress.puzzles_tried).text);
    }
}

static void draw_games(ProgressScreen *self, Canvas canvas) {
    const bool has_heading = canvas.height > 1;
    if (has_heading) {
        canvas_text(canvas, LEVELS_AT, 0, ROLE_FAINT, "Levels beaten");
        canvas_text(canvas, WON_AT, 0, ROLE_FAINT,
                    canvas.width >= WON_AT + FIGURE_WIDTH ? "Games won" : "");
        canvas_text(canvas, PUZZLES_AT, 0, ROLE_FAINT,
                    canvas.width >= PUZZLES_AT + FIGURE_WIDTH ? "Puzzles done" : "");
    }
    const Canvas list = canvas_below(canvas, has_heading);
    const int end = chooser_fit(&self->games, self->game_count, list.height);
    for (int i = self->games.top; i < end; i++) {
        draw_game_row(self, i, canvas_below(list, i - self->games.top));
    }
    draw_scroll_marks(list, self->games.top > 0, end < self->game_count);
}

enum { SCALE_WIDTH = 6, WIDEST_BAR = 6, EIGHTHS = 8 };

/* The top of the scale: the first of 10, 20, 40, 100, 200... percent that no bar is above. */
static int scale_top(const int thousandths[], int count) {
    enum { HIGHEST = 9999 };
    int top = 10;
    for (int i = 0, step = 0; i < count; i++) {
        while (top < HIGHEST / 3 && top * 10 < thousandths[i]) {
            top = step++ % 3 == 2 ? top * 5 / 2 : top * 2;
        }
    }
    return top;
}

static void draw_bar(Canvas column, double fraction, Role role) {
    static const char *const parts[] = {" ", "▁", "▂", "▃", "▄", "▅", "▆", "▇", "█"};
    /* Even a game that cost nothing has a sliver, to show that it was played. */
    const int eighths = pl_max(1, (int)(pl_min_real(fraction, 1) * column.height * EIGHTHS + 0.5));
    for (int row = 0; row * EIGHTHS < eighths; row++) {
        canvas_repeat(column, 0, column.height - 1 - row, column.width, role,
                      parts[pl_min(eighths - row * EIGHTHS, EIGHTHS)]);
    }
}

static void draw_scale(Canvas canvas, int top) {
    const Canvas labels = canvas_part(canvas, 0, 0, SCALE_WIDTH - 1, canvas.height);
    for (int y = 0; y < canvas.height; y++) {
        const bool is_middle = canvas.height >= 5 && y == canvas.height / 2;
        const bool marked = y == 0 || y == canvas.height - 1 || is_middle;
        canvas_text(canvas, SCALE_WIDTH - 1, y, ROLE_FAINT, marked ? "┤" : "│");
        if (marked) {
            const int value = y == 0 ? top : is_middle ? top / 2 : 0;
            canvas_text_right(labels, y, ROLE_FAINT, phrase("%d%%", value).text);
        }
    }
}

/* A bar for each game, beside a scale in percent. `thousandths` has the oldest first, and a
 * negative one is not known. If they do not all fit, the oldest are left out. */
static void draw_bars(Canvas canvas, const int thousandths[], int count) {
    const bool has_axis = canvas.height >= 6;
    const Canvas plot =
        canvas_part(canvas, SCALE_WIDTH, 0, canvas.width - SCALE_WIDTH, canvas.height - has_axis);
    const int shown = pl_min(count, plot.width);
    if (shown <= 0 || plot.height < 2) {
        return;
    }
    const int *values = thousandths + count - shown;
    const int top = scale_top(values, shown);
    const int step = pl_min(plot.width / shown, WIDEST_BAR);
    draw_scale(canvas_part(canvas, 0, 0, canvas.width, plot.height), top);
    for (int i = 0; i < shown; i++) {
        const Canvas column =
            canvas_part(plot, i * step + (step > 1), 0, pl_max(1, step - 1), plot.height);
        if (values[i] < 0) {
            canvas_text(column, 0, plot.height - 1, ROLE_FAINT, "·");
        } else {
            draw_bar(column, values[i] / (10.0 * top), values[i] == 0 ? ROLE_GOOD : ROLE_ACCENT);
        }
    }
    if (has_axis) {
        canvas_text(canvas, SCALE_WIDTH + 1, plot.height, ROLE_FAINT,
                    shown == 1 ? "One game" : phrase("%d games, the latest last", shown).text);
    }
}

static void draw_costs(const ProgressScreen *self, Canvas canvas) {
    const PlayerStats *person = shown_person(self);
    const ParlorGame *game = parlor_game_at(self->games.cursor);
    int costs[RECENT_GAMES];
    const int count = stats_recent_costs(person, game, costs);
    Phrase trend = words_cost_trend(costs, count);
    if (count == 0) {
        trend = phrase("Finish a game of %s to see what your choices cost.", game->title);
    } else if (stats_unreviewed_game(person, game) != NULL) {
        trend = phrase("Reviewing recent games…");
    } else if (trend.text[0] == '\0') {
        trend = phrase("These games cannot be reviewed.");
    } else if (canvas.height >= 8) {
        add_text(&trend, " Lower is better.");
    }
    const int y = canvas_paragraph(canvas, 0, count > 0 ? ROLE_STRONG : ROLE_FAINT, trend.text);
    draw_bars(canvas_below(canvas, y), costs, count);
}

static void draw_person(ProgressScreen *self, Canvas canvas) {
    enum { WIDEST = 100, TALLEST = 38, ROOMY = 18, TEXT_WIDTH = 70 };
    const int gap = canvas.height >= ROOMY;
    const Canvas area = canvas_centre(canvas, WIDEST, pl_min(canvas.height - 2 * gap, TALLEST));
    const PlayerStats *person = shown_person(self);
    const int people = (int)self->stats.board.people;
    const Canvas name_row = canvas_part(area, 0, 0, area.width, 1);
    canvas_text_centred(name_row, 0, ROLE_ACCENT,
                        people > 1 ? phrase("◂ %s ▸", person->name).text : person->name);
    canvas_on_click(name_row, (Input){REQUEST_RIGHT});
    canvas_on_click(canvas_part(name_row, 0, 0, area.width / 2, 1), (Input){REQUEST_LEFT});
    self->screen.aside =
        people == 1
            ? phrase("%s", "")
            : phrase("%s of %d",
                     words_place(leaderboard_place(&self->stats.board, (size_t)self->person)).text,
                     people);
    int y =
        gap + canvas_paragraph_centred(canvas_centre(area, TEXT_WIDTH, area.height), 1, ROLE_TEXT,
                                       words_achievements(person, progress_today()).text);
    const int rows = gap ? 1 + self->game_count : 1;
    draw_games(self, canvas_part(area, 0, y, area.width, rows));
    y += rows + gap;
    draw_costs(self, canvas_below(area, y));
}

static void write_leaderboard(const void *stats, FILE *out, int width) {
    report_stats(out, stats, width);
    report_damage(out, stats, width);
}

static void draw(Screen *screen, Canvas canvas) {
    ProgressScreen *self = (ProgressScreen *)screen;
    screen->aside = phrase("%s", "");
    if (!frame_load(screen, canvas, "Counting")) {
        return;
    }
    if (self->shows_leaderboard) {
        const int margin = canvas.height >= MIN_HEIGHT;
        pager_draw(&self->leaderboard,
                   canvas_part(canvas, 0, margin, canvas.width, canvas.height - 2 * margin));
    } else {
        draw_person(self, canvas);
        if (self->stats.damage_count > 0) {
            screen->aside = phrase("Damaged files: press b");
        }
    }
}

static bool handle(Screen *screen, Input input) {
    ProgressScreen *self = (ProgressScreen *)screen;
    if (self->shows_leaderboard) {
        pager_handle(&self->leaderboard, input);
    }
    if (!has_people(self)) {
        return false;
    }
    const int people = (int)self->stats.board.people;
    if (input.request == REQUEST_SWITCH) {
        self->shows_leaderboard = !self->shows_leaderboard;
    } else if (!self->shows_leaderboard && input.request != REQUEST_NONE) {
        background_cancel(&screen->app->background); /* another graph may be wanted first */
        if (input.request == REQUEST_LEFT || input.request == REQUEST_RIGHT) {
            const int step = input.request == REQUEST_RIGHT ? 1 : people - 1;
            show_person(self, (self->person + step) % people);
        }
        chooser_handle(&self->games, self->game_count, input);
    }
    return false;
}

static void release(Screen *screen) {
    ProgressScreen *self = (ProgressScreen *)screen;
    pager_release(&self->leaderboard);
    stats_clear(&self->stats);
}

Screen *progress_screen(App *app, const Destination *to) {
    (void)to;
    static const ScreenType type = {keys, draw, handle, tick, release, NULL, load, loaded};
    ProgressScreen *self = screen_new(app, &type, sizeof *self, "Progress");
    if (self == NULL) {
        return NULL;
    }
    self->game_count = pl_min(pl_game_count(), PROGRESS_MAX_GAMES);
    self->leaderboard = (Pager){.write = write_leaderboard, .context = &self->stats};
    return &self->screen;
}
