/* The screen where puzzles are set and solved, on the game's own board. */
#include "base/support.h"
#include "games/list.h"
#include "screens/screens.h"
#include "screens/shell/exhibit.h"
#include "store/settings.h"
#include "text/coaching.h"

#include <string.h>

static const double REPLY_SECONDS = 0.5;
static const double LINE_MOVE_SECONDS = 1.3; /* long enough to read its sentence */
static const double CELEBRATION_SECONDS = 1.2;
static const double FRAME_SECONDS = 0.05;

typedef struct PuzzleScreen {
    Screen screen;
    PuzzlePlay play;
    Cursor cursor;
    Notice remark;     /* why a move was refused, or whose go it is */
    PuzzleStage stage; /* the play's stage when the screen last looked */
    size_t shown;      /* steps of the record that are on the board */
    double next_move;  /* when to show another; zero if they do not come by themselves */
    double solved_at;
    char next_person[NAME_SIZE]; /* empty if there is nobody else */
} PuzzleScreen;

static const Binding hint_keys[] = {
    {REQUEST_COACH, {'c'}, "c", "hint", "Get a hint. A second one names the move."},
    {REQUEST_DETAILS, {'s'}, "s", "show answer", "Give up, and see the answer played."},
    {REQUEST_NONE},
};
static const Binding enter_retries = {
    REQUEST_UNDO, {PRESS_ENTER, 'u'}, "Enter", "try again", "Go back and try again; so does u."};
static const Binding enter_goes_on = {
    REQUEST_NEW, {PRESS_ENTER, 'n'}, "Enter", "next puzzle", "Go to the next puzzle; so does n."};
static const Binding next_key = {REQUEST_NEW, {'n'}, "n", "next", "Leave this puzzle for another."};
static const Binding person_key = {REQUEST_SWITCH,
                                   {PRESS_TAB},
                                   "Tab",
                                   "person",
                                   "Let someone else solve, with their own progress."};
static const Binding restart_key = {
    REQUEST_UNDO, {'u'}, "u", "start again", "Go back to the start of this puzzle."};
static const Binding step_keys[] = {
    {REQUEST_STEP, {PRESS_LEFT}, "←→", "step", "Go back or on by one move.", -1},
    {REQUEST_STEP, {PRESS_RIGHT, ' '}, .value = 1},
    {REQUEST_NONE},
};

static bool awaits_move(const PuzzleScreen *self) {
    return self->play.stage == STAGE_ASKING && self->shown == puzzle_play_steps(&self->play);
}

static Scene shown_scene(const PuzzleScreen *self) {
    Scene scene = scene_of_record(self->play.record, self->shown);
    scene.has_cursor = awaits_move(self);
    return scene;
}

/* How far the celebration has come, from 0 to 1. */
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
        const Scene scene = shown_scene(self);
        scene.view->keys(&scene, keymap);
    } else if (play->stage == STAGE_REFUTED) {
        keymap_bind(keymap, &enter_retries);
    } else if (has_next && !puzzle_play_is_waiting(play)) {
        keymap_bind(keymap, &enter_goes_on);
    }
    if (puzzle_play_has_verdict(play) && puzzle_play_steps(play) > 0) {
        keymap_add(keymap, step_keys);
    }
    if (asking || play->stage == STAGE_REFUTED) {
        keymap_add(keymap, hint_keys);
    }
    if (has_next && (asking || play->stage == STAGE_REFUTED)) {
        keymap_bind(keymap, &next_key);
    }
    if (play->record != NULL && play->stage != STAGE_REFUTED &&
        (!asking || puzzle_play_steps(play) > 0)) {
        keymap_bind(keymap, &restart_key);
    }
    if (self->next_person[0] != '\0' && play->supply.source != PUZZLES_GIVEN) {
        keymap_bind(keymap, &person_key);
    }
}

/* The paragraph under the headline. */
static Phrase detail(const PuzzleScreen *self, const Scene *scene) {
    const PuzzlePlay *play = &self->play;
    const GameView *view = scene->view;
    if (notice_is_set(&self->remark)) {
        return phrase("%s", self->remark.message);
    }
    if (play->stage == STAGE_BROKEN) {
        return words_puzzle_absence(play);
    }
    Phrase text = {""};
    if (awaits_move(self)) {
        const bool typing = self->cursor.digits > 0 && view->remark != NULL;
        text = typing ? view->remark(&self->cursor, scene) : words_puzzle_help(view, play);
    }
    if (text.text[0] == '\0' && self->shown > 0) {
        text = words_puzzle_move(view, play, self->shown);
    }
    if (puzzle_play_has_verdict(play)) {
        add_sentence(&text, words_puzzle_reason(view, play).text);
    }
    return text;
}

