/* Stepping through moves on the real board: those of a game, and those of a forced win. */
#include "base/support.h"
#include "games/list.h"
#include "screens/screens.h"
#include "screens/shell/exhibit.h"
#include "text/coaching.h"
#include "text/records.h"

static const Binding step_keys[] = {
    {REQUEST_STEP,
     {PRESS_LEFT, 'h', PRESS_BACKSPACE},
     "←→",
     "step",
     "Go back or on by one move.",
     -1},
    {REQUEST_STEP, {PRESS_RIGHT, 'l', ' '}, .value = 1},
    {REQUEST_STEP, {PRESS_ENTER}, .value = 1},
    {REQUEST_NONE},
};
static const Binding end_keys[] = {
    {REQUEST_STEP,
     {PRESS_HOME},
     "Home End",
     NULL,
     "Go to the start or the end.",
     -PARLOR_MOVE_LIMIT},
    {REQUEST_STEP, {PRESS_END}, .value = PARLOR_MOVE_LIMIT},
    {REQUEST_NONE},
};

typedef struct Replay {
    Screen screen;
    CoachedGame game;
    size_t steps;
    bool coach;
} Replay;

static const Binding replay_keys[] = {
    {REQUEST_PLAY, {'p'}, "p", "play from here", "Play on from this position, as a new game."},
    {REQUEST_COACH, {'c'}, "c", "coach", "Show or hide the best moves, and why."},
    {REQUEST_STEP, {PRESS_UP, 'k', PRESS_PAGE_UP}, "↑↓", NULL, "Go back or on by ten moves.", -10},
    {REQUEST_STEP, {PRESS_DOWN, 'j', PRESS_PAGE_DOWN}, .value = 10},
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
    keymap_add(keymap, replay_keys);
    keymap_add(keymap, end_keys);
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
    ExhibitMessage message = {.headline = made == total
                                              ? words_result(record)
                                              : phrase("Next: %s", scene_advance(&next).text),
                              .headline_role = ROLE_STRONG};
    Exhibit exhibit = exhibit_for(&scene, canvas);
    exhibit.text_width = canvas.width;
    const bool solving =
        scene.coach && scene.advice == NULL && background_is_slow(&screen->app->background);
    if (solving && exhibit.most_rows == 1) {
        message.style = HEADLINE_NONE;
    }
    const ExhibitLayout layout =
        exhibit_draw(screen->app, &exhibit, &scene, &(Cursor){0}, &message);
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
    Replay *self = (Replay *)screen;
    const CoachedGame lent = coached_game_lend(self->game.record, self->game.coach);
    if (input.request == REQUEST_STEP) {
        step(self, input.value);
    } else if (input.request == REQUEST_COACH) {
        self->coach = !self->coach;
        background_cancel(&screen->app->background);
    } else if (input.request == REQUEST_REVIEW) {
        app_go(screen->app, (Destination){PLACE_REVIEW, .game = lent});
    } else if (input.request == REQUEST_WINNING_LINE) {
        app_go(screen->app, (Destination){PLACE_WINNING_LINE, .steps = self->steps, .game = lent});
    } else if (input.request == REQUEST_PLAY) {
        SavedGame branch = {record_branch(self->game.record, self->steps, &screen->app->problem)};
        if (branch.record != NULL) {
            app_go(screen->app, (Destination){PLACE_SAVED_GAME, .saved = &branch});
        }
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

/* A forced win is played out on a copy of the history. The game itself is not changed. */
typedef struct WinningLineScreen {
    Screen screen;
    Coach *coach;
    Scene start;
    int shown;          /* how many of the line's moves are on the board */
    ParlorStep steps[]; /* the game's as far as the start, with room for the line's after them */
} WinningLineScreen;

/* The key that opened the line also steps through it. */
static const Binding again_key = {REQUEST_STEP, {'w'}, .value = 1};

static const WinningLine *line_of(const WinningLineScreen *self) {
    return coach_line(self->coach, &self->start.state);
}

static void line_tick(Screen *screen) {
    WinningLineScreen *self = (WinningLineScreen *)screen;
    if (!screen->app->background.busy) {
        background_start(&screen->app->background,
                         coach_line_task(self->coach, &self->start.state));
    }
}

static void line_keys(const Screen *screen, Keymap *keymap) {
    const WinningLine *line = line_of((const WinningLineScreen *)screen);
    if (line == NULL || line->count > 0) {
        keymap_add(keymap, step_keys);
        keymap_bind(keymap, &again_key);
        keymap_add(keymap, end_keys);
    }
}

/* Plays the moves shown onto `scene`, and tells the last. */
static Phrase play_shown(WinningLineScreen *self, const WinningLine *line, Scene *scene) {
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

static void line_draw(Screen *screen, Canvas canvas) {
    WinningLineScreen *self = (WinningLineScreen *)screen;
    const WinningLine *line = line_of(self);
    Scene scene = self->start;
    ExhibitMessage message = {.style = HEADLINE_NONE, .detail_role = ROLE_STRONG};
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
    Exhibit exhibit = exhibit_for(&scene, canvas);
    exhibit.most_rows = canvas.height;
    exhibit.over_footer = exhibit.is_tight;
    exhibit_draw(screen->app, &exhibit, &scene, &(Cursor){0}, &message);
}

static bool line_handle(Screen *screen, Input input) {
    WinningLineScreen *self = (WinningLineScreen *)screen;
    const WinningLine *line = line_of(self);
    if (input.request == REQUEST_STEP && line != NULL) {
        self->shown = pl_clamp(self->shown + input.value, 0, line->count);
    }
    return input.request == REQUEST_STEP;
}

Screen *winning_line_screen(App *app, const Destination *to) {
    static const ScreenType type = {line_keys, line_draw, line_handle, line_tick};
    const Scene start = scene_of_record(to->game.record, to->steps);
    const size_t room = (start.step_count + LONGEST_LINE) * sizeof(ParlorStep);
    WinningLineScreen *self = screen_new(app, &type, sizeof *self + room, "Winning line");
    if (self == NULL) {
        return NULL;
    }
    for (size_t i = 0; i < start.step_count; i++) {
        self->steps[i] = start.steps[i];
    }
    self->screen.rules = &start.record->table.rules;
    self->coach = to->game.coach;
    self->start = start;
    self->start.steps = self->steps;
    return &self->screen;
}
