/* Which squares look good to a person: those on open lines that already hold marks. A beginner
 * looks only at its own lines. */
#include "games/tictactoe/parts.h"

static const struct {
    double whim;    /* the appeal of a square that is on no open line */
    double growth;  /* what each mark on a line multiplies its worth by */
    double caution; /* the worth of the rival's line, where the same line of its own is worth 1 */
    int power;      /* how firmly it prefers the square that looks best */
} tastes[] = {
    [LEVEL_BEGINNER] = {12, 1.5, 0, 1},
    [LEVEL_EASY] = {3, 2, 0.3, 2},
    [LEVEL_MEDIUM] = {1, 2.5, 0.6, 3},
    [LEVEL_HARD] = {1, 3, 0.8, 6},
};

static double line_worth(const Board *board, Squares line, Level level) {
    const int own = squares_count(line & board->marks[board->mover]);
    const int rival = squares_count(line & board->marks[!board->mover]);
    double worth = rival == 0 ? 1 : own == 0 ? tastes[level].caution : 0;
    for (int i = 0; i < own + rival; i++) {
        worth *= tastes[level].growth;
    }
    return worth;
}

static void weigh(const ParlorState *state, const ParlorTurn *turn, Level level, double appeal[]) {
    const Board *board = board_of(state);
    double worths[BOARD_MAX_SIDE * BOARD_MAX_SIDE] = {0};
    for (int d = 0; d < BOARD_DIRECTIONS; d++) {
        for (Squares starts = board->starts[d]; starts != 0; starts &= starts - 1) {
            const Squares line = pl_board_line(board, d, squares_first(starts));
            const double worth = line_worth(board, line, level);
            for (Squares rest = line; rest != 0; rest &= rest - 1) {
                worths[squares_first(rest)] += worth;
            }
        }
    }
    for (int i = 0; i < turn->count; i++) {
        appeal[i] = tastes[level].whim + worths[turn->moves[i]];
    }
    pl_appeal_sharpen(appeal, turn->count, tastes[level].power);
}

const Intuition pl_board_intuition = {weigh};
