/* The rules of Four in a Row, and its positions and moves as text. A position is written as a
 * diagram, and may also be read from the columns played. */
#include "base/text.h"
#include "game/cells.h"
#include "games/four/four.h"
#include "search/forced_win.h"

#include <limits.h>
#include <stdio.h>
#include <string.h>

#define DIGITS "0123456789"
#define GAPS " \t\r\n,"
#define POSITION_FORM \
    "Write rows of X, O and . from the top, joined by /, or the columns played, such as 4453."

/* Their defaults are left to `start`, as a position may give the size. */
static const ParlorOption options[] = {
    [FOUR_OPTION_WIDTH] = {"width", "Width", "Columns on the board (default 7).", FOUR_MIN_SIDE,
                           FOUR_MAX_WIDTH, PARLOR_AUTO},
    [FOUR_OPTION_HEIGHT] = {"height", "Height", "Rows on the board (default 6).", FOUR_MIN_SIDE,
                            FOUR_MAX_HEIGHT, PARLOR_AUTO},
    {NULL},
};

/* Whether the board has such a column, with room for a disc. */
static bool check_column(const FourPosition *position, int column, ParlorError *error) {
    if (column < 0 || column >= position->width) {
        return parlor_fail(error, "There is no column %lld. Choose 1 to %d.", column + 1LL,
                           position->width);
    }
    return four_column_height(position, column) < position->height ||
           parlor_fail(error, "Column %d is full. Choose another.", column + 1);
}

static bool check_one_winner(const FourPosition *position, ParlorError *error) {
    return !four_has_line(position->discs[0]) || !four_has_line(position->discs[1]) ||
           parlor_fail(error, "X and O cannot both have a line. Break one of them.");
}

/* With no columns played, it is the empty board. */
static bool is_column_list(const char *text) {
    return text[strspn(text, DIGITS GAPS)] == '\0';
}

/* In "4453 2" the last number is more likely a score or a count than a move. */
static bool is_parted_evenly(const char *text) {
    size_t words = 0;
    size_t digits = 0;
    for (text += strspn(text, GAPS); *text != '\0'; text += strspn(text, GAPS)) {
        const size_t length = strspn(text, DIGITS);
        words++;
        digits += length;
        text += length;
    }
    return words == 1 || words == digits;
}

static bool play_column(FourPosition *position, int column, int number, ParlorError *error) {
    const int winner = four_winner(position);
    if (winner != PARLOR_NOBODY) {
        return parlor_fail(error, "%c wins with move %d. Leave out the moves after it.",
                           "XO"[winner], number - 1);
    }
    if (column < 0 || column >= position->width) {
        return parlor_fail(
            error, "Move %d is in column %d, but the columns are 1 to %d. Change it%s.", number,
            column + 1, position->width,
            column >= 0 && column < FOUR_MAX_WIDTH ? ", or give a greater width" : "");
    }
    if (!check_column(position, column, NULL)) {
        return parlor_fail(error, "Move %d is in column %d, which is full by then. Change it.",
                           number, column + 1);
    }
    four_drop(position, column);
    return true;
}

static bool read_columns(FourPosition *position, const char *text, ParlorError *error) {
    if (!is_parted_evenly(text)) {
        return parlor_fail(error,
                           "'%s' parts only some of its columns. Write them as 4453 or 4 4 5 3.",
                           pl_excerpt(text).text);
    }
    for (int played = 0; *text != '\0'; text++) {
        if (strchr(GAPS, *text) == NULL && !play_column(position, *text - '1', ++played, error)) {
            return false;
        }
    }
    return true;
}

static bool check_side(const ParlorRules *rules, int option, int drawn, ParlorError *error) {
    const int side = rules->options[option];
    return side == PARLOR_AUTO || side == drawn ||
           parlor_fail(error, "The position's %s is %d, not %d. Leave the option out.",
                       options[option].name, drawn, side);
}

static bool read_cells(Cells *cells, const FourPosition *usual, const ParlorRules *rules,
                       const char *text, ParlorError *error) {
    static const CellsForm any = {
        "XO", {FOUR_MIN_SIDE, FOUR_MAX_WIDTH}, {FOUR_MIN_SIDE, FOUR_MAX_HEIGHT}, POSITION_FORM};
    const CellsForm expected = {
        "XO", {usual->width, usual->width}, {usual->height, usual->height}, POSITION_FORM};
    const CellsForm ruled = {
        "XO", rules->options[FOUR_OPTION_WIDTH] == PARLOR_AUTO ? any.width : expected.width,
        rules->options[FOUR_OPTION_HEIGHT] == PARLOR_AUTO ? any.height : expected.height,
        POSITION_FORM};
    ParlorError reason;
    /* The expected size decides where 42 unparted cells could also be 6x7. */
    if (pl_cells_read(cells, &ruled, text, &reason) ||
        pl_cells_read(cells, &expected, text, NULL)) {
        return true;
    }
    if (!pl_cells_read(cells, &any, text, NULL)) {
        return parlor_fail(error, "%s", reason.message);
    }
    return check_side(rules, FOUR_OPTION_WIDTH, cells->width, error) &&
           check_side(rules, FOUR_OPTION_HEIGHT, cells->height, error);
}

