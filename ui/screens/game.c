#include "screens/game.h"

#include "report/words.h"
#include "screens/screens.h"

#include <parlor/internal/history.h>
#include <parlor/internal/support.h>

/* At normal speed, in seconds. */
static const double TUMBLE_TIME = 0.28;
static const double TUMBLE_FRAME = 0.07;
static const double MOVE_PAUSE = 0.55;
static const double PASS_PAUSE = 0.8;     /* a turn of rolls was ended by choice */
static const double BAD_LUCK_PAUSE = 1.3; /* it was ended by the dice */

static bool is_tumbling(const GameScreen *self) {
    return self->tumble_until != 0;
}

bool game_awaits_human(const GameScreen *self) {
    return session_human_to_move(self->session) && !is_tumbling(self) && self->pause_until == 0;
}

bool game_awaits_coach(const GameScreen *self) {
    const App *app = self->screen.app;
    return game_awaits_human(self) && background_is_slow(&app->background) &&
           (app->settings.coach || self->doubt == DOUBT_WEIGHING) &&
           coach_advice(&self->coach, parlor_match_state(game_match(self))) == NULL;
}

void game_scene(const GameScreen *self, Scene *scene) {
    const App *app = self->screen.app;
    scene_at(scene, self->words, self->session->record,
             is_tumbling(self) ? self->tumble_from : SIZE_MAX);
    if (is_tumbling(self)) {
        scene->tumble = 1 + pl_max(0, (int)((self->tumble_until - pl_now()) / TUMBLE_FRAME));
    }
    scene->has_cursor = game_awaits_human(self);
    scene->welcome = scene->step_count == 0 && !pl_match_is_edited(game_match(self));
    scene->coach = app->settings.coach && coach_works(&self->coach);
    if (scene->coach) {
        scene->advice = coach_advice(&self->coach, &scene->state);
        scene->review = self->coach.review;
    }
}

void game_position_changed(GameScreen *self) {
    coach_forget(&self->coach, game_match(self), self->generation != self->session->generation);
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
    const ParlorMatch *match = game_match(self);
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
    if (turn_passed && self->display->pauses_between_turns &&
        (rolled || !human_moved || !human_next)) {
        pause = rolled ? BAD_LUCK_PAUSE : PASS_PAUSE;
    }
    self->pause_until = app_pace(app, pause) > 0 ? shown_at + app_pace(app, pause) : 0;
    /* Two people may type ahead on a board, where a key names its square; "r" could be anyone's. */
    self->guarded = turn_passed && (self->display->pauses_between_turns || !human_moved);
}

bool game_play(GameScreen *self, ParlorMove move, ParlorError *error) {
    background_cancel(&self->screen.app->background);
    size_t from = 0;
    parlor_match_steps(game_match(self), &from);
    if (!session_play(self->session, move, error)) {
        return false;
    }
    game_position_changed(self);
    pace_move(self, from);
    return true;
}

static ParlorStatus think(void *context, const ParlorWatch *watch) {
    GameScreen *self = context;
    return parlor_match_ask(game_match(self), watch, &self->thought.move, &self->thought.error);
}

static void finish_thinking(void *context, ParlorStatus status) {
    GameScreen *self = context;
    self->thought.ready = true;
    self->thought.status = status;
}

static void move_computer(GameScreen *self) {
    Background *background = &self->screen.app->background;
    if (!self->thought.ready) {
        background_start(background, (Task){think, finish_thinking, self});
    } else if (!is_tumbling(self) && self->pause_until == 0 && !self->paused) {
        Thought *thought = &self->thought;
        if (thought->status != PARLOR_OK || !game_play(self, thought->move, &thought->error)) {
            background_cancel(background);
            session_forfeit(self->session, &thought->error);
            game_position_changed(self);
        }
        app_wake_at(self->screen.app, pl_now()); /* whoever is next needs a tick of their own */
    }
}

static void consult_tutor(GameScreen *self) {
    const ParlorAdvice *advice = coach_advice(&self->coach, parlor_match_state(game_match(self)));
    if (advice != NULL && words_warning(self->words, self->screen.rules->game, advice,
                                        self->doubted, &self->warning)) {
        self->doubt = DOUBT_ASKING;
    } else if (advice != NULL || !coach_works(&self->coach)) {
        self->doubt = DOUBT_NONE;
        game_play(self, self->doubted, &self->remark);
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
        game_position_changed(self); /* the editor has begun a new game */
    }
    pass_time(self);
    if (self->doubt == DOUBT_WEIGHING) {
        consult_tutor(self);
    }
    const ParlorMatch *match = game_match(self);
    const bool human = session_human_to_move(self->session);
    if (!human && !parlor_match_over(match)) {
        move_computer(self);
    }
    /* The coach has the background only when no computer needs it. */
    const bool over = parlor_match_over(match);
    if (is_tumbling(self) ||
        !(over || session_human_to_move(self->session) || self->thought.ready)) {
        return;
    }
    const bool watching = !session_has_humans(self->session);
    if (!over && ((app->settings.coach && (human || watching)) || (app->settings.tutor && human))) {
        coach_ask(&self->coach, &app->background, parlor_match_state(match));
    }
    if (over || app->settings.coach) {
        coach_ask_review(&self->coach, &app->background);
    }
}

static void shown(Screen *screen) {
    GameScreen *self = (GameScreen *)screen;
    self->guarded = self->guarded && !game_awaits_human(self);
    save_tidy(&self->session->save);
}

/* An unfinished game is left_game for Continue, unless it was only bots being watched. */
static void release(Screen *screen) {
    GameScreen *self = (GameScreen *)screen;
    App *app = screen->app;
    screen_free(self->editor);
    coach_release(&self->coach);
    const ParlorMatch *match = game_match(self);
    const bool begun =
        moves_within(match, 1) > 0 || pl_match_is_edited(match) || self->session->save.held;
    const bool keeps_game = begun && !parlor_match_over(match) &&
                            (session_has_humans(self->session) || self->session->save.held);
    session_free(keeps_game ? app->left_game : self->session);
    app->left_game = keeps_game ? self->session : app->left_game;
    menu_note_game_left(app, keeps_game);
}

void open_game(App *app, Session *session) {
    static const ScreenType type = {game_keys, game_draw, game_handle, tick, release, shown};
    const ParlorGame *game = session->record->table.rules.game;
    GameScreen *self = screen_new(app, &type, sizeof *self, game->title);
    if (self == NULL) {
        session_free(session);
        return;
    }
    self->session = session;
    self->words = words_of(game);
    self->display = display_of(game);
    self->coach.advisor = session->advisor;
    game_position_changed(self);
    app_push(app, &self->screen);
}
