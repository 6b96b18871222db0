#include "games/tictactoe/tictactoe_typing.h"

#include "base/text.h"
#include "text/squares.h"

#include <parlor/tictactoe.h>

static bool has_coordinates(const ParlorState *state) {
    return squares_have_coordinates(parlor_tictactoe_width(state), parlor_tictactoe_height(state));
}

static Phrase label_of(const ParlorState *state, int square) {
    return square_label(parlor_tictactoe_width(state), parlor_tictactoe_height(state), square);
}

const char *board_typing_for(const ParlorState *state) {
    return has_coordinates(state) ? "a square's letter and row, such as c2, or its number"
                                  : "a square's number, or its row and column";
}

void board_refuse(const ParlorState *state, ParlorMove move, ParlorError *error) {
    if (has_coordinates(state) && parlor_tictactoe_is_square(state, move)) {
        parlor_fail(error, "Square %d, %s, is taken. Choose an empty one.", move + 1,
                    label_of(state, move).text);
    }
}

bool board_read_move(const ParlorState *state, const char *text, ParlorMove *move,
                     ParlorError *error) {
    const int width = parlor_tictactoe_width(state);
    const int height = parlor_tictactoe_height(state);
    if (!has_coordinates(state) || (text[0] >= '0' && text[0] <= '9')) {
        return parlor_read_move(&parlor_tictactoe, state, text, move, error);
    }
    const Phrase last = label_of(state, width * height - 1);
    int column = 0;
    int row = 0;
    if (!square_read_coordinates(text, &column, &row)) {
        return parlor_read_move(&parlor_tictactoe, state, text, move, NULL) ||
               parlor_fail(
                   error, "'%s' is not a square. Give one from a1 to %s, or a number from 1 to %d.",
                   pl_excerpt(text).text, last.text, width * height);
    }
    if (column >= width || row < 0 || row >= height) {
        return parlor_fail(error, "'%s' is off the board, which runs from a1 to %s.",
                           pl_excerpt(text).text, last.text);
    }
    const int square = row * width + column;
    if (!parlor_read_move(&parlor_tictactoe, state, phrase("%d", square + 1).text, move, error)) {
        board_refuse(state, square, error);
        return false;
    }
    return true;
}