static void set_headline(const PuzzleScreen *self, const GameView *view, ExhibitMessage *message) {
    const PuzzlePlay *play = &self->play;
    message->headline_role = play->stage == STAGE_REFUTED ? ROLE_BAD : ROLE_STRONG;
    if (puzzle_play_has_verdict(play)) {
        message->headline = words_puzzle_verdict(view, play);
        message->style = play->stage == STAGE_SOLVED ? HEADLINE_BANNER : HEADLINE_PLAIN;
    } else if (background_is_slow(&self->screen.app->background)) {
        message->headline = words_puzzle_absence(play);
        message->style = HEADLINE_PROGRESS;
    } else if (play->stage == STAGE_ASKING && !awaits_move(self)) {
        message->headline = phrase("Right so far.");
        message->headline_role = ROLE_GOOD;
    } else if (play->stage != STAGE_BROKEN) {
        message->headline = words_puzzle_question(view, play);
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
    const Phrase rules = capitalised(words_rules(&self->play.puzzle.rules).text);
    const Phrase standing = words_puzzle_standing(&self->play);
    return standing.text[0] != '\0' && width >= ROOMY ? phrase("%s · %s", rules.text, standing.text)
                                                      : rules;
}

/* Drops sentences from the end, and then shortens "X plays 74, which ..." to "X plays 74.", so that
 * the last row does not end in mid-sentence. */
static void keep_what_fits(Phrase *text, int width, int rows) {
    const bool fits = fit_sentences(text, width, rows);
    const size_t length = strcspn(text->text, ",");
    if (!fits && text->text[length] != '\0') {
        *text = phrase("%.*s.", (int)length, text->text);
    }
}

/* Fills in the message's detail, cut to the rows that the exhibit can spare. */
static void set_detail(const PuzzleScreen *self, const Scene *scene, Exhibit *exhibit,
                       ExhibitMessage *message) {
    const int width = exhibit->text_width;
    const int rows = pl_max(1, exhibit->most_rows - 1 - wrap_count(message->problem, width));
    const bool has_news =
        self->play.hints > 0 || notice_is_set(&self->remark) || self->cursor.digits > 0;
    if (!exhibit->is_tight || !awaits_move(self) || has_news) {
        message->detail = detail(self, scene);
    }
    message->detail_role = notice_is_set(&self->remark) ? ROLE_WARNING : ROLE_TEXT;

    /* Choosing a move needs the whole board, so a hint or warning then replaces the question. */
    const bool is_long = has_news && wrap_count(message->detail.text, width) > rows;
    exhibit->over_footer = awaits_move(self) && (exhibit->is_tight || is_long);
    if (!exhibit->over_footer) {
        keep_what_fits(&message->detail, width, rows);
    } else if (message->detail.text[0] != '\0') {
        message->style = HEADLINE_NONE;
    }
}

static void draw(Screen *screen, Canvas canvas) {
    enum { WIDEST_TEXT = 76, SMALLEST_BOARD = 8, SMALLEST_WITH_DICE = 3, ROWS_FOR_ODDS = 5 };
    const PuzzleScreen *self = (PuzzleScreen *)screen;
    const PuzzlePlay *play = &self->play;
    screen->title = phrase("%s", words_puzzle_title(play));
    screen->aside = play->record != NULL ? aside(self, canvas.width) : phrase("%s", "");
    if (play->record == NULL) {
        draw_absence(self, canvas_centre(canvas, WIDEST_TEXT, canvas.height));
        return;
    }
    const Scene scene = shown_scene(self);
    const bool has_dice = play->puzzle.kind == PUZZLE_CHOICE;
    Exhibit exhibit = exhibit_for(&scene, canvas);
    exhibit.text_width = pl_min(canvas.width, WIDEST_TEXT);
    exhibit.least_rows =
        has_dice && canvas.height >= TALL_EXHIBIT ? ROWS_FOR_ODDS : exhibit.least_rows;
    exhibit.most_rows = canvas.height - (has_dice ? SMALLEST_WITH_DICE : SMALLEST_BOARD);
    exhibit.has_margins = true;

    ExhibitMessage message = {
        .mood = MOOD_JOYFUL, .celebration = celebration(self), .problem = play->notice.message};
    set_headline(self, scene.view, &message);
    set_detail(self, &scene, &exhibit, &message);
    const ExhibitLayout layout =
        exhibit_draw(screen->app, &exhibit, &scene, &self->cursor, &message);
    if (play->stage == STAGE_SOLVED) {
        confetti_draw(layout.board, message.celebration);
    }
}

static void handle_move(PuzzleScreen *self, Input input) {
    if (!awaits_move(self)) {
        self->shown = puzzle_play_steps(&self->play); /* a key skips the wait for the reply */
        return;
    }
    const Scene scene = shown_scene(self);
    ParlorMove move = 0;
    ParlorError error;
    if (scene.view->handle(&self->cursor, &scene, input, &move) &&
        !puzzle_play_try(&self->play, move, &error)) {
        notice_set(&self->remark, "%s", words_refusal(&scene, move, &error).message);
    }
}

static void switch_person(PuzzleScreen *self) {
    puzzle_play_hand_over(&self->play, self->next_person);
    self->cursor = (Cursor){0};
    notice_set(&self->remark, "Now it is %s's go.", self->next_person);
    settings_next_name(&self->screen.app->settings, self->play.supply.person, self->next_person);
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
        switch_person(self);
    } else if (input.request == REQUEST_NEW) {
        puzzle_play_next(play);
        self->cursor = (Cursor){0};
    } else if (play->stage == STAGE_ASKING) {
        handle_move(self, input);
    } else if (input.request == REQUEST_STEP) {
        self->next_move = 0;
        self->shown =
            (size_t)pl_clamp((int)self->shown + input.value, 0, (int)puzzle_play_steps(play));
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
    settings_next_name(&app->settings, self->play.supply.person, self->next_person);
    self->stage = self->play.stage;
    return &self->screen;
}
