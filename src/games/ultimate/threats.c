#include "games/ultimate/threats.h"

#include "base/support.h"

enum { NEVER = 100 };

NineSet pl_ultimate_boards_threatened(const UltimatePosition *position, int seat) {
    NineSet boards = 0;
    for (NineSet open = ALL_NINE & ~position->closed; open != 0; open &= open - 1) {
        const int board = nine_first(open);
        boards |= ultimate_winning_squares(position, seat, board) != 0 ? nine_bit(board) : 0;
    }
    return boards;
}

NineSet pl_ultimate_deciding_boards(const UltimatePosition *position, int seat) {
    return pl_ultimate_boards_threatened(position, seat) & pl_nine_completions[position->won[seat]];
}

int pl_ultimate_distant_threats(const ParlorState *state, ParlorMove moves[], int most) {
    const UltimatePosition *position = ultimate_of(state);
    const int rival = !position->mover;
    int count = 0;
    for (NineSet boards = pl_ultimate_deciding_boards(position, rival); boards != 0;
         boards &= boards - 1) {
        const int board = nine_first(boards);
        for (NineSet rest = ultimate_winning_squares(position, rival, board);
             rest != 0 && count < most; rest &= rest - 1) {
            moves[count++] = ultimate_move(board, nine_first(rest));
        }
    }
    return count;
}

/* The fewest marks with which `seat` could hold `board`, or NEVER. */
static int marks_needed(const UltimatePosition *position, int seat, int board) {
    if (nine_has(position->closed, board)) {
        return nine_has(position->won[seat], board) ? 0 : NEVER;
    }
    if (ultimate_winning_squares(position, seat, board) != 0) {
        return 1;
    }
    const NineSet own = position->marks[seat][board];
    const NineSet live = nine_lines(own | ultimate_empty(position, board));
    return live == 0 ? NEVER : (live & own) != 0 ? 2 : 3;
}

static bool line_is_in_reach(const UltimatePosition *position, int seat, int moves) {
    int needed[NINE];
    for (int board = 0; board < NINE; board++) {
        needed[board] = marks_needed(position, seat, board);
    }
    for (int i = 0; i < NINE_LINES; i++) {
        const int *line = pl_nine_line_places[i];
        if (needed[line[0]] + needed[line[1]] + needed[line[2]] <= moves) {
            return true;
        }
    }
    return false;
}

/* The tiebreak needs every board to be closed, by a line or by filling it. */
static bool tiebreak_is_in_reach(const UltimatePosition *position, int plies) {
    if (position->tiebreak == TIEBREAK_NONE) {
        return false;
    }
    for (NineSet open = ALL_NINE & ~position->closed; open != 0 && plies >= 0; open &= open - 1) {
        const int board = nine_first(open);
        plies -= pl_min(nine_count(ultimate_empty(position, board)),
                        pl_min(marks_needed(position, 0, board), marks_needed(position, 1, board)));
    }
    return plies >= 0;
}

bool pl_ultimate_win_is_in_reach(const UltimatePosition *position, int seat, int plies) {
    return line_is_in_reach(position, seat, (plies + (position->mover == seat)) / 2) ||
           tiebreak_is_in_reach(position, plies);
}
