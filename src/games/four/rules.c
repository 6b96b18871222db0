#include "games/four/four.h"

#include <parlor/advisor.h>

/* Their defaults are left to `start`, as a position may give the size. */
static const ParlorOption options[] = {
    [FOUR_OPTION_WIDTH] = {"width", "Width", "Columns on the board (default 7).", FOUR_MIN_SIDE,
                           FOUR_MAX_WIDTH, PARLOR_AUTO},
    [FOUR_OPTION_HEIGHT] = {"height", "Height", "Rows on the board (default 6).", FOUR_MIN_SIDE,
                            FOUR_MAX_HEIGHT, PARLOR_AUTO},
    {NULL},
};

static bool start(ParlorState *state, ParlorRules *rules, const char *text, ParlorError *error) {
    int *width = &rules->options[FOUR_OPTION_WIDTH];
    int *height = &rules->options[FOUR_OPTION_HEIGHT];
    FourPosition *position = four_to_change(state);
    position->width = (uint8_t)(*width != PARLOR_AUTO ? *width : FOUR_USUAL_WIDTH);
    position->height = (uint8_t)(*height != PARLOR_AUTO ? *height : FOUR_USUAL_HEIGHT);
    if (text != NULL && !pl_four_read_position(position, rules, text, error)) {
        return false;
    }
    *width = position->width;
    *height = position->height;
    return true;
}

static void describe_turn(const ParlorState *state, ParlorTurn *turn) {
    const FourPosition *position = four_of(state);
    turn->seat = position->mover;
    turn->winner = four_winner(position);
    int count = 0;
    if (turn->winner == PARLOR_NOBODY) {
        for (FourCells rest = four_landings(four_empty(position)); rest != 0; rest &= rest - 1) {
            turn->moves[count++] = four_first_column(rest);
        }
    }
    turn->count = count;
    turn->phase = count > 0 ? PARLOR_CHOICE : PARLOR_OVER;
}

static void apply(ParlorState *state, ParlorMove move) {
    four_drop(four_to_change(state), move);
}

bool pl_four_check_column(const FourPosition *position, int column, ParlorError *error) {
    if (column < 0 || column >= position->width) {
        return parlor_fail(error, "There is no column %lld. Choose 1 to %d.", column + 1LL,
                           position->width);
    }
    return four_column_height(position, column) < position->height ||
           parlor_fail(error, "Column %d is full. Choose another.", column + 1);
}

static void refuse(const ParlorState *state, ParlorMove move, ParlorError *error) {
    pl_four_check_column(four_of(state), move, error);
}

bool pl_four_check_one_winner(const FourPosition *position, ParlorError *error) {
    return !four_has_line(position->discs[0]) || !four_has_line(position->discs[1]) ||
           parlor_fail(error, "X and O cannot both have a line. Break one of them.");
}

bool pl_four_add_disc(FourPosition *position, int column, int seat, ParlorError *error) {
    if (!pl_four_check_column(position, column, error)) {
        return false;
    }
    FourPosition changed = *position;
    changed.discs[seat] |= four_cell(column, four_column_height(position, column));
    if (!pl_four_check_one_winner(&changed, error)) {
        return false;
    }
    position->discs[seat] = changed.discs[seat];
    return true;
}

void pl_four_remove_top_disc(FourPosition *position, int column) {
    const int height = four_column_height(position, column);
    for (int seat = 0; seat < 2 && height > 0; seat++) {
        position->discs[seat] &= ~four_cell(column, height - 1);
    }
}

static void pass(ParlorState *state) {
    four_to_change(state)->mover ^= 1;
}

/* The smallest boards fill up before a plan can pay, so only a slip wins there. */
static bool is_trivial(const ParlorState *start) {
    enum { FEWEST_CELLS = 24 };
    return four_count(four_board(four_of(start))) < FEWEST_CELLS;
}

const ParlorGame pl_four = {
    .name = "four",
    .title = "Four in a Row",
    .summary = "Drop discs into columns, and be first to line up four.",
    .rules = "Take turns to drop a disc into a column; X goes first. It falls as far as it can. "
             "The first to line up four, across, down or on a diagonal, wins. A full board with no "
             "line is a draw.",
    .min_players = 2,
    .max_players = 2,
    .options = options,
    .start = start,
    .turn = describe_turn,
    .apply = apply,
    .write_position = pl_four_write_position,
    .write_move = pl_four_write_move,
    .read_move = pl_four_read_move,
    .refuse = refuse,
    .advisor = &pl_four_advisor,
    .intuition = &pl_four_intuition,
    .released_options = 2,
    .default_opponent = "medium",
    .is_trivial = is_trivial,
    .pass = pass,
    .proves_in_time = true,
    .puzzles = &pl_four_puzzles,
};
