/* Setting up a position: on the board if the game's view can do that, otherwise in a form. */
#include "game/rules.h"
#include "games/list.h"
#include "room/next_game.h"
#include "screens/screens.h"
#include "screens/shell/stage.h"
#include "widgets/form.h"

#include <string.h>

typedef struct PositionForm {
    const GameView *view;
    const Record *record;
    Form form; /* it points into the members below, so this struct must not move */
    PositionNumber numbers[MAX_POSITION_NUMBERS];
    int count; /* of numbers; zero for text */
    int mover; /* a player */
    Notation text;
} PositionForm;

static void list_fields(PositionForm *self) {
    const Table *table = &self->record->table;
    Form *form = &self->form;
    form->count = 0;
    for (PositionNumber *number = self->numbers; number < self->numbers + self->count; number++) {
        form_number(form, number->label, &number->value, 0, number->max)->help = number->help;
    }
    form_choice(form, "Who moves", &self->mover, 0, table->rules.players - 1,
                table->entrants[self->mover].name)
        ->help = "The player whose turn it is.";
    form_button(form, "Play from here")->help = "This starts a new game.";
}

static void position_form_open(PositionForm *self, const GameView *view, const Scene *scene) {
    *self = (PositionForm){.view = view,
                           .record = scene->record,
                           .mover = parlor_match_player_at(scene->record->match, scene->turn.seat),
                           .text = pl_position_text(scene->game, &scene->state)};
    if (view->list_numbers != NULL) {
        self->count = view->list_numbers(scene, self->numbers);
        list_fields(self);
        return;
    }
    form_text(&self->form, "Position", self->text.text, sizeof self->text.text, PARLOR_TEXT_SIZE)
        ->help = "Change the position, then press Enter.";
    self->form.editing = true;
}

static FormEvent position_form_handle(PositionForm *self, Input input) {
    const FormEvent event = form_handle(&self->form, input);
    if (self->count > 0) {
        list_fields(self);
    }
    return event;
}

static bool position_form_read(PositionForm *self, Notation *position, ParlorError *error) {
    *position = self->count > 0 ? self->view->write_numbers(self->numbers, self->count, self->mover)
                                : self->text;
    return form_check(&self->form, error);
}

typedef struct Editor {
    Screen screen;
    Session *session;
    const GameView *view;
    bool begun;
    ParlorState original; /* the game's state when this edit began */
    ParlorState state;
    Cursor cursor;
    PositionForm fields;
    unsigned generation; /* of the session, when this edit began */
} Editor;

static const Binding done_keys[] = {
    {REQUEST_PLAY, {PRESS_ENTER, 'e'}, "Enter", "play", "Play this position, as a new game."},
    {REQUEST_PUZZLE, {'p', CONTROL('p')}, "p", "puzzle", "Solve this position as a puzzle."},
    {REQUEST_NONE},
};
/* In a form, a plain letter may be text. */
static const Binding form_puzzle_key[] = {
    {REQUEST_PUZZLE, {CONTROL('p')}, "Ctrl-P", "puzzle", "Solve this position as a puzzle."},
    {REQUEST_NONE},
};

static void tick(Screen *screen) {
    Editor *self = (Editor *)screen;
    const Record *record = self->session->record;
    const ParlorState *now = parlor_match_state(record->match);
    screen->rules = &record->table.rules;
    if (!self->begun || self->generation != self->session->generation ||
        memcmp(self->original.bytes, now->bytes, sizeof now->bytes) != 0) {
        self->begun = true;
        self->original = self->state = *now;
        self->generation = self->session->generation;
        Scene scene;
        scene_at(&scene, self->view, record, SIZE_MAX);
        position_form_open(&self->fields, self->view, &scene);
    }
}

static void edited_scene(const Editor *self, Scene *scene) {
    scene_at(scene, self->view, self->session->record, SIZE_MAX);
    scene->state = self->state;
    self->session->record->table.rules.game->turn(&scene->state, &scene->turn);
    scene->editing = true;
    scene->has_cursor = true;
}

