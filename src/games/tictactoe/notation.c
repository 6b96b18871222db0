/* Boards and squares to and from text. */
#include "games/tictactoe/parts.h"

#include <parlor/internal/text.h>
#include <parlor/tictactoe.h>

#include <limits.h>
#include <stdio.h>
#include <string.h>

#define POSITION_FORM "Write rows of X, O and . joined by /, then who moves: XXO/OX./O.. X"

static ParlorMark mark_named(char letter) {
    if (letter == 'X' || letter == 'x') {
        return PARLOR_MARK_X;
    }
    return letter == 'O' || letter == 'o' ? PARLOR_MARK_O : PARLOR_MARK_EMPTY;
}

/* Copies `text` without its spaces, which carry no meaning: the first row's length says where
 * the last row ends and the side to move begins. */
static bool squeeze(const char *text, char out[PARLOR_TEXT_SIZE], ParlorError *error) {
    size_t length = 0;
    for (const char *at = text; *at != '\0'; at++) {
        if (pl_is_space(*at)) {
            continue;
        }
        if (strchr("XxOo./", *at) == NULL || length == PARLOR_TEXT_SIZE - 1) {
            return parlor_fail(error, "'%s' is not a board. " POSITION_FORM, pl_excerpt(text).text);
        }
        out[length++] = *at;
    }
    out[length] = '\0';
    return true;
}

/* Whether the text ends in a letter that stands apart from an otherwise unspaced last row. Such
 * a letter is the side to move, and must not be taken to fill up a row that is one short. */
static bool ends_with_lone_side(const char *text) {
    const char *row = pl_skip_spaces(strrchr(text, '/') + 1);
    const char *rest = pl_skip_spaces(row + strcspn(row, " \t"));
    return mark_named(*rest) != PARLOR_MARK_EMPTY && *pl_skip_spaces(rest + 1) == '\0';
}

static bool settle_mover(Diagram *diagram, char side, ParlorError *error) {
    if (side != '\0') {
        diagram->mover = mark_named(side);
        return true;
    }
    const int xs = squares_count(diagram->marks[PARLOR_MARK_X]);
    const int os = squares_count(diagram->marks[PARLOR_MARK_O]);
    diagram->mover = xs == os ? PARLOR_MARK_X : PARLOR_MARK_O;
    return xs == os || xs == os + 1 ||
           parlor_fail(error, "With %d X and %d O, say who moves: add X or O at the end.", xs, os);
}

bool pl_diagram_read(Diagram *diagram, const char *text, ParlorError *error) {
    char cells[PARLOR_TEXT_SIZE] = "";
    if (!squeeze(text, cells, error)) {
        return false;
    }
    *diagram = (Diagram){.width = (int)strcspn(cells, "/"), .height = 1};
    for (const char *at = cells; *at != '\0'; at++) {
        diagram->height += *at == '/';
    }
    if (diagram->width < BOARD_MIN_SIDE || diagram->width > BOARD_MAX_SIDE ||
        diagram->height < BOARD_MIN_SIDE || diagram->height > BOARD_MAX_SIDE) {
        return parlor_fail(error, "A board has %d to %d rows and columns. " POSITION_FORM,
                           BOARD_MIN_SIDE, BOARD_MAX_SIDE);
    }

    char side = '\0';
    const char *row = cells;
    for (int y = 0; y < diagram->height; y++, row += diagram->width + 1) {
        int length = (int)strcspn(row, "/");
        if (y == diagram->height - 1 && length > 0 &&
            mark_named(row[length - 1]) != PARLOR_MARK_EMPTY &&
            (length == diagram->width + 1 || ends_with_lone_side(text))) {
            side = row[--length];
        }
        if (length != diagram->width) {
            return parlor_fail(error, "Row %d has %d squares, but row 1 has %d. " POSITION_FORM,
                               y + 1, length, diagram->width);
        }
        for (int x = 0; x < length; x++) {
            if (mark_named(row[x]) != PARLOR_MARK_EMPTY) {
                diagram->marks[mark_named(row[x])] |= square_bit(y * length + x);
            }
        }
    }
    return settle_mover(diagram, side, error);
}

void pl_board_write_position(const ParlorState *state, char text[PARLOR_TEXT_SIZE]) {
    static const char letters[] = ".XO";
    const Board *board = board_of(state);
    for (int square = 0; square < board->width * board->height; square++) {
        if (square > 0 && square % board->width == 0) {
            *text++ = '/';
        }
        *text++ = letters[parlor_tictactoe_mark(state, square) + 1];
    }
    *text++ = ' ';
    *text++ = letters[board->mover + 1];
    *text = '\0';
}

void pl_board_write_move(ParlorMove move, char text[PARLOR_TEXT_SIZE]) {
    snprintf(text, PARLOR_TEXT_SIZE, "%d", move + 1);
}

bool pl_board_read_move(const ParlorState *state, const char *text, ParlorMove *move,
                        ParlorError *error) {
    const Board *board = board_of(state);
    int numbers[2];
    const int count = pl_parse_ints(text, INT_MAX, numbers, PL_COUNT(numbers));
    if (count == 1) {
        *move = numbers[0] - 1;
        return true;
    }
    if (count != 2) {
        return parlor_fail(error,
                           "'%s' is not a square. Give a number from 1 to %d, or a row and a "
                           "column.",
                           pl_excerpt(text).text, board->width * board->height);
    }
    const int row = numbers[0];
    const int column = numbers[1];
    if (row < 1 || row > board->height || column < 1 || column > board->width) {
        return parlor_fail(error, "That is off the board: rows are 1 to %d and columns 1 to %d.",
                           board->height, board->width);
    }
    *move = (row - 1) * board->width + column - 1;
    return true;
}
