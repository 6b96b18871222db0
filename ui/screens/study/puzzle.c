/* Puzzles, on the game's own display. */
#include "base/support.h"
#include "base/text.h"
#include "games/list.h"
#include "room/people.h"
#include "screens/screens.h"
#include "screens/shell/frame.h"
#include "text/puzzle_words.h"
#include "widgets/celebration.h"

#include <string.h>

static const double REPLY_SECONDS = 0.5;
static const double LINE_MOVE_SECONDS = 1.3; /* long enough to read its sentence */
static const double CELEBRATION_SECONDS = 1.2;
static const double FRAME_SECONDS = 0.05;

typedef struct PuzzleScreen {
    Screen screen;
    PuzzlePlay play;
    Cursor cursor;
    Notice remark;     /* on an illegal move */
    PuzzleStage stage; /* at the last tick */
    size_t shown;      /* steps of the record that are on the board */
    double next_move;  /* when to show another; zero if they do not come by themselves */
    double solved_at;
    char next_person[NAME_SIZE]; /* empty if there is nobody else */
} PuzzleScreen;

static const Binding help_keys[] = {
    {REQUEST_COACH, {'c'}, "c", "hint", "Get a hint. A second one names the move."},
    {REQUEST_DETAILS, {'s'}, "s", "show answer", "Give up, and see the answer played."},
    {REQUEST_NONE},
};
static const Binding enter_retries[] = {
    {REQUEST_UNDO, {PRESS_ENTER, 'u'}, "Enter", "try again", "Go back and try again; so does u."},
    {REQUEST_NONE},
};
static const Binding enter_goes_on[] = {
    {REQUEST_NEW, {PRESS_ENTER, 'n'}, "Enter", "next puzzle", "Go to the next puzzle; so does n."},
    {REQUEST_NONE},
};
static const Binding next_key[] = {
    {REQUEST_NEW, {'n'}, "n", "next", "Leave this puzzle for another."},
    {REQUEST_NONE},
};
static const Binding person_key[] = {
    {REQUEST_SWITCH,
     {PRESS_TAB},
     "Tab",
     "person",
     "Let someone else solve, with their own progress."},
    {REQUEST_NONE},
};
static const Binding restart_key[] = {
    {REQUEST_UNDO, {'u'}, "u", "start again", "Go back to the start of this puzzle."},
    {REQUEST_NONE},
};
static const Binding step_keys[] = {
    {REQUEST_LEFT, {PRESS_LEFT}, "←→", "step", "Go back or on by one move."},
    {REQUEST_RIGHT, {PRESS_RIGHT, ' '}},
    {REQUEST_NONE},
};

static const ParlorGame *game_of(const PuzzleScreen *self) {
    return self->play.puzzle.rules.game;
}

static bool awaits_move(const PuzzleScreen *self) {
    return self->play.stage == STAGE_ASKING && self->shown == puzzle_play_steps(&self->play);
}

static void shown_scene(const PuzzleScreen *self, Scene *scene) {
    scene_at(scene, view_of(game_of(self)), self->play.record, self->shown);
    scene->has_cursor = awaits_move(self);
}

/* From 0 to 1, which is at rest. */
static double celebration(const PuzzleScreen *self) {
    const double seconds = app_pace(self->screen.app, CELEBRATION_SECONDS);
    const double elapsed = pl_now() - self->solved_at;
    return elapsed < seconds ? elapsed / seconds : 1;
}

static double pause_between_moves(const PuzzleScreen *self) {
    return app_pace(self->screen.app,
                    self->play.stage == STAGE_ASKING ? REPLY_SECONDS : LINE_MOVE_SECONDS);
}

