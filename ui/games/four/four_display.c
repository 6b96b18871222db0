#include "games/four/four_rack.h"
#include "games/four/four_ui.h"
#include "src/games/four/four.h"
#include "text/reasons.h"
#include "widgets/board_panel.h"

static const Binding column_keys[] = {
    {REQUEST_LEFT, {PRESS_LEFT, 'h'}, "←→", "move", "Choose a column; so do h and l."},
    {REQUEST_RIGHT, {PRESS_RIGHT, 'l'}},
    {REQUEST_NONE},
};

static const Binding drop_keys[] = {
    {REQUEST_CHOOSE,
     {PRESS_ENTER, ' ', PRESS_DOWN},
     "Enter",
     "drop",
     "Drop a disc; so do Space, ↓ and a click."},
    {REQUEST_DIGIT, {PRESS_ANY_DIGIT}, "1-8", NULL, "Drop a disc into that column."},
    {REQUEST_NONE},
};

static const Binding editor_keys[] = {
    {REQUEST_MARK, {'x'}, "x", "X", "Drop an X into the column.", 0},
    {REQUEST_MARK, {'o'}, "o", "O", "Drop an O into the column.", 1},
    {REQUEST_ERASE,
     {'.', PRESS_BACKSPACE, PRESS_UP},
     ".",
     "remove",
     "Take the column's top disc out; so does ↑."},
    {REQUEST_SWITCH, {PRESS_TAB, 'm'}, "Tab", "who moves", "Choose who moves next; so does m."},
    {REQUEST_CLEAR, {'c'}, "c", "clear", "Empty the whole board."},
    {REQUEST_CHOOSE,
     {' ', PRESS_DOWN},
     "Space",
     NULL,
     "Drop a disc for each side in turn; so do ↓ and a click."},
    {REQUEST_DIGIT, {PRESS_ANY_DIGIT}, "1-8", NULL, "Do that in the column with that number."},
    {REQUEST_NONE},
};

static void keys(const Scene *scene, Keymap *keymap) {
    keymap_add(keymap, scene->editing ? editor_keys : column_keys);
    keymap_add(keymap, scene->editing ? column_keys : drop_keys);
}

/* To the cursor, the columns are a grid of one row. */
static GridShape columns_of(const ParlorState *state) {
    return (GridShape){.columns = four_of(state)->width, .rows = 1};
}

static bool handle(Cursor *cursor, const Scene *scene, Input input, ParlorMove *move) {
    return grid_choose(cursor, columns_of(&scene->state), input, move);
}

static bool edit(Cursor *cursor, ParlorState *state, Input input, ParlorError *error) {
    FourPosition *position = four_to_change(state);
    int column = 0;
    if (grid_choose(cursor, columns_of(state), input, &column)) {
        if (!pl_four_add_disc(position, column, position->mover, error)) {
            return false;
        }
        pl_four.pass(state);
    } else if (input.request == REQUEST_MARK) {
        return pl_four_add_disc(position, column, input.value, error);
    } else if (input.request == REQUEST_ERASE) {
        pl_four_remove_top_disc(position, column);
    } else if (input.request == REQUEST_SWITCH) {
        pl_four.pass(state);
    } else if (input.request == REQUEST_CLEAR) {
        position->discs[0] = position->discs[1] = 0;
        position->mover = 0;
    }
    return true;
}

static Phrase remark(const Cursor *cursor, const Scene *scene) {
    const int column = grid_cursor_cell(cursor, columns_of(&scene->state));
    return scene->advice != NULL && pl_advice_on(scene->advice, column) != NULL
               ? words_move_sentence(scene, column)
               : phrase("%s", "");
}

static void draw(const Cursor *cursor, const Scene *scene, Canvas canvas) {
    const FourPosition *position = four_of(&scene->state);
    const FourLayout layout = four_layout(position->width, position->height, canvas);
    four_rack_draw(scene, &layout.rack,
                   scene->has_cursor ? grid_cursor_cell(cursor, columns_of(&scene->state)) : -1);
    board_panel_draw(scene, layout.panel);
}

static int fewest_rows(const Scene *scene) {
    return four_of(&scene->state)->height + 1; /* with the columns' numbers */
}

const GameDisplay four_display = {
    .motion_seconds = 0.35,
    .fewest_rows = fewest_rows,
    .keys = keys,
    .draw = draw,
    .handle = handle,
    .remark = remark,
    .edit = edit,
};