static bool check_nothing_floats(const FourPosition *position, ParlorError *error) {
    const FourCells discs = position->discs[0] | position->discs[1];
    const FourCells floating = discs & four_empty(position) << FOUR_UP;
    return floating == 0 ||
           parlor_fail(error,
                       "A disc in column %d is floating. Fill the gap under it, and write the top "
                       "row first.",
                       four_first_column(floating) + 1);
}

static bool read_diagram(FourPosition *position, const ParlorRules *rules, const char *text,
                         ParlorError *error) {
    Cells cells = {0};
    if (!read_cells(&cells, position, rules, text, error)) {
        return false;
    }
    position->width = (uint8_t)cells.width;
    position->height = (uint8_t)cells.height;
    for (int i = 0; i < cells.width * cells.height; i++) {
        if (cells.marks[i] != CELLS_NONE) {
            position->discs[cells.marks[i]] |=
                four_cell(i % cells.width, cells.height - 1 - i / cells.width);
        }
    }
    if (!check_nothing_floats(position, error) || !check_one_winner(position, error) ||
        !pl_cells_settle_mover(&cells, error)) {
        return false;
    }
    position->mover = (uint8_t)cells.mover;
    return true;
}

/* `position` arrives empty, with the size that it keeps unless a diagram has another. That may
 * differ only where `rules` still has PARLOR_AUTO. */
static bool read_position(FourPosition *position, const ParlorRules *rules, const char *text,
                          ParlorError *error) {
    return is_column_list(text) ? read_columns(position, text, error)
                                : read_diagram(position, rules, text, error);
}

static void write_position(const ParlorState *state, char text[PARLOR_TEXT_SIZE]) {
    static const char letters[] = ".XO";
    const FourPosition *position = four_of(state);
    for (int row = position->height - 1; row >= 0; row--) {
        for (int column = 0; column < position->width; column++) {
            *text++ = letters[four_owner(position, four_cell(column, row)) + 1];
        }
        *text++ = row > 0 ? '/' : ' ';
    }
    *text++ = letters[position->mover + 1];
    *text = '\0';
}

static void write_move(ParlorMove move, char text[PARLOR_TEXT_SIZE]) {
    snprintf(text, PARLOR_TEXT_SIZE, "%d", move + 1);
}

static bool read_move(const ParlorState *state, const char *text, ParlorMove *move,
                      ParlorError *error) {
    int number = 0;
    if (!pl_parse_int(text, 0, INT_MAX, &number)) {
        return parlor_fail(error, "'%s' is not a column. Give a number from 1 to %d.",
                           pl_excerpt(text).text, four_of(state)->width);
    }
    *move = number - 1;
    return true;
}

static bool start(ParlorState *state, ParlorRules *rules, const char *text, ParlorError *error) {
    int *width = &rules->options[FOUR_OPTION_WIDTH];
    int *height = &rules->options[FOUR_OPTION_HEIGHT];
    FourPosition *position = four_to_change(state);
    position->width = (uint8_t)(*width != PARLOR_AUTO ? *width : FOUR_USUAL_WIDTH);
    position->height = (uint8_t)(*height != PARLOR_AUTO ? *height : FOUR_USUAL_HEIGHT);
    if (text != NULL && !read_position(position, rules, text, error)) {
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

static void refuse(const ParlorState *state, ParlorMove move, ParlorError *error) {
    check_column(four_of(state), move, error);
}

bool pl_four_add_disc(FourPosition *position, int column, int seat, ParlorError *error) {
    if (!check_column(position, column, error)) {
        return false;
    }
    FourPosition changed = *position;
    changed.discs[seat] |= four_cell(column, four_column_height(position, column));
    if (!check_one_winner(&changed, error)) {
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

/* Only safe moves are listed, so no position that the search reaches has a line. */
static void shortlist(WinSearch *search, const ParlorState *state, int plies, Shortlist *list) {
    const FourPosition *position = four_of(state);
    const FourCells empty = four_empty(position);
    const bool attacks = win_search_attacks(search, position->mover);
    FourCells threats[2]; /* by seat; the compiler finds both at once */
    for (int seat = 0; seat < 2; seat++) {
        threats[seat] = four_threats(position->discs[seat], empty);
    }
    if ((four_landings(empty) & threats[position->mover]) != 0) {
        list->proof = win_proved_if(attacks);
        return;
    }
    if (empty == 0 || plies < (attacks ? 3 : 2)) {
        list->proof = WIN_RULED_OUT;
        return;
    }
    const FourCells safe = four_safe_landings(empty, threats[!position->mover]);
    if (!attacks && plies < 4) {
        list->proof = win_proved_if(safe == 0); /* the attacker has one move left */
        return;
    }
    list->proof = win_proved_if(!attacks);
    for (FourCells rest = safe; rest != 0; rest &= rest - 1) {
        list->moves[list->count++] = four_first_column(rest);
    }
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
    .write_position = write_position,
    .write_move = write_move,
    .read_move = read_move,
    .refuse = refuse,
    .advisor = &pl_four_advisor,
    .intuition = pl_four_intuition,
    .released_options = 2,
    .default_opponent = "medium",
    .is_trivial = is_trivial,
    .pass = pass,
    .proves_in_time = true,
    .shortlist = shortlist,
    .natural_move = pl_four_natural_move,
};