/* The moves that a task has added come onto the board one at a time. */
static void follow_stage(PuzzleScreen *self) {
    const PuzzlePlay *play = &self->play;
    const size_t steps = puzzle_play_steps(play);
    if (play->stage != self->stage) {
        const bool added = self->stage == STAGE_JUDGING || self->stage == STAGE_REVEALING;
        self->shown = added && play->line_start < steps ? play->line_start + 1 : steps;
        self->next_move = pl_now() + pause_between_moves(self);
        self->solved_at = pl_now();
        self->stage = play->stage;
    }
    self->shown = self->shown < steps ? self->shown : steps;
    while (self->shown < steps && self->next_move != 0 && pl_now() >= self->next_move) {
        self->shown++;
        self->next_move = pl_now() + pause_between_moves(self);
    }
    if (self->shown < steps && self->next_move != 0) {
        app_wake_at(self->screen.app, self->next_move);
    }
}

static void tick(Screen *screen) {
    PuzzleScreen *self = (PuzzleScreen *)screen;
    follow_stage(self);
    screen->rules = self->play.record != NULL ? &self->play.puzzle.rules : NULL;
    if (self->play.stage == STAGE_SOLVED && celebration(self) < 1) {
        app_wake_at(screen->app, pl_now() + FRAME_SECONDS);
    }
    background_start(&screen->app->background, puzzle_play_task(&self->play));
}

static void keys(const Screen *screen, Keymap *keymap) {
    const PuzzleScreen *self = (const PuzzleScreen *)screen;
    const PuzzlePlay *play = &self->play;
    const bool has_next = puzzle_play_has_next(play);
    const bool asking = play->stage == STAGE_ASKING || play->stage == STAGE_JUDGING;
    if (asking) {
        Scene scene;
        shown_scene(self, &scene);
        view_of(game_of(self))->keys(&scene, keymap);
    } else if (play->stage == STAGE_REFUTED) {
        keymap_add(keymap, enter_retries);
    } else if (has_next && !puzzle_play_is_waiting(play)) {
        keymap_add(keymap, enter_goes_on);
    }
    if (puzzle_play_has_verdict(play) && puzzle_play_steps(play) > 0) {
        keymap_add(keymap, step_keys);
    }
    if (asking || play->stage == STAGE_REFUTED) {
        keymap_add(keymap, help_keys);
    }
    if (has_next && (asking || play->stage == STAGE_REFUTED)) {
        keymap_add(keymap, next_key);
    }
    if (play->record != NULL && play->stage != STAGE_REFUTED &&
        (!asking || puzzle_play_steps(play) > 0)) {
        keymap_add(keymap, restart_key);
    }
    if (self->next_person[0] != '\0' && play->supply.source != PUZZLES_GIVEN) {
        keymap_add(keymap, person_key);
    }
}

/* The paragraph under the headline. */
static Phrase detail(const PuzzleScreen *self, const Scene *scene) {
    const PuzzlePlay *play = &self->play;
    const GameView *view = view_of(game_of(self));
    if (notice_is_set(&self->remark) || play->stage == STAGE_BROKEN) {
        return notice_is_set(&self->remark) ? phrase("%s", self->remark.text)
                                            : words_puzzle_absence(play);
    }
    Phrase text = {""};
    if (awaits_move(self)) {
        const bool typing = self->cursor.digits > 0 && view->remark != NULL;
        text = typing ? view->remark(&self->cursor, scene) : words_puzzle_help(scene->view, play);
    }
    if (text.text[0] == '\0' && self->shown > 0) {
        text = words_puzzle_move(scene->view, play, self->shown);
    }
    if (puzzle_play_has_verdict(play)) {
        const Phrase reason = words_puzzle_reason(scene->view, play);
        pl_text_append(text.text, sizeof text.text, "%s%s",
                       text.text[0] != '\0' && reason.text[0] != '\0' ? " " : "", reason.text);
    }
    return text;
}

