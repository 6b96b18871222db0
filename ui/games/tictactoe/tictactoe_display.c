#include "games/tictactoe/tictactoe_ui.h"

#include "games/tictactoe/tictactoe_board.h"
#include "report/words.h"
#include "widgets/graph.h"

#include <parlor/internal/support.h>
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
    if (cursor->digits > 0) {
        return phrase("Square %d: press Enter to take it.", cursor->typed);
    }
    const int current = grid_cursor_cell(cursor, board_shape(&scene->state));
    const ParlorMoveAdvice *advice = scene->advice ? pl_advice_on(scene->advice, current) : NULL;
    if (advice == NULL) {
        return phrase("%s", "");
    }
    const char *unit = advice->length == 1 ? " move" : " moves";
    return phrase("Square %d %s%s%s.", current + 1, words_worth(scene->words, advice).text,
                  advice->exact && advice->length > 0 ? unit : "", advice->best ? ": best" : "");
}

static void draw_recent_moves(const Scene *scene, Canvas canvas) {
    const size_t rows = (size_t)canvas.height;
    const size_t first = scene->step_count > rows ? scene->step_count - rows : 0;
    for (size_t i = first; i < scene->step_count; i++) {
        const ParlorStep *step = &scene->steps[i];
        canvas_text(
            canvas, 0, (int)(i - first), i + 1 == scene->step_count ? ROLE_TEXT : ROLE_FAINT,
            phrase("%2zu. %s takes %d", i + 1, scene->words->sides[step->seat], step->move + 1)
                .text);
    }
}

static void draw_panel(const Scene *scene, bool terse_worths, Canvas canvas) {
    enum { GRAPH_ROWS = 5 };
    for (int seat = 0; seat < 2; seat++) {
        const bool to_move =
            scene->turn.seat == seat && (scene->turn.phase != PARLOR_OVER || scene->editing);
        canvas_text(canvas, 0, seat, ROLE_ACCENT, to_move ? "▸" : "");
        canvas_text(canvas, 2, seat, seat_role(seat), scene->words->sides[seat]);
        canvas_text(canvas, 4, seat, to_move ? ROLE_STRONG : ROLE_TEXT, scene_name(scene, seat));
    }
    Canvas rest = canvas_part(canvas, 2, 3, canvas.width, canvas.height);
    if (scene->editing) {
        return;
    }
    if (scene->coach) {
        graph_draw_scene(scene, canvas_part(rest, 0, 0, rest.width, GRAPH_ROWS));
        rest = canvas_below(rest, GRAPH_ROWS + 1);
        const char *legend = "W3: wins in 3 moves. D: draws. L: loses. ~: an estimate. !: best.";
        if (terse_worths && wrap_count(legend, rest.width) <= rest.height) {
            rest = canvas_below(rest, canvas_paragraph(rest, 0, ROLE_FAINT, legend) + 1);
        }
    } else if (scene->welcome && wrap_count(parlor_tictactoe.rules, rest.width) <= rest.height) {
        canvas_paragraph(rest, 0, ROLE_FAINT, parlor_tictactoe.rules);
        return;
    }
    draw_recent_moves(scene, rest);
}

static void draw(const Cursor *cursor, const Scene *scene, Canvas canvas) {
    enum { PANEL = 26, NARROWEST_PANEL = 12, GAP = 3, ROOMY = 70, PANEL_ROWS = 17 };
    const int reserved = canvas.width >= ROOMY ? PANEL + GAP : 0;
    const Grid grid =
        grid_that_fits(board_shape(&scene->state), canvas.width - reserved, canvas.height);
    const int spare = pl_min(canvas.width - grid.width - GAP, PANEL);
    const int beside = spare >= NARROWEST_PANEL ? GAP + spare : 0;
    const Canvas area = canvas_centre(canvas, grid.width + beside, pl_max(grid.height, PANEL_ROWS));
    const Canvas left = canvas_part(area, 0, 0, grid.width, area.height);
    board_draw(scene, grid,
               scene->has_cursor ? grid_cursor_cell(cursor, board_shape(&scene->state)) : -1,
               canvas_centre(left, grid.width, grid.height));
    if (beside > 0) {
        draw_panel(
            scene, grid.cell_height <= 2,
            canvas_part(area, grid.width + GAP, grid.border, spare, area.height - grid.border));
    }
}

const GameDisplay tictactoe_display = {
    .keys = keys,
    .draw = draw,
    .handle = handle,
    .remark = remark,
    .edit = edit,
};
