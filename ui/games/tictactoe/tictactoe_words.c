#include "base/text.h"
#include "games/tictactoe/tictactoe_typing.h"
#include "games/tictactoe/tictactoe_ui.h"
#include "text/squares.h"

#include <parlor/tictactoe.h>

static const char *const sides[] = {"X", "O"};

static Phrase caption(const ParlorRules *rules) {
    ParlorRules settled = *rules;
    ParlorState state = {{0}};
    parlor_start(&settled, NULL, &state, NULL);
    return phrase("%dx%d, %d in a row", parlor_tictactoe_width(&state),
                  parlor_tictactoe_height(&state), parlor_tictactoe_line(&state));
}

static bool has_coordinates(const ParlorState *state) {
    return squares_have_coordinates(parlor_tictactoe_width(state), parlor_tictactoe_height(state));
}

static Phrase move_name(const ParlorState *state, ParlorMove move) {
    return phrase(
        "%s%s", has_coordinates(state) ? "" : "square ",
        square_label(parlor_tictactoe_width(state), parlor_tictactoe_height(state), move).text);
}

static Phrase squares_of(const ParlorState *state, ParlorMark mark) {
    Phrase list = {""};
    for (int square = 0; parlor_tictactoe_is_square(state, square); square++) {
        if (parlor_tictactoe_mark(state, square) == mark) {
            pl_text_append(list.text, sizeof list.text, "%s%d", list.text[0] != '\0' ? " and " : "",
                           square + 1);
        }
    }
    return list.text[0] != '\0' ? list : phrase("no square");
}

/* By square numbers, which can be typed on a board of any size. */
static Phrase describe(const Scene *scene) {
    const ParlorState *state = &scene->state;
    return parlor_tictactoe_moves_made(state) == 0
               ? phrase("The board is empty.")
               : phrase("X on %s, O on %s.", squares_of(state, PARLOR_MARK_X).text,
                        squares_of(state, PARLOR_MARK_O).text);
}

static Phrase narrate(const Scene *before, const Scene *after, ParlorMove move) {
    (void)after;
    const int seat = before->turn.seat;
    const ParlorState *state = &before->state;
    return phrase(
        "%s (%s) takes %s.", scene_name(before, seat), sides[seat],
        square_label(parlor_tictactoe_width(state), parlor_tictactoe_height(state), move).text);
}

static void print(const Scene *scene, FILE *out) {
    const ParlorState *state = &scene->state;
    const int width = parlor_tictactoe_width(state);
    const int squares = width * parlor_tictactoe_height(state);
    if (has_coordinates(state)) {
        char cells[PARLOR_MAX_MOVES];
        for (int square = 0; square < squares; square++) {
            cells[square] = ".XO"[parlor_tictactoe_mark(state, square) + 1];
        }
        squares_print(out, width, parlor_tictactoe_height(state), cells);
        return;
    }
    const int digits = squares > 9 ? 2 : 1;
    for (int square = 0; square < squares; square++) {
        const ParlorMark mark = parlor_tictactoe_mark(state, square);
        fprintf(out, "%s%*s%s", square % width == 0 ? "  " : " | ", digits,
                mark == PARLOR_MARK_EMPTY ? phrase("%d", square + 1).text : sides[mark],
                square % width == width - 1 ? "\n" : "");
    }
}

const GameView tictactoe_words = {
    .sides = sides,
    .move_prefix = "square ",
    .typing_for = board_typing_for,
    .read_move = board_read_move,
    .refuse = board_refuse,
    .caption = caption,
    .narrate = narrate,
    .print = print,
    .move_name = move_name,
    .describe = describe,
};