static void draw_headline(const PuzzleScreen *self, const GameView *view, Canvas row) {
    const PuzzlePlay *play = &self->play;
    const App *app = self->screen.app;
    if (play->stage == STAGE_SOLVED) {
        banner_draw(row, MOOD_JOYFUL, celebration(self), words_puzzle_verdict(view, play).text);
    } else if (puzzle_play_has_verdict(play)) {
        canvas_text_centred(row, 0, play->stage == STAGE_REFUTED ? ROLE_BAD : ROLE_STRONG,
                            words_puzzle_verdict(view, play).text);
    } else if (background_is_slow(&app->background)) {
        frame_progress(app, row, 0, words_puzzle_absence(play).text);
    } else if (play->stage == STAGE_ASKING && !awaits_move(self)) {
        canvas_text_centred(row, 0, ROLE_GOOD, "Right so far.");
    } else if (play->stage != STAGE_BROKEN) {
        canvas_text_centred(row, 0, ROLE_STRONG, words_puzzle_question(view, play).text);
    }
}

static void draw_absence(const PuzzleScreen *self, Canvas column) {
    const Phrase text = words_puzzle_absence(&self->play);
    const Canvas area = canvas_centre(column, column.width, wrap_count(text.text, column.width));
    if (self->play.stage != STAGE_MAKING) {
        canvas_paragraph_centred(area, 0, ROLE_TEXT, text.text);
    } else if (background_is_slow(&self->screen.app->background)) {
        frame_progress(self->screen.app, area, 0, text.text);
    }
}

/* The rules come first, since a board does not show how long a line must be. */
static Phrase aside(const PuzzleScreen *self, int width) {
    enum { ROOMY = 64 };
    const Phrase rules =
        capitalised(view_of(game_of(self))->caption(&self->play.puzzle.rules).text);
    const Phrase standing = words_puzzle_standing(&self->play);
    return standing.text[0] != '\0' && width >= ROOMY ? phrase("%s · %s", rules.text, standing.text)
                                                      : rules;
}

/* Drops sentences from the end, and then shortens "X plays 74, which ..." to "X plays 74.", so that
 * the last row does not end in mid-sentence. */
static void keep_what_fits(Phrase *text, int width, int rows) {
    for (size_t end = strlen(text->text); end > 0 && wrap_count(text->text, width) > rows; end--) {
        if (text->text[end - 1] == '.' && text->text[end] == ' ') {
            text->text[end] = '\0';
        }
    }
    const size_t length = strcspn(text->text, ",");
    if (wrap_count(text->text, width) > rows && text->text[length] != '\0') {
        *text = phrase("%.*s.", (int)length, text->text);
    }
}

static void draw(Screen *screen, Canvas canvas) {
    enum { TALL = 18, WIDEST_TEXT = 76, SMALLEST_BOARD = 8, SMALLEST_WITH_DICE = 3 };
    const PuzzleScreen *self = (PuzzleScreen *)screen;
    const PuzzlePlay *play = &self->play;
    const Canvas column = canvas_centre(canvas, WIDEST_TEXT, canvas.height);
    screen->title = phrase("%s", words_puzzle_title(play));
    screen->aside = play->record != NULL ? aside(self, canvas.width) : phrase("%s", "");
    if (play->record == NULL) {
        draw_absence(self, column);
        return;
    }
    Scene scene;
    shown_scene(self, &scene);
    const bool has_dice = play->puzzle.kind == PUZZLE_CHOICE;

    /* The display keeps its size while ordinary messages come and go. */
    const bool one_row = display_leaves_one_row(view_of(game_of(self)), &scene, canvas.height);
    const int usual = canvas.height >= TALL ? (has_dice ? 5 : 3) : one_row ? 1 : 2;
    const int most = canvas.height - (has_dice ? SMALLEST_WITH_DICE : SMALLEST_BOARD);
    const int notice_rows = wrap_count(play->notice.text, column.width);
    const int text_rows = pl_max(1, most - 1 - notice_rows);
    const bool has_news =
        play->hints > 0 || notice_is_set(&self->remark) || self->cursor.digits > 0;
    Phrase text =
        one_row && awaits_move(self) && !has_news ? phrase("%s", "") : detail(self, &scene);
    /* A move needs the whole board. So news then stands in for the question, and the rest goes. */
    const bool is_tight =
        awaits_move(self) &&
        (one_row || (has_news && wrap_count(text.text, column.width) > text_rows));
    if (!is_tight) {
        keep_what_fits(&text, column.width, text_rows);
    }
    const int headline_rows = !is_tight || text.text[0] == '\0';
    const int wanted = headline_rows + wrap_count(text.text, column.width) + notice_rows - is_tight;
    const int margin = pl_max(0, canvas.height - 30) / 6;
    const int display_rows = canvas.height - pl_clamp(wanted, usual, most) - 2 * margin;
    const Canvas board = canvas_part(canvas, 0, margin, canvas.width, display_rows);
    view_of(game_of(self))->draw(&self->cursor, &scene, board);

    const Canvas below = canvas_below(column, margin + display_rows);
    const Canvas area = is_tight ? frame_over_footer(screen->app, below) : below;
    draw_headline(self, scene.view, canvas_part(area, 0, 0, area.width, headline_rows));
    const int y = canvas_paragraph_centred(
        area, headline_rows, notice_is_set(&self->remark) ? ROLE_WARNING : ROLE_TEXT, text.text);
    canvas_paragraph_centred(area, y, ROLE_BAD, play->notice.text);
    if (play->stage == STAGE_SOLVED) {
        confetti_draw(board, celebration(self));
    }
}

