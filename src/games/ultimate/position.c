/* Checks and edits positions, and measures how near each side is to a win. */
#include "base/support.h"
#include "games/ultimate/ultimate.h"

const int pl_nine_line_places[NINE_LINES][3] = {{0, 1, 2}, {3, 4, 5}, {6, 7, 8}, {0, 3, 6},
                                                {1, 4, 7}, {2, 5, 8}, {0, 4, 8}, {2, 4, 6}};

/* The compiler fills the table. In octal, each digit of a set is one row. */
#define ON_LINE(set, a, b, c)                           \
    ((((set) & ((b) | (c))) == ((b) | (c)) ? (a) : 0) | \
     (((set) & ((a) | (c))) == ((a) | (c)) ? (b) : 0) | \
     (((set) & ((a) | (b))) == ((a) | (b)) ? (c) : 0))
#define COMPLETIONS(set)                                                                       \
    (ON_LINE(set, 01, 02, 04) | ON_LINE(set, 010, 020, 040) | ON_LINE(set, 0100, 0200, 0400) | \
     ON_LINE(set, 01, 010, 0100) | ON_LINE(set, 02, 020, 0200) | ON_LINE(set, 04, 040, 0400) | \
     ON_LINE(set, 01, 020, 0400) | ON_LINE(set, 04, 020, 0100))
#define EIGHT(n)                                                                                   \
    COMPLETIONS(n##0), COMPLETIONS(n##1), COMPLETIONS(n##2), COMPLETIONS(n##3), COMPLETIONS(n##4), \
        COMPLETIONS(n##5), COMPLETIONS(n##6), COMPLETIONS(n##7)
#define SIXTY_FOUR(n)                                                                          \
    EIGHT(n##0), EIGHT(n##1), EIGHT(n##2), EIGHT(n##3), EIGHT(n##4), EIGHT(n##5), EIGHT(n##6), \
        EIGHT(n##7)

const NineSet pl_nine_completions[ALL_NINE + 1] = {
    SIXTY_FOUR(00), SIXTY_FOUR(01), SIXTY_FOUR(02), SIXTY_FOUR(03),
    SIXTY_FOUR(04), SIXTY_FOUR(05), SIXTY_FOUR(06), SIXTY_FOUR(07),
};

bool pl_ultimate_settle(UltimatePosition *position, ParlorError *error) {
    position->won[0] = position->won[1] = position->closed = 0;
    for (int board = 0; board < NINE; board++) {
        for (int seat = 0; seat < 2; seat++) {
            if (nine_lines(position->marks[seat][board]) != 0) {
                position->won[seat] |= nine_bit(board);
            }
        }
        if (nine_has(position->won[0] & position->won[1], board)) {
            return parlor_fail(error,
                               "X and O cannot both have a line in board %d. Break one of them.",
                               board + 1);
        }
        if (ultimate_owner(position, board) != PARLOR_NOBODY ||
            ultimate_empty(position, board) == 0) {
            position->closed |= nine_bit(board);
        }
    }
    if (nine_has(position->closed, position->target)) {
        position->target = ANY_BOARD;
    }
    return nine_lines(position->won[0]) == 0 || nine_lines(position->won[1]) == 0 ||
           parlor_fail(error, "X and O cannot both have a line of boards. Break one of them.");
}

bool pl_ultimate_check_open(const UltimatePosition *position, int board, const char *way_out,
                            ParlorError *error) {
    static const char *const reasons[] = {"it is full", "X has won it", "O has won it"};
    return !nine_has(position->closed, board) ||
           parlor_fail(error, "Board %d is closed: %s. %s", board + 1,
                       reasons[ultimate_owner(position, board) + 1], way_out);
}

bool pl_ultimate_place(UltimatePosition *position, ParlorMove move, int seat, ParlorError *error) {
    UltimatePosition changed = *position;
    for (int side = 0; side < 2; side++) {
        changed.marks[side][move / NINE] &= (NineSet)~nine_bit(move % NINE);
    }
    if (seat != PARLOR_NOBODY) {
        changed.marks[seat][move / NINE] |= nine_bit(move % NINE);
    }
    if (!pl_ultimate_settle(&changed, error)) {
        return false;
    }
    *position = changed;
    return true;
}

bool pl_ultimate_is_legal(const UltimatePosition *position, ParlorMove move) {
    return move >= 0 && move < ULTIMATE_SQUARES &&
           nine_has(ultimate_playable(position), move / NINE) &&
           ultimate_mark(position, move) == PARLOR_NOBODY;
}

UltimateEffect pl_ultimate_effect(const UltimatePosition *position, ParlorMove move) {
    const int board = move / NINE;
    UltimatePosition after = *position;
    ultimate_play(&after, board, move % NINE);
    return (UltimateEffect){
        .wins_board = ultimate_owner(&after, board) != PARLOR_NOBODY,
        .blocks = nine_has(pl_nine_completions[position->marks[after.mover][board]], move % NINE),
        .winner = ultimate_winner(&after),
        .target = after.target,
        .next = ultimate_playable(&after),
    };
}

enum { NEVER = 100 };

int pl_ultimate_open_squares(const UltimatePosition *position) {
    int count = 0;
    for (NineSet open = ALL_NINE & ~position->closed; open != 0; open &= open - 1) {
        count += nine_count(ultimate_empty(position, nine_first(open)));
    }
    return count;
}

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
