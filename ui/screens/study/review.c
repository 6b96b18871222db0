/* The review of a game: its graph, the verdict on each player, and the worst mistakes. */
#include "base/support.h"
#include "games/list.h"
#include "screens/screens.h"
#include "text/coaching.h"
#include "text/records.h"
#include "widgets/board.h"
#include "widgets/controls.h"

enum { MOST_MISTAKES = 50, PAGE = 5, INDENT = 2, WIDEST = 120, TALL = 18, TALLEST = 44 };
/* The rows for a graph, a verdict and the longest mistake; narrow text needs more. */
enum { ONE_PAGE_ROWS = 20, NARROW = 70, NARROW_EXTRA_ROWS = 6 };

typedef struct ReviewScreen {
    Screen screen;
    CoachedGame game;
    Chooser chooser;
    int player; /* whose verdict is shown */
    /* A small screen has two pages: the graph with the verdict, and then the mistakes. */
    bool paged;
    bool on_mistakes;
} ReviewScreen;

static const Binding review_keys[] = {
    {REQUEST_CHOOSE,
     {PRESS_ENTER, ' '},
     "Enter",
     "go there",
     "See that position on the board, where p plays on from it."},
    {REQUEST_SWITCH,
     {PRESS_TAB, PRESS_RIGHT, PRESS_LEFT},
     "Tab",
     "next player",
     "Show the next player's verdict."},
    {REQUEST_NONE},
};

static const Review *review_of(const ReviewScreen *self) {
    return self->game.coach->reviewed ? self->game.coach->review : NULL;
}

static int count_mistakes(const Review *review) {
    if (review == NULL) {
        return 0;
    }
    return review->mistake_count < MOST_MISTAKES ? (int)review->mistake_count : MOST_MISTAKES;
}

static void tick(Screen *screen) {
    background_start(&screen->app->background,
                     coach_review_task(((ReviewScreen *)screen)->game.coach));
}

static const Mistake *selected_mistake(const ReviewScreen *self) {
    const Review *review = review_of(self);
    return count_mistakes(review) > 0 ? &review->mistakes[self->chooser.cursor] : NULL;
}

static bool proves(const ParlorMoveAdvice *advice, Outcome outcome) {
    return pl_outcome(advice->value, advice->exact) == outcome;
}

static void keys(const Screen *screen, Keymap *keymap) {
    const ReviewScreen *self = (const ReviewScreen *)screen;
    const Mistake *mistake = selected_mistake(self);
    keymap_add(keymap, chooser_keys);
    keymap_add(keymap, review_keys);
    if (mistake != NULL) {
        add_winning_line_key(keymap, self->game.coach,
                             proves(&mistake->better, OUTCOME_WIN) ||
                                 proves(&mistake->played, OUTCOME_LOSS));
    }
}

static Phrase mistake_text(const ReviewScreen *self, int index) {
    return words_mistake(view_of(self->screen.rules->game), self->game.record,
                         &review_of(self)->mistakes[index]);
}

static int mistake_rows(const ReviewScreen *self, int index, int width) {
    return wrap_count(mistake_text(self, index).text, width - 2 * INDENT);
}

/* Scrolls so that all of the selected mistake is seen. */
static void scroll_to_cursor(ReviewScreen *self, Canvas list) {
    Chooser *chooser = &self->chooser;
    int first = chooser->cursor;
    int rows = mistake_rows(self, first, list.width);
    while (first > chooser->top &&
           (rows += mistake_rows(self, first - 1, list.width)) <= list.height) {
        first--;
    }
    chooser->top = first;
    chooser->rows = PAGE;
}

static void draw_mistakes(ReviewScreen *self, const Review *review, Canvas canvas) {
    const int count = count_mistakes(review);
    const Canvas list = canvas_below(
        canvas, canvas_paragraph(canvas, 0, ROLE_ACCENT, words_mistakes_heading(review)));
    if (count == 0) {
        return;
    }
    scroll_to_cursor(self, list);
    int index = self->chooser.top;
    for (int y = 0; index < count; index++) {
        const Phrase text = mistake_text(self, index);
        const int rows = wrap_count(text.text, list.width - 2 * INDENT);
        const bool selected = index == self->chooser.cursor;
        if (y + rows > list.height && !selected) {
            break;
        }
        const Canvas item = canvas_part(list, INDENT, y, list.width - 2 * INDENT, rows);
        canvas_text(list, 0, y, selected ? ROLE_ACCENT : ROLE_FAINT, selected ? "▸" : "·");
        canvas_paragraph(item, 0, selected ? ROLE_STRONG : ROLE_TEXT, text.text);
        canvas_on_click(item, (Input){REQUEST_PICK, index});
        y += rows;
    }
    draw_scroll_marks(list, self->chooser.top > 0 || self->paged, index < count);
}

