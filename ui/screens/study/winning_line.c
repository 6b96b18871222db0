/* Stepping through a forced win on the real board. The game itself is not changed. */
#include "base/support.h"
#include "games/list.h"
#include "screens/screens.h"
#include "screens/shell/stage.h"
#include "text/coaching.h"

#include <stdlib.h>

typedef struct LineScreen {
    Screen screen;
    Coach *coach;
    Scene start;
    ParlorStep *steps; /* the game's as far as the start, with room for the line's after them */
    int shown;         /* moves of the line */
} LineScreen;

static const Binding step_keys[] = {
    {REQUEST_LEFT, {PRESS_LEFT, 'h', PRESS_BACKSPACE}, "←→", "step", "Go back or on by one move."},
    {REQUEST_RIGHT, {PRESS_RIGHT, 'l', ' '}},
    {REQUEST_RIGHT, {PRESS_ENTER, 'w'}},
    {REQUEST_FIRST, {PRESS_HOME}, "Home End", NULL, "Go to the start or the end."},
    {REQUEST_LAST, {PRESS_END}},
    {REQUEST_NONE},
};

static const WinningLine *line_of(const LineScreen *self) {
    return coach_line(self->coach, &self->start.state);
}

static void tick(Screen *screen) {
    LineScreen *self = (LineScreen *)screen;
    if (!screen->app->background.busy) {
        background_start(&screen->app->background,
                         coach_line_task(self->coach, &self->start.state));
    }
}

static void keys(const Screen *screen, Keymap *keymap) {
    const WinningLine *line = line_of((const LineScreen *)screen);
    if (line == NULL || line->count > 0) {
        keymap_add(keymap, step_keys);
    }
}

/* Plays the moves shown onto `scene`, and tells the last. */
static Phrase play_shown(LineScreen *self, const WinningLine *line, Scene *scene) {
    Phrase story = words_line_heading(scene, line);
    for (int i = 0; i < self->shown; i++) {
        if (i + 1 == self->shown) {
            story = words_line_move(scene, line, line->moves[i]);
        }
        self->steps[scene->step_count++] =
            (ParlorStep){.seat = scene->turn.seat, .move = line->moves[i]};
        scene_apply(scene, line->moves[i]);
    }
    return story;
}

static void draw(Screen *screen, Canvas canvas) {
    LineScreen *self = (LineScreen *)screen;
    const WinningLine *line = line_of(self);
    Scene scene = self->start;
    StageMessage message = {.style = HEADLINE_NONE, .detail_role = ROLE_STRONG};
    if (line != NULL) {
        message.detail = play_shown(self, line, &scene);
        screen->aside =
            line->count > 0 ? phrase("Step %d of %d", self->shown, line->count) : phrase("%s", "");
    } else if (coach_works(self->coach)) {
        message.headline = phrase("Solving");
        message.style = HEADLINE_PROGRESS;
    } else {
        message.detail = phrase("%s", self->coach->error.message);
    }
    scene.threats = pl_threats_to_mark(scene.game, &scene.state);
    Stage stage = stage_for(&scene, canvas);
    stage.most_rows = canvas.height;
    stage.over_footer = stage.is_tight;
    stage_draw(screen->app, &stage, &scene, &(Cursor){0}, &message);
}

static bool handle(Screen *screen, Input input) {
    LineScreen *self = (LineScreen *)screen;
    const WinningLine *line = line_of(self);
    const Request request = input.request;
    const int moves = (request == REQUEST_RIGHT) - (request == REQUEST_LEFT) +
                      LONGEST_LINE * ((request == REQUEST_LAST) - (request == REQUEST_FIRST));
    self->shown = pl_clamp(self->shown + moves, 0, line != NULL ? line->count : 0);
    return moves != 0;
}

static void release(Screen *screen) {
    free(((LineScreen *)screen)->steps);
}

Screen *winning_line_screen(App *app, const Destination *to) {
    static const ScreenType type = {keys, draw, handle, tick, release};
    LineScreen *self = screen_new(app, &type, sizeof *self, "Winning line");
    if (self == NULL) {
        return NULL;
    }
    const Record *record = to->game.record;
    self->screen.rules = &record->table.rules;
    self->coach = to->game.coach;
    self->start = scene_of_record(record, to->steps);
    self->steps =
        pl_allocate((self->start.step_count + LONGEST_LINE) * sizeof *self->steps, &app->problem);
    if (self->steps == NULL) {
        screen_free(&self->screen);
        return NULL;
    }
    for (size_t i = 0; i < self->start.step_count; i++) {
        self->steps[i] = self->start.steps[i];
    }
    self->start.steps = self->steps;
    return &self->screen;
}
