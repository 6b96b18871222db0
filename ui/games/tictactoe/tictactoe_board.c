#include "games/tictactoe/tictactoe_board.h"

#include "report/words.h"

#include <parlor/internal/support.h>
#include <parlor/internal/text.h>
#include <parlor/tictactoe.h>

#include <stdlib.h>
#include <string.h>

enum { TALLEST_CELL = 13 };

static Grid grid_of(const ParlorState *state, int cell_width, int cell_height, int rule) {
    return (Grid){cell_width, cell_height, rule,
                  parlor_tictactoe_width(state) * (cell_width + rule) + rule,
                  parlor_tictactoe_height(state) * (cell_height + rule) + rule};
}

Grid grid_that_fits(const ParlorState *state, int width, int height) {
    for (int rows = TALLEST_CELL; rows >= 1; rows--) {
        const Grid grid = grid_of(state, pl_max(5, 2 * rows + 1), rows, 1);
        if (grid.width <= width && grid.height <= height) {
            return grid;
        }
    }
    const Grid wide = grid_of(state, 5, 1, 0);
    return wide.width <= width ? wide : grid_of(state, 4, 1, 0);
}

/* Whether a pixel is inked in a mark that is `size` pixels square. */
static bool is_inked(ParlorMark mark, int size, int x, int y) {
    if (x < 0 || y < 0 || x >= size || y >= size) {
        return false;
    }
    const int dx = 2 * x - (size - 1); /* from the centre, in half pixels */
    const int dy = 2 * y - (size - 1);
    const int stroke = 1 + size / 9;
    if (mark == PARLOR_MARK_X) {
        return abs(abs(dx) - abs(dy)) <= 2 * (size / 9);
    }
    const int inner = size - 2 * stroke;
    return dx * dx + dy * dy <= size * size && dx * dx + dy * dy > inner * inner;
}

/* Half blocks make two square pixels of each character. */
static void draw_smooth_mark(Canvas cell, ParlorMark mark, Role role) {
    static const char *const halves[] = {" ", "▀", "▄", "█"};
    const int size =
        cell.height <= 4 ? 2 * cell.height - 1 : 2 * (cell.height - 1 - cell.height / 9) - 1;
    const int left = (cell.width - size) / 2;
    const int top = (2 * cell.height - size + 1) / 2;
    for (int y = 0; y < cell.height; y++) {
        for (int x = 0; x < size; x++) {
            const int inked =
                is_inked(mark, size, x, 2 * y - top) + 2 * is_inked(mark, size, x, 2 * y + 1 - top);
            canvas_repeat(cell, left + x, y, 1, role, halves[inked]);
        }
    }
}

static void draw_line_mark(Canvas cell, ParlorMark mark, Role role) {
    const int size = cell.height;
    if (mark == PARLOR_MARK_O) {
        canvas_outline(canvas_centre(cell, size == 2 ? 3 : cell.width - 2 - size / 4 * 2, size),
                       role, outline_round);
        return;
    }
    const bool smooth = canvas_has_blocks(cell);
    const int left = (cell.width - size + 1) / 2;
    for (int y = 0; y < size; y++) {
        canvas_text(cell, left + y, y, role, smooth ? "╲" : "\\");
        canvas_text(cell, left + size - 1 - y, y, role,
                    2 * y + 1 == size ? "X"
                    : smooth          ? "╱"
                                      : "/");
    }
}

static void draw_mark(const Scene *scene, int square, Canvas cell) {
    const ParlorMark mark = parlor_tictactoe_mark(&scene->state, square);
    const bool wins = parlor_tictactoe_in_line(&scene->state, square);
    const bool is_last = !scene->editing && scene->step_count > 0 &&
                         scene->steps[scene->step_count - 1].move == square;
    const Role role = wins ? ROLE_TRIUMPH : seat_role(mark);
    for (int y = 0; wins && y < cell.height; y++) {
        canvas_repeat(cell, 0, y, cell.width, role, " ");
    }
    if (cell.height == 1) {
        const char *sides = wins ? "**" : is_last ? "()" : "  ";
        canvas_text_centred(
            cell, 0, role,
            phrase("%c%c%c", sides[0], mark == PARLOR_MARK_X ? 'X' : 'O', sides[1]).text);
        return;
    }
    if (cell.height >= 3 && canvas_has_blocks(cell)) {
        draw_smooth_mark(cell, mark, role);
    } else {
        draw_line_mark(cell, mark, role);
    }
    if (wins || is_last) {
        canvas_text(cell, 0, 0, wins ? role : ROLE_ACCENT, wins ? "*" : "•");
    }
}

