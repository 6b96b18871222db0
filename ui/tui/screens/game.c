#include "tui/screens/game.h"

#include "report/words.h"
#include "tui/screens/screens.h"

#include <parlor/internal/history.h>
#include <parlor/internal/rules.h>
#include <parlor/internal/support.h>

/* At normal speed, in seconds. */
static const double TUMBLE_TIME = 0.28;
static const double TUMBLE_FRAME = 0.07;
static const double MOVE_PAUSE = 0.55;
static const double PASS_PAUSE = 0.8;     /* a turn of rolls was ended by choice */
static const double BAD_LUCK_PAUSE = 1.3; /* it was ended by the dice */
/* After a skip, time for a finger to come off the key before a human is prompted. */
static const double SKIP_GUARD = 0.2;

static const Binding skip_keys[] = {
    {REQUEST_CYCLE, {PRESS_NONE}, "Any key", "skip", "Skip the wait."},
    {REQUEST_NONE},
};
static const Binding pause_keys[] = {
    {REQUEST_PAUSE, {'p'}, "p", "pause", "Stop the bots, or let them go on."},
    {REQUEST_NONE},
};
static const Binding doubt_keys[] = {
    {REQUEST_YES, {'y'}, "y", "play it anyway", "Make the move after all."},
    {REQUEST_NO, {'n', PRESS_ESCAPE}, "n", "think again", "Take the move back."},
    {REQUEST_NONE},
};
static const Binding cancel_keys[] = {
    {REQUEST_NO, {PRESS_ESCAPE}, "Esc", "cancel", "Stop waiting for the coach."},
    {REQUEST_NONE},
};
static const Binding ending_keys[] = {
    {REQUEST_NEW, {'n'}, "n", "rematch", "Play again; the next player starts."},
    {REQUEST_REVIEW, {'v'}, "v", "review", "See where the game was won and lost."},
    {REQUEST_NONE},
};
static const Binding guess_keys[] = {
    {REQUEST_GUESS, {'g'}, "g", "guess", "Guess the mystery bot's strategy, and see it revealed."},
    {REQUEST_NONE},
};
static const Binding table_keys[] = {
    {REQUEST_UNDO, {'u'}, "u", "undo", "Go back to your last move. The dice stay as they fell."},
    {REQUEST_COACH, {'c'}, "c", "coach", "Show or hide what each move is worth."},
    {REQUEST_EDIT, {'e'}, "e", "edit", "Set up a position, and play it as a new game."},
    {REQUEST_NEW, {'n'}, "n", "new", "Start a new game; the next player starts."},
    {REQUEST_TUTOR, {'t'}, "t", NULL, "Have a tutor question large mistakes, or stop it."},
    {REQUEST_REVIEW, {'v'}, "v", NULL, "Review the game so far."},
    {REQUEST_NONE},
};

static const ParlorMatch *match_of(const GameScreen *self) {
    return self->session->record->match;
}

static bool has_humans(const Session *session) {
    return pl_table_humans(&session->record->table) > 0;
}

static bool is_tumbling(const GameScreen *self) {
    return self->tumble_until != 0;
}

bool game_awaits_human(const GameScreen *self) {
    return session_human_to_move(self->session) && !is_tumbling(self) && self->pause_until == 0;
}

bool game_awaits_coach(const GameScreen *self) {
    const App *app = self->screen.app;
    return game_awaits_human(self) && worker_is_slow(&app->worker) &&
           (app->settings.coach || self->doubt == DOUBT_WEIGHING) &&
           coach_advice(&self->coach, parlor_match_state(match_of(self))) == NULL;
}

void game_scene(const GameScreen *self, Scene *scene) {
    const App *app = self->screen.app;
    scene_at(scene, self->session->record, is_tumbling(self) ? self->tumble_from : SIZE_MAX);
    if (is_tumbling(self)) {
        scene->tumble = 1 + pl_max(0, (int)((self->tumble_until - pl_now()) / TUMBLE_FRAME));
    }
    scene->has_cursor = game_awaits_human(self);
    scene->welcome = scene->step_count == 0 && !pl_match_is_edited(match_of(self));
    scene->coach = app->settings.coach && coach_works(&self->coach);
    if (scene->coach) {
        scene->advice = coach_advice(&self->coach, &scene->state);
        scene->review = self->coach.review;
    }
}

