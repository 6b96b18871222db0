#include "games/ultimate/ultimate_boards.h"
#include "games/ultimate/ultimate_cursor.h"
#include "games/ultimate/ultimate_ui.h"
#include "text/reasons.h"
#include "widgets/board_panel.h"

enum { SWITCH_MOVER, SWITCH_TARGET };

static const Binding place_keys[] = {
    {REQUEST_CHOOSE,
     {PRESS_ENTER, ' '},
     "Enter",
     "place",
     "Mark the square; so do Space and a click."},
    {REQUEST_DIGIT,
     {PRESS_ANY_DIGIT},
     "11-99",
     NULL,
     "Take a square: type its board, and then the square."},
    {REQUEST_ERASE, {PRESS_BACKSPACE}},
    {REQUEST_NONE},
};

static const Binding editor_keys[] = {
    {REQUEST_MARK, {'x'}, "x", "X", "Put an X on the square.", 0},
    {REQUEST_MARK, {'o'}, "o", "O", "Put an O on the square.", 1},
    {REQUEST_MARK, {'.', PRESS_BACKSPACE}, ".", "empty", "Empty the square.", PARLOR_NOBODY},
    {REQUEST_SWITCH,
     {'b'},
     "b",
     "board",
     "Make this the board to play in, or free the choice again.",
     SWITCH_TARGET},
    {REQUEST_SWITCH,
     {PRESS_TAB, 'm'},
     "Tab",
     "who moves",
     "Choose who moves next; so does m.",
     SWITCH_MOVER},
    {REQUEST_CLEAR, {'c'}, "c", "clear", "Empty all the boards."},
    {REQUEST_CYCLE, {' '}, "Space", NULL, "Go round X, O and empty; so does a click."},
    {REQUEST_DIGIT, {PRESS_ANY_DIGIT}, "11-99", NULL, "Move to a board, and then to a square."},
    {REQUEST_NONE},
};

static void keys(const Scene *scene, Keymap *keymap) {
    if (scene->editing) {
        keymap_add(keymap, editor_keys);
    }
    keymap_add(keymap, arrow_keys);
    if (!scene->editing) {
        keymap_add(keymap, place_keys);
    }
}

static bool handle(Cursor *cursor, const Scene *scene, Input input, ParlorMove *move) {
    const UltimatePosition *position = ultimate_of(&scene->state);
    const bool chosen = ultimate_cursor_follow(cursor, position, false, input, move);
    if (chosen && pl_ultimate_is_legal(position, *move)) {
        cursor->placed = false; /* the next turn starts on an empty square of its own board */
    }
    return chosen;
}

/* A mark that is refused is skipped, so that the cycle always comes to an empty square. */
static bool cycle(UltimatePosition *position, ParlorMove square, ParlorError *error) {
    for (int seat = ultimate_mark(position, square) + 1; seat < 2; seat++) {
        if (pl_ultimate_place(position, square, seat, NULL)) {
            return true;
        }
    }
    return pl_ultimate_place(position, square, PARLOR_NOBODY, error);
}

static bool edit(Cursor *cursor, ParlorState *state, Input input, ParlorError *error) {
    UltimatePosition *position = ultimate_to_change(state);
    ParlorMove square = 0;
    ultimate_cursor_follow(cursor, position, true, input, &square);
    const int board = square / NINE;
    if (input.request == REQUEST_MARK) {
        return pl_ultimate_place(position, square, input.value, error);
    }
    if (input.request == REQUEST_CYCLE || input.request == REQUEST_PICK) {
        return cycle(position, square, error);
    }
    if (input.request == REQUEST_SWITCH && input.value == SWITCH_TARGET) {
        if (!pl_ultimate_check_open(position, board, "Choose an open one.", error)) {
            return false;
        }
        position->target = (uint8_t)(position->target == board ? ANY_BOARD : board);
    } else if (input.request == REQUEST_SWITCH) {
        position->mover ^= 1;
    } else if (input.request == REQUEST_CLEAR) {
        *position = (UltimatePosition){.target = ANY_BOARD, .tiebreak = position->tiebreak};
    }
    return true;
}

static Phrase remark(const Cursor *cursor, const Scene *scene) {
    const UltimatePosition *position = ultimate_of(&scene->state);
    const ParlorMove square = ultimate_cursor_square(cursor, position, false);
    if (cursor->digits > 0) {
        return cursor->typed == square / NINE + 1
                   ? phrase("Board %d: now type the square.", cursor->typed)
                   : phrase("Play in board %d: Enter takes %s.", square / NINE + 1,
                            words_move(scene, square).text);
    }
    const Phrase where = position->target == ANY_BOARD
                             ? phrase("Play in any open board.")
                             : phrase("Play in board %d.", position->target + 1);
    return pl_ultimate_is_legal(position, square)
               ? phrase("%s Move %s", where.text, words_move_sentence(scene, square).text)
               : where;
}

static void draw(const Cursor *cursor, const Scene *scene, Canvas canvas) {
    const UltimateLayout layout = ultimate_layout(canvas);
    ultimate_boards_draw(scene, &layout,
                         scene->has_cursor ? ultimate_cursor_square(
                                                 cursor, ultimate_of(&scene->state), scene->editing)
                                           : -1);
    board_panel_draw(scene, layout.panel);
}

static int fewest_rows(const Scene *scene) {
    (void)scene;
    return ULTIMATE_FEWEST_ROWS;
}

const GameDisplay ultimate_display = {
    .fewest_rows = fewest_rows,
    .keys = keys,
    .draw = draw,
    .handle = handle,
    .remark = remark,
    .edit = edit,
};
