#include "base/support.h"
#include "games/tictactoe/parts.h"

#include <parlor/tictactoe.h>

enum { LONGEST_DEFAULT_LINE = 5 };

static const ParlorOption options[] = {
    [BOARD_OPTION_WIDTH] = {"width", "Width", "Columns on the board (default 3).", BOARD_MIN_SIDE,
                            BOARD_MAX_SIDE, PARLOR_AUTO},
    [BOARD_OPTION_HEIGHT] = {"height", "Height", "Rows on the board (default 3).", BOARD_MIN_SIDE,
                             BOARD_MAX_SIDE, PARLOR_AUTO},
    [BOARD_OPTION_LINE] = {"line", "Line",
                           "Marks in a row to win (default: shorter side, at most 5).",
                           BOARD_MIN_SIDE, BOARD_MAX_SIDE, PARLOR_AUTO},
    {NULL},
};

static Board *mutable_board(ParlorState *state) {
    return (Board *)(void *)state->bytes;
}

static int winner_of(const Board *board) {
    for (int seat = 0; seat < 2; seat++) {
        if (pl_board_finished(board, board->marks[seat]) != 0) {
            return seat;
        }
    }
    return PARLOR_NOBODY;
}

static bool check_one_winner(const Board *board, ParlorError *error) {
    return pl_board_finished(board, board->marks[PARLOR_MARK_X]) == 0 ||
           pl_board_finished(board, board->marks[PARLOR_MARK_O]) == 0 ||
           parlor_fail(error, "X and O cannot both have a line. Break one of them.");
}

/* Settles one side of the board, whose length in a position is `drawn` (0 with no position). */
static bool settle_side(ParlorRules *rules, int option, int drawn, ParlorError *error) {
    int *side = &rules->options[option];
    if (*side == PARLOR_AUTO) {
        *side = drawn != 0 ? drawn : BOARD_MIN_SIDE;
    }
    return drawn == 0 || drawn == *side ||
           parlor_fail(error, "The position's %s is %d, not %d. Leave the option out.",
                       options[option].name, drawn, *side);
}

static bool start(ParlorState *state, ParlorRules *rules, const char *position,
                  ParlorError *error) {
    Diagram diagram = {0};
    if ((position != NULL && !pl_diagram_read(&diagram, rules, position, error)) ||
        !settle_side(rules, BOARD_OPTION_WIDTH, diagram.width, error) ||
        !settle_side(rules, BOARD_OPTION_HEIGHT, diagram.height, error)) {
        return false;
    }
    const int width = rules->options[BOARD_OPTION_WIDTH];
    const int height = rules->options[BOARD_OPTION_HEIGHT];
    int *line = &rules->options[BOARD_OPTION_LINE];
    if (*line == PARLOR_AUTO) {
        *line = pl_min(pl_min(width, height), LONGEST_DEFAULT_LINE);
    }
    if (*line > pl_max(width, height)) {
        return parlor_fail(error, "A line of %d does not fit a %dx%d board: choose %d to %d.",
                           *line, width, height, BOARD_MIN_SIDE, pl_max(width, height));
    }
    Board *board = mutable_board(state);
    *board = pl_board_new(width, height, *line);
    board->marks[PARLOR_MARK_X] = diagram.marks[PARLOR_MARK_X];
    board->marks[PARLOR_MARK_O] = diagram.marks[PARLOR_MARK_O];
    board->mover = (uint8_t)diagram.mover;
    return check_one_winner(board, error);
}

static void describe_turn(const ParlorState *state, ParlorTurn *turn) {
    const Board *board = board_of(state);
    turn->seat = board->mover;
    turn->winner = winner_of(board);
    int count = 0;
    if (turn->winner == PARLOR_NOBODY) {
        for (Squares rest = board_empty(board); rest != 0; rest &= rest - 1) {
            turn->moves[count++] = squares_first(rest);
        }
    }
    turn->count = count;
    turn->phase = count > 0 ? PARLOR_CHOICE : PARLOR_OVER;
}

static void apply(ParlorState *state, ParlorMove move) {
    Board *board = mutable_board(state);
    board->marks[board->mover] |= square_bit(move);
    board->mover ^= 1;
}

static bool check_square(const ParlorState *state, int square, ParlorError *error) {
    const Board *board = board_of(state);
    return parlor_tictactoe_is_square(state, square) ||
           parlor_fail(error, "There is no square %lld. Choose from 1 to %d.", square + 1LL,
                       board->width * board->height);
}

