#include "games/tictactoe/tictactoe_board.h"
#include "games/tictactoe/tictactoe_ui.h"
#include "text/reasons.h"
#include "text/words.h"
#include "widgets/board_panel.h"

#include <parlor/tictactoe.h>

static const Binding place_keys[] = {
    {REQUEST_CHOOSE,
     {PRESS_ENTER, ' '},
     "Enter",
     "place",
     "Mark the square; so do Space and a click."},
    {REQUEST_DIGIT,
     {PRESS_ANY_DIGIT},
     "1-9",
     NULL,
     "Take that square. With more than nine, type its number and then Enter."},
    {REQUEST_ERASE, {PRESS_BACKSPACE}},
    {REQUEST_NONE},
};

static const Binding editor_keys[] = {
    {REQUEST_MARK, {'x'}, "x", "X", "Put an X on the square.", PARLOR_MARK_X},
    {REQUEST_MARK, {'o'}, "o", "O", "Put an O on the square.", PARLOR_MARK_O},
    {REQUEST_MARK, {'.', PRESS_BACKSPACE}, ".", "empty", "Empty the square.", PARLOR_MARK_EMPTY},
    {REQUEST_SWITCH, {PRESS_TAB, 'm'}, "Tab", "who moves", "Choose who moves next; so does m."},
    {REQUEST_CLEAR, {'c'}, "c", "clear", "Empty the whole board."},
    {REQUEST_CYCLE, {' '}, "Space", NULL, "Go round X, O and empty; so does a click."},
    {REQUEST_DIGIT, {PRESS_ANY_DIGIT}, "1-9", NULL, "Move to the square with that number."},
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
    return grid_choose(cursor, board_shape(&scene->state), input, move);
}

static bool edit(Cursor *cursor, ParlorState *state, Input input, ParlorError *error) {
    const int square = grid_point(cursor, board_shape(state), input);
    if (input.request == REQUEST_MARK) {
        return parlor_tictactoe_place(state, square, (ParlorMark)input.value, error);
    }
    if (input.request == REQUEST_CYCLE || input.request == REQUEST_PICK) {
        /* A mark that is refused is skipped, so that the cycle always comes to an empty square. */
        int next = parlor_tictactoe_mark(state, square) + 1;
        while (next <= PARLOR_MARK_O &&
               !parlor_tictactoe_place(state, square, (ParlorMark)next, NULL)) {
            next++;
        }
        return next <= PARLOR_MARK_O ||
               parlor_tictactoe_place(state, square, PARLOR_MARK_EMPTY, error);
    }
    if (input.request == REQUEST_SWITCH) {
        parlor_tictactoe_set_mover(
            state, parlor_tictactoe_mover(state) == PARLOR_MARK_X ? PARLOR_MARK_O : PARLOR_MARK_X);
    } else if (input.request == REQUEST_CLEAR) {
        parlor_tictactoe_clear(state);
    }
    return true;
}

static Phrase remark(const Cursor *cursor, const Scene *scene) {
    const GridShape shape = board_shape(&scene->state);
    const int current = grid_cursor_cell(cursor, shape);
    if (cursor->digits > 0 && !parlor_tictactoe_is_square(&scene->state, cursor->typed - 1)) {
        return phrase("There is no square %d.", cursor->typed);
    }
    if (cursor->digits > 0) {
        const bool named = shape.coordinates && cursor->typed == current + 1;
        return phrase("Square %d%s%s: Enter takes it.", cursor->typed, named ? " is " : "",
                      named ? words_move(scene, current).text : "");
    }
    if (scene->advice != NULL && pl_advice_on(scene->advice, current) != NULL) {
        return words_move_sentence(scene, current);
    }
    return shape.coordinates
               ? phrase("%s is square %d.", words_move(scene, current).text, current + 1)
               : phrase("%s", "");
}

static void draw(const Cursor *cursor, const Scene *scene, Canvas canvas) {
    const GridShape shape = board_shape(&scene->state);
    const BoardLayout layout = board_layout(shape, canvas);
    board_draw(scene, layout.grid, scene->has_cursor ? grid_cursor_cell(cursor, shape) : -1,
               layout.board);
    board_panel_draw(scene, layout.panel);
}

static int fewest_rows(const Scene *scene) {
    return grid_fewest_rows(board_shape(&scene->state));
}

const GameDisplay tictactoe_display = {
    .fewest_rows = fewest_rows,
    .keys = keys,
    .draw = draw,
    .handle = handle,
    .remark = remark,
    .edit = edit,
};