/* A move's worth, as fully as `width` columns allow: "Win in 3", "Win 3" or "W3". */
static Phrase worth_label(const ParlorMoveAdvice *advice, int width) {
    enum { FOR_PERCENT = 5, FOR_WORD = 7, FOR_WORDS = 10 };
    if (!advice->exact) {
        const int percent = pl_clamp((int)(100 * advice->value + 0.5), 1, 99);
        return width >= FOR_WORDS ? words_chance(advice->value, false)
                                  : phrase("~%d%s", percent, width >= FOR_PERCENT ? "%" : "");
    }
    const char *result = advice->value == 1 ? "Win" : advice->value == 0 ? "Loss" : "Draw";
    const char *link = width >= FOR_WORDS ? " in " : width >= FOR_WORD ? " " : "";
    const int letters = width >= FOR_WORD ? (int)strlen(result) : 1;
    return advice->length > 0 ? phrase("%.*s%s%d", letters, result, link, advice->length)
                              : phrase("%.*s", letters, result);
}

static void draw_empty(const Scene *scene, int square, Canvas cell) {
    const ParlorMoveAdvice *advice =
        scene->advice != NULL ? pl_advice_on(scene->advice, square) : NULL;
    const int middle = (cell.height - 1) / 2;
    if (advice == NULL || cell.height > 1) {
        canvas_text_centred(cell, advice != NULL && cell.height > 2 ? middle - 1 : middle,
                            ROLE_FAINT, phrase("%d", square + 1).text);
    }
    if (advice == NULL) {
        return;
    }
    const bool loses = advice->exact && advice->value == 0;
    const Role role = advice->best ? ROLE_GOOD : loses ? ROLE_BAD : ROLE_TEXT;
    const Phrase label = worth_label(advice, cell.width);
    if (cell.height > 2) {
        canvas_text_centred(cell, middle, role, label.text);
        canvas_text_centred(cell, middle + 1, role, advice->best ? "best" : "");
    } else {
        const int x = (cell.width - pl_text_width(label.text)) / 2;
        canvas_text(cell, x, cell.height - 1, role,
                    phrase("%s%s", label.text, advice->best ? "!" : "").text);
    }
}

static void draw_rules(Grid grid, Canvas canvas) {
    for (int y = 1; y < grid.height - 1; y++) {
        const bool across = y % (grid.cell_height + 1) == 0;
        canvas_repeat(canvas, 1, y, across ? grid.width - 2 : 0, ROLE_FAINT, "─");
        for (int x = grid.cell_width + 1; x < grid.width - 1; x += grid.cell_width + 1) {
            canvas_repeat(canvas, x, y, 1, ROLE_FAINT, across ? "┼" : "│");
        }
    }
}

void board_draw(const Scene *scene, Grid grid, int cursor, Canvas canvas) {
    const int columns = parlor_tictactoe_width(&scene->state);
    if (grid.rule > 0) {
        draw_rules(grid, canvas);
    }
    Canvas under_cursor = {0};
    for (int square = 0; parlor_tictactoe_is_square(&scene->state, square); square++) {
        const int x = square % columns * (grid.cell_width + grid.rule);
        const int y = square / columns * (grid.cell_height + grid.rule);
        const Canvas cell =
            canvas_part(canvas, x + grid.rule, y + grid.rule, grid.cell_width, grid.cell_height);
        if (parlor_tictactoe_mark(&scene->state, square) == PARLOR_MARK_EMPTY) {
            draw_empty(scene, square, cell);
        } else {
            draw_mark(scene, square, cell);
        }
        canvas_on_click(cell, (Input){REQUEST_PICK, square});
        if (square == cursor) {
            under_cursor = canvas_part(canvas, x, y, grid.cell_width + 2 * grid.rule,
                                       grid.cell_height + 2 * grid.rule);
        }
    }
    if (under_cursor.surface != NULL && grid.rule > 0) {
        canvas_outline(under_cursor, ROLE_ACCENT, outline_heavy);
    } else if (under_cursor.surface != NULL) {
        /* The brackets take the place of any that mark the last move. */
        const int middle = (grid.cell_width - 3) / 2 + 1;
        if (parlor_tictactoe_mark(&scene->state, cursor) != PARLOR_MARK_EMPTY) {
            canvas_text(under_cursor, middle - 1, 0, ROLE_TEXT, " ");
            canvas_text(under_cursor, middle + 1, 0, ROLE_TEXT, " ");
        }
        canvas_text(under_cursor, 0, 0, ROLE_ACCENT, "[");
        canvas_text_right(under_cursor, 0, ROLE_ACCENT, "]");
    }
}
