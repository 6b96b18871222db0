#include "games/tictactoe/tictactoe_board.h"

#include "text/squares.h"
#include "widgets/coach_panel.h"
#include "widgets/mark.h"

#include <parlor/tictactoe.h>

GridShape board_shape(const ParlorState *state) {
    const int width = parlor_tictactoe_width(state);
    const int height = parlor_tictactoe_height(state);
    return (GridShape){width, height, squares_have_coordinates(width, height)};
}

/* `bracketed` says that the cursor's brackets need the columns beside the mark. */
static void draw_mark(const Scene *scene, int square, bool bracketed, Canvas cell) {
    const ParlorMark mark = parlor_tictactoe_mark(&scene->state, square);
    const bool wins = parlor_tictactoe_in_line(&scene->state, square);
    const bool is_last = !scene->editing && scene->step_count > 0 &&
                         scene->steps[scene->step_count - 1].move == square;
    const Role role = wins ? ROLE_TRIUMPH : seat_role(mark);
    for (int y = 0; wins && y < cell.height; y++) {
        canvas_repeat(cell, 0, y, cell.width, role, " ");
    }
    if (cell.height == 1) {
        const char *sides = bracketed ? "  " : wins ? "**" : is_last ? "()" : "  ";
        canvas_text_centred(
            cell, 0, role,
            phrase("%c%c%c", sides[0], mark == PARLOR_MARK_X ? 'X' : 'O', sides[1]).text);
    } else {
        mark_draw(cell, mark == PARLOR_MARK_X ? MARK_CROSS : MARK_RING, role);
        canvas_text(cell, 0, 0, wins ? role : ROLE_ACCENT, wins ? "*" : is_last ? "•" : "");
    }
    if (cell.height <= 2 && board_shape(&scene->state).coordinates) {
        canvas_fill_behind(cell, role); /* a thin mark among so many squares needs the weight */
    }
}

static void draw_empty(const Scene *scene, Grid grid, int square, Canvas canvas) {
    /* A cell of one row has room for the coach's mark or its own, not both. */
    if (!coach_mark_cell(scene, grid_cell(grid, canvas, square), square) || grid.cell_height > 1) {
        grid_draw_empty(grid, canvas, square);
    }
}

void board_draw(const Scene *scene, Grid grid, int cursor, Canvas canvas) {
    grid_draw(grid, canvas, cursor);
    for (int square = 0; parlor_tictactoe_is_square(&scene->state, square); square++) {
        const Canvas cell = grid_cell(grid, canvas, square);
        if (parlor_tictactoe_mark(&scene->state, square) == PARLOR_MARK_EMPTY) {
            draw_empty(scene, grid, square, canvas);
        } else {
            draw_mark(scene, square, square == cursor && grid.border == 0, cell);
        }
    }
    if (cursor >= 0) {
        grid_draw_cursor(grid, canvas, cursor);
    }
}