static Phrase verdict_text(const ReviewScreen *self, const Review *review) {
    const Record *record = self->game.record;
    return phrase("%s %s", words_assessment(record, review, self->player).text,
                  review->forfeiter != PARLOR_NOBODY ? words_forfeit(record, review).text : "");
}

static void draw_graph(const ReviewScreen *self, const Review *review, Canvas canvas) {
    const Mistake *mistake = selected_mistake(self);
    Scene scene = scene_of_record(self->game.record, SIZE_MAX);
    scene.review = review;
    graph_draw(&scene, mistake != NULL ? mistake->step : SIZE_MAX, canvas);
}

static void draw(Screen *screen, Canvas canvas) {
    ReviewScreen *self = (ReviewScreen *)screen;
    const Review *review = review_of(self);
    if (!coach_works(self->game.coach)) {
        canvas_paragraph_centred(canvas, 1, ROLE_WARNING, self->game.coach->error.message);
        return;
    }
    if (review == NULL) {
        frame_progress(screen->app, canvas, canvas.height / 2, "Reviewing");
        return;
    }
    const int gap = canvas.height >= TALL;
    const Canvas area = canvas_centre(canvas, pl_min(canvas.width - 2 * gap, WIDEST),
                                      pl_min(canvas.height - gap, TALLEST));
    self->paged = count_mistakes(review) > 0 &&
                  area.height < ONE_PAGE_ROWS + (area.width < NARROW ? NARROW_EXTRA_ROWS : 0);
    if (self->paged && self->on_mistakes) {
        draw_mistakes(self, review, area);
        return;
    }
    const Phrase verdict = verdict_text(self, review);
    const int spare = area.height - wrap_count(verdict.text, area.width) - 2 * gap - 1;
    const int usual =
        pl_max(area.height / 5 * 2, pl_min(1 + 2 * self->screen.rules->players, area.height / 2));
    const int graph_rows = pl_clamp(self->paged || !gap ? spare : usual, 0, spare);
    draw_graph(self, review, canvas_part(area, 0, 0, area.width, graph_rows));
    const int y = canvas_paragraph(area, graph_rows + gap, ROLE_STRONG, verdict.text) + gap;
    if (self->paged) {
        canvas_text(area, 0, y, ROLE_ACCENT, phrase("↓ %s", words_mistakes_heading(review)).text);
    } else {
        draw_mistakes(self, review, canvas_below(area, y));
    }
}

/* Returns whether the request turned the page. */
static bool turn_page(ReviewScreen *self, Request request) {
    const bool turns = self->on_mistakes ? request == REQUEST_SWITCH ||
                                               (request == REQUEST_UP && self->chooser.cursor == 0)
                                         : request == REQUEST_DOWN || request == REQUEST_PAGE_DOWN;
    if (!self->paged || !turns) {
        return false;
    }
    self->on_mistakes = !self->on_mistakes;
    return true;
}

static bool handle(Screen *screen, Input input) {
    ReviewScreen *self = (ReviewScreen *)screen;
    if (turn_page(self, input.request)) {
        return true;
    }
    if (input.request == REQUEST_SWITCH) {
        self->player = (self->player + 1) % self->game.record->table.rules.players;
    }
    const bool chosen = chooser_handle(&self->chooser, count_mistakes(review_of(self)), input) ||
                        input.request == REQUEST_CHOOSE;
    const Mistake *mistake = selected_mistake(self);
    Destination to = {PLACE_REPLAY, .game = coached_game_lend(self->game.record, self->game.coach),
                      .steps = mistake != NULL ? mistake->step : 0};
    if (input.request == REQUEST_WINNING_LINE && mistake != NULL) {
        /* The win that was missed, or else the one that the mistake allowed. */
        to.place = PLACE_WINNING_LINE;
        to.steps += !proves(&mistake->better, OUTCOME_WIN);
    } else if (!chosen) {
        return false;
    }
    app_go(screen->app, to);
    return true;
}

static void release(Screen *screen) {
    coached_game_release(&((ReviewScreen *)screen)->game);
}

Screen *review_screen(App *app, const Destination *to) {
    CoachedGame game = to->game;
    static const ScreenType type = {keys, draw, handle, tick, release};
    ReviewScreen *self = game.coach != NULL ? screen_new(app, &type, sizeof *self, "Review") : NULL;
    if (self == NULL) {
        coached_game_release(&game);
        return NULL;
    }
    self->screen.rules = &game.record->table.rules;
    self->screen.aside = words_result(game.record);
    self->game = game;
    self->player = verdict_subject(game.record);
    return &self->screen;
}
