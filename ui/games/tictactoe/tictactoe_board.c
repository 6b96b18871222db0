#include "games/tictactoe/tictactoe_board.h"

#include "report/words.h"
#include "widgets/mark.h"

#include <parlor/internal/support.h>
#include <parlor/internal/text.h>
#include <parlor/tictactoe.h>

#include <string.h>

GridShape board_shape(const ParlorState *state) {
    return (GridShape){parlor_tictactoe_width(state), parlor_tictactoe_height(state)};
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
        return;
    }
    mark_draw(cell, mark == PARLOR_MARK_X ? MARK_CROSS : MARK_RING, role);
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

void board_draw(const Scene *scene, Grid grid, int cursor, Canvas canvas) {
    grid_draw(grid, canvas);
    for (int square = 0; parlor_tictactoe_is_square(&scene->state, square); square++) {
        const Canvas cell = grid_cell(grid, canvas, square);
        if (parlor_tictactoe_mark(&scene->state, square) == PARLOR_MARK_EMPTY) {
            draw_empty(scene, square, cell);
        } else {
            draw_mark(scene, square, square == cursor && grid.border == 0, cell);
        }
    }
    if (cursor >= 0) {
        grid_draw_cursor(grid, canvas, cursor);
    }
}
