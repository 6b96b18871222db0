/* The graph of a game, the verdict on each player, and the worst mistakes. */
#include "screens/screens.h"

#include "games/game_ui.h"
#include "report/words.h"
#include "screens/frame.h"
#include "widgets/chooser.h"
#include "widgets/graph.h"

#include <parlor/internal/support.h>

enum { MOST_MISTAKES = 50, WIDEST = 110, TALLEST = 36 };

typedef struct ReviewScreen {
    Screen screen;
    CoachedGame game;
    Chooser chooser;
    int player; /* whose graph and verdict are shown */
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
     "Show the next player's graph and verdict."},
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

static void keys(const Screen *screen, Keymap *keymap) {
    (void)screen;
    keymap_add(keymap, chooser_keys);
    keymap_add(keymap, review_keys);
}

static void draw_graph(const ReviewScreen *self, const Review *review, Canvas canvas) {
    enum { AXIS = 5 };
    const char *name = self->game.record->table.entrants[self->player].name;
    canvas_text(
        canvas, 0, 0, ROLE_ACCENT,
        phrase("%s of %s, move by move", review->exact ? "Chances" : "Estimated chances", name)
            .text);
    const Canvas plot = canvas_below(canvas, 1);
    canvas_text(plot, 1, (plot.height - 1) / 2, ROLE_FAINT, plot.height % 2 == 1 ? "50%" : "");
    canvas_text(plot, 0, 0, ROLE_FAINT, "100%");
    canvas_text(plot, 0, plot.height - 1, ROLE_FAINT, "  0%");
    graph_draw(canvas_part(plot, AXIS, 0, plot.width, plot.height), review, self->player, SIZE_MAX,
               review->mistake_count > 0 ? review->mistakes[self->chooser.cursor].step : SIZE_MAX);
}

static void draw_mistakes(ReviewScreen *self, const Review *review, Canvas canvas) {
    const int count = count_mistakes(review);
    canvas_text(canvas, 0, 0, ROLE_ACCENT, words_mistakes_heading(review));
    const Canvas list = canvas_below(canvas, 1);
    const int end = chooser_fit(&self->chooser, count, list.height);
    for (int i = self->chooser.top; i < end; i++) {
        const Mistake *mistake = &review->mistakes[i];
        chooser_draw_item(
            canvas_part(list, 0, i - self->chooser.top, list.width - 2, 1), i,
            i == self->chooser.cursor, mistake->player == self->player ? ROLE_TEXT : ROLE_FAINT,
            words_mistake(words_of(self->screen.rules->game), self->game.record, review, mistake)
                .text);
    }
    draw_scroll_marks(list, self->chooser.top > 0, end < count);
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
    const int gap = canvas.height >= 18;
    const Canvas area = canvas_centre(canvas, pl_min(canvas.width - 2 * gap, WIDEST),
                                      pl_min(canvas.height - 2 * gap, TALLEST));
    const int graph_rows = gap ? 1 + (area.height / 3 | 1) : 3;
    draw_graph(self, review, canvas_part(area, 0, 0, area.width, graph_rows));
    const Phrase verdict = words_verdict(self->game.record, review, self->player);
    int y = canvas_paragraph(area, graph_rows + gap, ROLE_STRONG, verdict.text);
    if (review->forfeiter != PARLOR_NOBODY) {
        y = canvas_paragraph(area, y, ROLE_WARNING, words_forfeit(self->game.record, review).text);
    }
    draw_mistakes(self, review, canvas_below(area, y + gap));
}

static bool handle(Screen *screen, Input input) {
    ReviewScreen *self = (ReviewScreen *)screen;
    const Review *review = review_of(self);
    const int count = count_mistakes(review);
    if (input.request == REQUEST_SWITCH) {
        self->player = (self->player + 1) % self->game.record->table.rules.players;
    }
    const bool chosen =
        chooser_handle(&self->chooser, count, input) || input.request == REQUEST_CHOOSE;
    if (chosen) {
        app_go(screen->app,
               (Destination){PLACE_REPLAY,
                             .game = coached_game_lend(self->game.record, self->game.coach),
                             .steps = count > 0 ? review->mistakes[self->chooser.cursor].step : 0});
    }
    return chosen;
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
    self->player = viewpoint(&game.record->table);
    return &self->screen;
}
