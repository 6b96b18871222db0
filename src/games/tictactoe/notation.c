/* Boards and squares to and from text. */
#include "base/text.h"
#include "game/cells.h"
#include "game/number_list.h"
#include "games/tictactoe/parts.h"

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

/* Copies `text` without its spaces, which carry no meaning in the standard form: the first row's
 * length says where the last row ends and the side to move begins. */
static bool squeeze(const char *text, char out[PARLOR_TEXT_SIZE]) {
    size_t length = 0;
    for (const char *at = text; *at != '\0'; at++) {
        if (pl_is_space(*at)) {
            continue;
        }
        if (strchr("XxOo./", *at) == NULL || length == PARLOR_TEXT_SIZE - 1) {
            return false;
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

/* The form that Parlor writes, with any spacing. It is tried first, so that it keeps its meaning
 * where a space could also be a blank. */
static bool read_standard(Cells *cells, const char *text) {
    char letters[PARLOR_TEXT_SIZE] = "";
    if (!squeeze(text, letters)) {
        return false;
    }
    *cells = (Cells){.width = (int)strcspn(letters, "/"), .height = 1, .mover = CELLS_NONE};
    for (const char *at = letters; *at != '\0'; at++) {
        cells->height += *at == '/';
    }
    if (cells->width < BOARD_MIN_SIDE || cells->width > BOARD_MAX_SIDE ||
        cells->height < BOARD_MIN_SIDE || cells->height > BOARD_MAX_SIDE) {
        return false;
    }
    const char *row = letters;
    for (int y = 0; y < cells->height; y++, row += cells->width + 1) {
        int length = (int)strcspn(row, "/");
        if (y == cells->height - 1 && length > 0 &&
            mark_named(row[length - 1]) != PARLOR_MARK_EMPTY &&
            (length == cells->width + 1 || ends_with_lone_side(text))) {
            cells->mover = mark_named(row[--length]);
        }
        if (length != cells->width) {
            return false;
        }
        for (int x = 0; x < length; x++) {
            cells->marks[y * length + x] = row[x] == '.' ? CELLS_NONE : mark_named(row[x]);
        }
    }
    return true;
}

/* The UCI endgame data set ends each board with its class, which adds nothing to the squares. */
static const char *without_class(const char *text, char copy[PARLOR_TEXT_SIZE]) {
    const char *comma = strrchr(text, ',');
    if (comma == NULL || strlen(text) >= PARLOR_TEXT_SIZE) {
        return text;
    }
    memcpy(copy, text, strlen(text) + 1);
    copy[comma - text] = '\0';
    const char *word = pl_text_trim(copy + (comma - text) + 1);
    return pl_text_equal(word, "positive") || pl_text_equal(word, "negative") ? copy : text;
}

static SideRange side_range(int option) {
    return option == PARLOR_AUTO ? (SideRange){BOARD_MIN_SIDE, BOARD_MAX_SIDE}
                                 : (SideRange){option, option};
}

/* A board that goes against the rules is still returned, so that the caller can name the option. */
static bool read_cells(Cells *cells, const ParlorRules *rules, const char *text,
                       ParlorError *error) {
    const int width = rules->options[BOARD_OPTION_WIDTH];
    const int height = rules->options[BOARD_OPTION_HEIGHT];
    const bool standard = read_standard(cells, text);
    if (standard && (width == PARLOR_AUTO || width == cells->width) &&
        (height == PARLOR_AUTO || height == cells->height)) {
        return true;
    }
    char copy[PARLOR_TEXT_SIZE];
    const char *board = without_class(text, copy);
    const CellsForm ruled = {"XO", side_range(width), side_range(height), POSITION_FORM};
    const CellsForm any = {"XO", side_range(PARLOR_AUTO), side_range(PARLOR_AUTO), POSITION_FORM};
    ParlorError reason;
    return pl_cells_read(cells, &ruled, board, &reason) || standard ||
           pl_cells_read(cells, &any, board, NULL) || parlor_fail(error, "%s", reason.message);
}

bool pl_diagram_read(Diagram *diagram, const ParlorRules *rules, const char *text,
                     ParlorError *error) {
    Cells cells = {0};
    if (!read_cells(&cells, rules, text, error) || !pl_cells_settle_mover(&cells, error)) {
        return false;
    }
    *diagram = (Diagram){.width = cells.width, .height = cells.height, .mover = cells.mover};
    for (int square = 0; square < cells.width * cells.height; square++) {
        if (cells.marks[square] != CELLS_NONE) {
            diagram->marks[cells.marks[square]] |= square_bit(square);
        }
    }
    return true;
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

/* As in chess: "b2". */
static bool is_letter_and_digit(const char *text) {
    return strlen(text) == 2 && strchr("abcdefghABCDEFGH", text[0]) != NULL &&
           strchr("12345678", text[1]) != NULL;
}

bool pl_board_read_move(const ParlorState *state, const char *text, ParlorMove *move,
                        ParlorError *error) {
    const Board *board = board_of(state);
    int numbers[2];
    const int count = pl_number_list_read(text, INT_MAX, numbers, PL_COUNT(numbers));
    if (count == 1) {
        *move = numbers[0] - 1;
        return true;
    }
    if (is_letter_and_digit(text)) {
        return parlor_fail(error,
                           "'%s' could count rows from the top or the bottom. Give a number from 1 "
                           "to %d, or a row and a column.",
                           text, board->width * board->height);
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
