/* Stepping through a game on its real board. */
#include "games/list.h"
#include "screens/screens.h"
#include "screens/shell/stage.h"
#include "text/coaching.h"
#include "text/records.h"

typedef struct Replay {
    Screen screen;
    CoachedGame game;
    size_t steps;
    bool coach;
} Replay;

static const Binding step_keys[] = {
    {REQUEST_LEFT, {PRESS_LEFT, 'h', PRESS_BACKSPACE}, "←→", "step", "Go back or on by one move."},
    {REQUEST_RIGHT, {PRESS_RIGHT, 'l', ' '}},
    {REQUEST_RIGHT, {PRESS_ENTER}},
    {REQUEST_PLAY, {'p'}, "p", "play from here", "Play on from this position, as a new game."},
    {REQUEST_COACH, {'c'}, "c", "coach", "Show or hide the best moves, and why."},
    {REQUEST_PAGE_UP, {PRESS_UP, 'k', PRESS_PAGE_UP}, "↑↓", NULL, "Go back or on by ten moves."},
    {REQUEST_PAGE_DOWN, {PRESS_DOWN, 'j', PRESS_PAGE_DOWN}},
    {REQUEST_FIRST, {PRESS_HOME}, "Home End", NULL, "Go to the start or the end."},
    {REQUEST_LAST, {PRESS_END}},
    {REQUEST_NONE},
};
static const Binding review_key = {
    REQUEST_REVIEW, {'v'}, "v", "review", "See where the game was won and lost."};

static void tick(Screen *screen) {
    Replay *self = (Replay *)screen;
    if (self->coach) {
        const ParlorState state = parlor_match_state_at(self->game.record->match, self->steps);
        app_ask_coach(screen->app, self->game.coach, &state);
        background_start(&screen->app->background, coach_review_task(self->game.coach));
        background_start(&screen->app->background, coach_proof_task(self->game.coach, &state));
    }
}

static Scene make_scene(const Replay *self) {
    Scene scene = scene_of_record(self->game.record, self->steps);
    if (self->coach) {
        scene_add_coach(&scene, self->game.coach);
    }
    return scene;
}

static void keys(const Screen *screen, Keymap *keymap) {
    const Replay *self = (const Replay *)screen;
    const Scene scene = make_scene(self);
    keymap_add(keymap, step_keys);
    if (scene.turn.phase != PARLOR_OVER) {
        add_winning_line_key(keymap, self->game.coach, scene_has_winning_line(&scene));
    }
    /* A replay that was lent its game came from the review, which Esc returns to. */
    if (self->game.owned) {
        keymap_bind(keymap, &review_key);
    }
}

static void draw(Screen *screen, Canvas canvas) {
    const Replay *self = (Replay *)screen;
    const Record *record = self->game.record;
    const size_t made = moves_within(record->match, self->steps);
    const size_t total = moves_within(record->match, SIZE_MAX);
    screen->aside = phrase("Move %zu of %zu", made, total);

    const Scene scene = make_scene(self);
    Scene next = scene;
    StageMessage message = {.headline = made == total
                                            ? words_result(record)
                                            : phrase("Next: %s", scene_advance(&next).text),
                            .headline_role = ROLE_STRONG};
    Stage stage = stage_for(&scene, canvas);
    stage.text_width = canvas.width;
    const bool solving =
        scene.coach && scene.advice == NULL && background_is_slow(&screen->app->background);
    if (solving && stage.most_rows == 1) {
        message.style = HEADLINE_NONE;
    }
    const StageLayout layout = stage_draw(screen->app, &stage, &scene, &(Cursor){0}, &message);
    if (solving) {
        frame_progress(screen->app, layout.rest, 0, "Solving");
    }
}

/* Goes on by `moves`, or back if that is negative, stopping at either end. */
static void step(Replay *self, int moves) {
    size_t count = 0;
    const ParlorStep *steps = parlor_match_steps(self->game.record->match, &count);
    for (; moves > 0 && self->steps < count; moves--) {
        while (++self->steps < count && steps[self->steps].chance) {
        }
    }
    for (; moves < 0 && self->steps > 0; moves++) {
        while (steps[--self->steps].chance) {
        }
    }
    background_cancel(&self->screen.app->background);
}

static bool handle(Screen *screen, Input input) {
    enum { PAGE = 10 };
    Replay *self = (Replay *)screen;
    const Request request = input.request;
    const int moves = (request == REQUEST_RIGHT) - (request == REQUEST_LEFT) +
                      PAGE * ((request == REQUEST_PAGE_DOWN) - (request == REQUEST_PAGE_UP)) +
                      PARLOR_MOVE_LIMIT * ((request == REQUEST_LAST) - (request == REQUEST_FIRST));
    if (moves != 0) {
        step(self, moves);
    } else if (request == REQUEST_COACH) {
        self->coach = !self->coach;
        background_cancel(&screen->app->background);
    } else if (request == REQUEST_REVIEW) {
        app_go(screen->app, (Destination){PLACE_REVIEW, .game = coached_game_lend(
                                                            self->game.record, self->game.coach)});
    } else if (request == REQUEST_WINNING_LINE) {
        app_go(screen->app,
               (Destination){PLACE_WINNING_LINE, .steps = self->steps,
                             .game = coached_game_lend(self->game.record, self->game.coach)});
    } else if (request == REQUEST_PLAY) {
        app_go(screen->app,
               (Destination){PLACE_GAME_FROM, .record = self->game.record, .steps = self->steps});
    } else {
        return false;
    }
    return true;
}

static void release(Screen *screen) {
    coached_game_release(&((Replay *)screen)->game);
}

Screen *replay_screen(App *app, const Destination *to) {
    CoachedGame game = to->game;
    static const ScreenType type = {keys, draw, handle, tick, release};
    Replay *self = game.coach != NULL ? screen_new(app, &type, sizeof *self, "Replay") : NULL;
    if (self == NULL) {
        coached_game_release(&game);
        return NULL;
    }
    self->screen.rules = &game.record->table.rules;
    self->game = game;
    self->steps = to->steps;
    self->coach = !game.owned || app->settings.coach;
    return &self->screen;
}