static void refuse(const ParlorState *state, ParlorMove move, ParlorError *error) {
    if (check_square(state, move, error)) {
        parlor_fail(error, "Square %d is taken. Choose an empty one.", move + 1);
    }
}

static void pass(ParlorState *state) {
    mutable_board(state)->mover ^= 1;
}

/* With any more room than 3x3, whoever starts gets three in a row at little effort. */
static bool is_trivial(const ParlorState *start) {
    return parlor_tictactoe_line(start) == 3 &&
           parlor_tictactoe_width(start) * parlor_tictactoe_height(start) > 3 * 3;
}

int parlor_tictactoe_width(const ParlorState *state) {
    return board_of(state)->width;
}

int parlor_tictactoe_height(const ParlorState *state) {
    return board_of(state)->height;
}

int parlor_tictactoe_line(const ParlorState *state) {
    return board_of(state)->line;
}

int parlor_tictactoe_moves_made(const ParlorState *state) {
    return squares_count(board_of(state)->marks[PARLOR_MARK_X] |
                         board_of(state)->marks[PARLOR_MARK_O]);
}

ParlorMark parlor_tictactoe_mover(const ParlorState *state) {
    return board_of(state)->mover == 0 ? PARLOR_MARK_X : PARLOR_MARK_O;
}

bool parlor_tictactoe_is_square(const ParlorState *state, int square) {
    return square >= 0 && square < board_of(state)->width * board_of(state)->height;
}

bool parlor_tictactoe_is_legal(const ParlorState *state, int square) {
    return parlor_tictactoe_is_square(state, square) &&
           parlor_tictactoe_mark(state, square) == PARLOR_MARK_EMPTY &&
           winner_of(board_of(state)) == PARLOR_NOBODY;
}

ParlorMark parlor_tictactoe_mark(const ParlorState *state, int square) {
    const Board *board = board_of(state);
    const Squares bit = parlor_tictactoe_is_square(state, square) ? square_bit(square) : 0;
    if ((board->marks[PARLOR_MARK_X] & bit) != 0) {
        return PARLOR_MARK_X;
    }
    return (board->marks[PARLOR_MARK_O] & bit) != 0 ? PARLOR_MARK_O : PARLOR_MARK_EMPTY;
}

bool parlor_tictactoe_in_line(const ParlorState *state, int square) {
    const Board *board = board_of(state);
    const ParlorMark mark = parlor_tictactoe_mark(state, square);
    return mark != PARLOR_MARK_EMPTY &&
           (pl_board_finished(board, board->marks[mark]) & square_bit(square)) != 0;
}

bool parlor_tictactoe_place(ParlorState *state, int square, ParlorMark mark, ParlorError *error) {
    if (!check_square(state, square, error)) {
        return false;
    }
    Board board = *board_of(state);
    for (int seat = 0; seat < 2; seat++) {
        board.marks[seat] &= ~square_bit(square);
        board.marks[seat] |= seat == mark ? square_bit(square) : 0;
    }
    if (!check_one_winner(&board, error)) {
        return false;
    }
    *mutable_board(state) = board;
    return true;
}

void parlor_tictactoe_set_mover(ParlorState *state, ParlorMark mover) {
    mutable_board(state)->mover = mover == PARLOR_MARK_O;
}

void parlor_tictactoe_clear(ParlorState *state) {
    Board *board = mutable_board(state);
    *board = pl_board_new(board->width, board->height, board->line);
}

const ParlorGame parlor_tictactoe = {
    .name = "tictactoe",
    .title = "Tic-tac-toe",
    .summary = "Make a line of your marks before the other player does.",
    .rules = "Take turns to mark an empty square; X goes first. The first to make a line, across, "
             "down or on a diagonal, wins. A full board with no line is a draw.",
    .min_players = 2,
    .max_players = 2,
    .options = options,
    .start = start,
    .turn = describe_turn,
    .apply = apply,
    .write_position = pl_board_write_position,
    .write_move = pl_board_write_move,
    .read_move = pl_board_read_move,
    .refuse = refuse,
    .strategies = pl_board_strategies,
    .advisor = &pl_board_advisor,
    .intuition = &pl_board_intuition,
    .released_options = 3,
    .is_trivial = is_trivial,
    .pass = pass,
    .default_opponent = "rules",
    .puzzles = &pl_board_puzzles,
};