/* Drops everything that was about the position before. The worker must already be idle. */
static void position_changed(GameScreen *self) {
    coach_forget(&self->coach, match_of(self), self->generation != self->session->generation);
    self->generation = self->session->generation;
    self->screen.rules = &self->session->record->table.rules;
    self->thought.ready = false;
    self->doubt = DOUBT_NONE;
    self->tumble_until = 0;
    self->guarded = false;
    self->pause_until = session_human_to_move(self->session)
                            ? 0
                            : pl_now() + app_pace(self->screen.app, MOVE_PAUSE);
}

/* Sets how long the move just made, from step `from`, stays on show. */
static void pace_move(GameScreen *self, size_t from) {
    const App *app = self->screen.app;
    const ParlorMatch *match = match_of(self);
    size_t count = 0;
    const ParlorStep *steps = parlor_match_steps(match, &count);
    const bool rolled = steps[count - 1].chance;
    const bool turn_passed = steps[from].seat != parlor_match_turn(match)->seat;
    const bool human_next = session_human_to_move(self->session);
    const bool human_moved = parlor_player_is_human(
        self->session->players[parlor_match_player_at(match, steps[from].seat)]);

    double shown_at = pl_now();
    if (rolled && app_pace(app, TUMBLE_TIME) > 0) {
        self->tumble_from = from;
        self->tumble_until = shown_at += app_pace(app, TUMBLE_TIME);
    }
    double pause = human_next ? 0 : MOVE_PAUSE;
    if (turn_passed && self->view->has_dice && (rolled || !human_moved || !human_next)) {
        pause = rolled ? BAD_LUCK_PAUSE : PASS_PAUSE;
    }
    self->pause_until = app_pace(app, pause) > 0 ? shown_at + app_pace(app, pause) : 0;
    /* Two people may type ahead on a board, where a key names its square; "r" could be anyone's. */
    self->guarded = turn_passed && (self->view->has_dice || !human_moved);
}

static bool play(GameScreen *self, ParlorMove move, ParlorError *error) {
    worker_cancel(&self->screen.app->worker);
    size_t from = 0;
    parlor_match_steps(match_of(self), &from);
    if (!session_play(self->session, move, error)) {
        return false;
    }
    position_changed(self);
    pace_move(self, from);
    return true;
}

static ParlorStatus think(void *context, const ParlorWatch *watch) {
    GameScreen *self = context;
    return parlor_match_ask(match_of(self), watch, &self->thought.move, &self->thought.error);
}

static void finish_thinking(void *context, ParlorStatus status) {
    GameScreen *self = context;
    self->thought.ready = true;
    self->thought.status = status;
}

static void move_computer(GameScreen *self) {
    Worker *worker = &self->screen.app->worker;
    if (!self->thought.ready) {
        worker_start(worker, (Job){think, finish_thinking, self});
    } else if (!is_tumbling(self) && self->pause_until == 0 && !self->paused) {
        Thought *thought = &self->thought;
        if (thought->status != PARLOR_OK || !play(self, thought->move, &thought->error)) {
            worker_cancel(worker);
            session_forfeit(self->session, &thought->error);
            position_changed(self);
        }
        app_wake_at(self->screen.app, pl_now()); /* whoever is next needs a tick of their own */
    }
}

static void consult_tutor(GameScreen *self) {
    const ParlorAdvice *advice = coach_advice(&self->coach, parlor_match_state(match_of(self)));
    if (advice != NULL &&
        words_warning(self->screen.rules->game, advice, self->doubted, &self->warning)) {
        self->doubt = DOUBT_ASKING;
    } else if (advice != NULL || !coach_works(&self->coach)) {
        self->doubt = DOUBT_NONE;
        play(self, self->doubted, &self->remark);
        app_wake_at(self->screen.app, pl_now());
    }
}

static void pass_time(GameScreen *self) {
    App *app = self->screen.app;
    const double now = pl_now();
    self->tumble_until = now < self->tumble_until ? self->tumble_until : 0;
    self->pause_until = now < self->pause_until ? self->pause_until : 0;
    if (is_tumbling(self)) {
        app_wake_at(app, now + TUMBLE_FRAME);
        app_wake_at(app, self->tumble_until);
    } else if (self->pause_until != 0) {
        app_wake_at(app, self->pause_until);
    }
}