static void keys(const Screen *screen, Keymap *keymap) {
    const Editor *self = (const Editor *)screen;
    if (self->view->edit == NULL) {
        keymap_add(keymap, form_puzzle_key);
        form_keys(&self->fields.form, keymap);
        return;
    }
    Scene scene;
    edited_scene(self, &scene);
    keymap_add(keymap, done_keys);
    self->view->keys(&scene, keymap);
}

static void draw(Screen *screen, Canvas canvas) {
    Editor *self = (Editor *)screen;
    if (self->view->edit == NULL) {
        form_draw(&self->fields.form, canvas);
        return;
    }
    Scene scene;
    edited_scene(self, &scene);
    Stage stage = stage_for(&scene, canvas);
    if (canvas.height < TALL_STAGE) {
        const bool is_full =
            self->view->fewest_rows != NULL && canvas.height <= self->view->fewest_rows(&scene);
        stage.least_rows = stage.most_rows = is_full ? 0 : 1;
    }
    const StageMessage message = {
        .headline = phrase("Editing. Next to move: %s.", scene_name(&scene, scene.turn.seat)),
        .headline_role = ROLE_STRONG};
    stage_draw(screen->app, &stage, &scene, &self->cursor, &message);
}

/* The edited position, and the player who moves in it. */
static bool read_position(Editor *self, Notation *position, int *first) {
    const ParlorMatch *match = self->session->record->match;
    const ParlorGame *game = parlor_match_rules(match)->game;
    if (self->view->edit == NULL) {
        *first = self->fields.mover;
        return position_form_read(&self->fields, position, &self->screen.app->problem);
    }
    ParlorTurn turn;
    game->turn(&self->state, &turn);
    *first = parlor_match_player_at(match, turn.seat);
    *position = pl_position_text(game, &self->state);
    return true;
}

static void finish(Editor *self) {
    App *app = self->screen.app;
    const ParlorMatch *match = self->session->record->match;
    Notation position;
    int first = 0;
    if (!read_position(self, &position, &first)) {
        return;
    }
    const Notation original = pl_position_text(parlor_match_rules(match)->game, &self->original);
    const bool unchanged = strcmp(position.text, original.text) == 0 &&
                           first == parlor_match_player_at(match, parlor_match_turn(match)->seat);
    if (unchanged || session_restart(self->session, position.text, first, &app->problem)) {
        self->begun = false;
        app_pop(app);
    }
}

/* The game and the edit stay as they are, to come back to. */
static void set_as_puzzle(Editor *self) {
    Notation position;
    int first = 0;
    if (read_position(self, &position, &first)) {
        const PuzzleRequest request = {.source = PUZZLES_GIVEN,
                                       .rules = &self->session->record->table.rules,
                                       .position = position.text};
        app_go(self->screen.app, (Destination){PLACE_PUZZLE, .puzzles = request});
    }
}

static bool handle(Screen *screen, Input input) {
    Editor *self = (Editor *)screen;
    if (input.request == REQUEST_PUZZLE) {
        set_as_puzzle(self);
        return true;
    }
    if (self->view->edit == NULL ? position_form_handle(&self->fields, input) == FORM_SUBMITTED
                                 : input.request == REQUEST_PLAY) {
        finish(self);
        return true;
    }
    if (self->view->edit != NULL) {
        self->view->edit(&self->cursor, &self->state, input, &screen->app->problem);
    }
    return false;
}

/* A kept editor still has an abandoned edit when it is shown again, unless the game has moved on.
 */
Screen *editor_screen(App *app, const Destination *to) {
    Session *session = to->session;
    static const ScreenType type = {keys, draw, handle, tick};
    Editor *self = screen_new(app, &type, sizeof *self, "Edit the position");
    if (self == NULL) {
        return NULL;
    }

    self->session = session;
    self->view = view_of(session->record->table.rules.game);

    return &self->screen;
}