static void handle_move(PuzzleScreen *self, Input input) {
    if (!awaits_move(self)) {
        self->shown = puzzle_play_steps(&self->play); /* a key skips the wait for the reply */
        return;
    }
    Scene scene;
    shown_scene(self, &scene);
    ParlorMove move = 0;
    ParlorError error;
    if (view_of(game_of(self))->handle(&self->cursor, &scene, input, &move) &&
        !puzzle_play_try(&self->play, move, &error)) {
        if (scene.view->refuse != NULL) {
            scene.view->refuse(&scene.state, move, &error);
        }
        notice_set(&self->remark, "%s", error.message);
    }
}

static void step(PuzzleScreen *self, Request request) {
    if (request == REQUEST_LEFT || request == REQUEST_RIGHT) {
        self->next_move = 0;
        self->shown += request == REQUEST_RIGHT && self->shown < puzzle_play_steps(&self->play);
        self->shown -= request == REQUEST_LEFT && self->shown > 0;
    }
}

static void hand_over(PuzzleScreen *self) {
    puzzle_play_hand_over(&self->play, self->next_person);
    self->cursor = (Cursor){0};
    notice_set(&self->remark, "Now it is %s's go.", self->next_person);
    people_next(&self->screen.app->settings, self->play.supply.person, self->next_person);
}

static bool handle(Screen *screen, Input input) {
    PuzzleScreen *self = (PuzzleScreen *)screen;
    PuzzlePlay *play = &self->play;
    notice_clear(&self->remark);
    if (input.request == REQUEST_HELP || input.request == REQUEST_BACK) {
        return false;
    }
    if (puzzle_play_is_waiting(play)) {
        return true;
    }
    if (input.request == REQUEST_COACH) {
        puzzle_play_hint(play);
    } else if (input.request == REQUEST_DETAILS) {
        puzzle_play_reveal(play);
    } else if (input.request == REQUEST_UNDO) {
        puzzle_play_retry(play);
    } else if (input.request == REQUEST_SWITCH) {
        hand_over(self);
    } else if (input.request == REQUEST_NEW) {
        puzzle_play_next(play);
        self->cursor = (Cursor){0};
    } else if (play->stage == STAGE_ASKING) {
        handle_move(self, input);
    } else {
        step(self, input.request);
    }
    follow_stage(self);
    return true;
}

static void release(Screen *screen) {
    puzzle_play_close(&((PuzzleScreen *)screen)->play);
}

Screen *puzzle_screen(App *app, const Destination *to) {
    static const ScreenType type = {keys, draw, handle, tick, release};
    PuzzleScreen *self = screen_new(app, &type, sizeof *self, "Puzzles");
    if (self == NULL) {
        return NULL;
    }
    puzzle_play_open(&self->play, &to->puzzles, settings_name(&app->settings, 0));
    people_next(&app->settings, self->play.supply.person, self->next_person);
    self->stage = self->play.stage;
    return &self->screen;
}