static void tick(Screen *screen) {
    GameScreen *self = (GameScreen *)screen;
    App *app = screen->app;
    if (self->generation != self->session->generation) {
        position_changed(self); /* the editor has begun a new game */
    }
    pass_time(self);
    if (self->doubt == DOUBT_WEIGHING) {
        consult_tutor(self);
    }
    const ParlorMatch *match = match_of(self);
    const bool human = session_human_to_move(self->session);
    if (!human && !parlor_match_over(match)) {
        move_computer(self);
    }
    /* The coach has the worker only when no computer needs it. */
    const bool over = parlor_match_over(match);
    if (is_tumbling(self) ||
        !(over || session_human_to_move(self->session) || self->thought.ready)) {
        return;
    }
    const bool watching = !has_humans(self->session);
    if (!over && ((app->settings.coach && (human || watching)) || (app->settings.tutor && human))) {
        coach_ask(&self->coach, &app->worker, parlor_match_state(match));
    }
    if (over || app->settings.coach) {
        coach_ask_review(&self->coach, &app->worker);
    }
}

static void shown(Screen *screen) {
    GameScreen *self = (GameScreen *)screen;
    self->guarded = self->guarded && !game_awaits_human(self);
    save_tidy(&self->session->save);
}

static void keys(const Screen *screen, Keymap *keymap) {
    const GameScreen *self = (const GameScreen *)screen;
    if (self->doubt == DOUBT_ASKING) {
        keymap_add(keymap, doubt_keys);
        return;
    }
    Scene scene;
    game_scene(self, &scene);
    if (scene.turn.phase == PARLOR_OVER) {
        keymap_add(keymap, ending_keys);
    } else if (has_humans(self->session)) {
        self->view->keys(&scene, keymap);
    } else {
        keymap_add(keymap, skip_keys);
        keymap_add(keymap, pause_keys);
    }
    if (session_secret(self->session) != NULL) {
        keymap_add(keymap, guess_keys);
    }
    if (game_awaits_coach(self)) {
        keymap_add(keymap, cancel_keys);
    }
    keymap_add(keymap, table_keys);
}

static void skip_wait(GameScreen *self) {
    const double guard_ends = pl_now() + SKIP_GUARD;
    const bool prompts_next = self->guarded && session_human_to_move(self->session);
    self->tumble_until = 0;
    if (!prompts_next) {
        self->pause_until = 0;
    } else if (self->pause_until > guard_ends) {
        self->pause_until = guard_ends;
    }
}

static void offer_move(GameScreen *self, ParlorMove move) {
    const ParlorMatch *match = match_of(self);
    const ParlorTurn *turn = parlor_match_turn(match);
    if (!pl_check_move(self->screen.rules->game, parlor_match_state(match), turn, move,
                       &self->remark)) {
        return;
    }
    if (self->screen.app->settings.tutor && turn->count > 1) {
        self->doubt = DOUBT_WEIGHING;
        self->doubted = move;
    } else {
        play(self, move, &self->remark);
    }
}

static void handle_play(GameScreen *self, Input input) {
    skip_wait(self);
    const bool may_move = game_awaits_human(self) && !self->guarded && self->doubt == DOUBT_NONE;
    const bool is_arrow = input.request >= REQUEST_UP && input.request <= REQUEST_RIGHT;
    Scene scene;
    game_scene(self, &scene);
    ParlorMove move = 0;
    if ((may_move || is_arrow) && self->view->handle(&self->pointer, &scene, input, &move) &&
        may_move) {
        offer_move(self, move);
    }
}

static void change_game(GameScreen *self, Request request) {
    worker_cancel(&self->screen.app->worker);
    const bool undo = request == REQUEST_UNDO;
    if (!undo && !parlor_match_over(match_of(self)) && self->session->save.held &&
        !self->session->unsaved) {
        parlor_fail(&self->remark, "The game you left is kept in Past games.");
    }
    if (undo ? session_undo(self->session, &self->remark)
             : session_rematch(self->session, &self->remark)) {
        position_changed(self);
        /* Bots left running would make the same move again at once. */
        self->paused = undo && !has_humans(self->session);
    }
}

/* It takes a second press when the game would be lost, or when the key has just meant "no". */
static bool may_abandon(GameScreen *self, Request previous) {
    const bool unsaved = self->session->unsaved;
    if (parlor_match_over(match_of(self)) || previous == REQUEST_NEW ||
        (!unsaved && previous != REQUEST_NO)) {
        return true;
    }
    return parlor_fail(&self->remark, "Press n again to start a new game%s.",
                       unsaved ? " and lose this one" : "");
}

static void switch_helper(GameScreen *self, bool *setting, const char *name) {
    App *app = self->screen.app;
    if (!coach_works(&self->coach)) {
        parlor_fail(&self->remark, "There is no %s for this game. %s", name,
                    self->coach.error.message);
        return;
    }
    *setting = !*setting;
    if (session_human_to_move(self->session)) {
        worker_cancel(&app->worker);
        self->doubt = DOUBT_NONE;
    }
    settings_save(&app->settings, NULL);
    if (setting == &app->settings.tutor) {
        parlor_fail(&self->remark, "The tutor is %s.",
                    *setting ? "on: it will question large mistakes" : "off");
    }
}

static void refuse(GameScreen *self) {
    App *app = self->screen.app;
    if (self->doubt == DOUBT_NONE) {
        switch_helper(self, &app->settings.coach, "coach");
    } else if (self->doubt == DOUBT_WEIGHING) {
        switch_helper(self, &app->settings.tutor, "tutor");
    }
    self->doubt = DOUBT_NONE;
}

static bool handle(Screen *screen, Input input) {
    GameScreen *self = (GameScreen *)screen;
    App *app = screen->app;
    const Request previous = self->last_request;
    self->last_request = input.request;
    self->remark.message[0] = '\0';
    switch (input.request) {
    case REQUEST_HELP:
    case REQUEST_BACK:
        return false;
    case REQUEST_YES:
        if (self->doubt == DOUBT_ASKING) {
            play(self, self->doubted, &self->remark);
        }
        break;
    case REQUEST_NO:
        refuse(self);
        break;
    case REQUEST_UNDO:
        change_game(self, input.request);
        break;
    case REQUEST_NEW:
        if (may_abandon(self, previous)) {
            change_game(self, input.request);
        }
        break;
    case REQUEST_COACH:
        switch_helper(self, &app->settings.coach, "coach");
        break;
    case REQUEST_TUTOR:
        switch_helper(self, &app->settings.tutor, "tutor");
        break;
    case REQUEST_PAUSE:
        self->paused = !self->paused;
        break;
    case REQUEST_EDIT:
        self->editor = self->editor != NULL ? self->editor : editor_new(app, self->session);
        app_push(app, self->editor);
        break;
    case REQUEST_REVIEW:
        open_review(app, exhibit_lend(self->session->record, &self->coach));
        break;
    case REQUEST_GUESS:
        open_guess(app, screen->rules, session_secret(self->session));
        break;
    default:
        handle_play(self, input);
    }
    return true;
}

/* An unfinished game is parked for Continue, unless it was only bots being watched. */
static void release(Screen *screen) {
    GameScreen *self = (GameScreen *)screen;
    App *app = screen->app;
    screen_free(self->editor);
    coach_release(&self->coach);
    const ParlorMatch *match = match_of(self);
    const bool begun =
        moves_within(match, 1) > 0 || pl_match_is_edited(match) || self->session->save.held;
    const bool parks = begun && !parlor_match_over(match) &&
                       (has_humans(self->session) || self->session->save.held);
    session_free(parks ? app->parked : self->session);
    app->parked = parks ? self->session : app->parked;
    menu_note_game_left(app, parks);
}

void open_game(App *app, Session *session) {
    static const ScreenType type = {keys, game_draw, handle, tick, release, shown};
    const ParlorGame *game = session->record->table.rules.game;
    GameScreen *self = screen_new(app, &type, sizeof *self, game->title);
    if (self == NULL) {
        session_free(session);
        return;
    }
    self->session = session;
    self->view = view_of(game);
    self->coach.advisor = session->advisor;
    position_changed(self);
    app_push(app, &self->screen);
}
