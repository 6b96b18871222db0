/* Proves short wins for the puzzles. Most positions are ruled out at once, by counting the marks
 * that a win would still need. */
#include "games/ultimate/ultimate.h"

#include <parlor/internal/puzzle.h>
#include <parlor/internal/support.h>

#include <stdlib.h>

enum { NEVER = 100, EFFORT_BETWEEN_LOOKS = 16384 };

/* The question that is being answered. */
typedef struct ShortWinSearch {
    int seat;
    int64_t effort;
    const ParlorWatch *watch;
} ShortWinSearch;

/* The fewest marks with which `seat` could hold `board`, or NEVER. */
static int marks_needed(const UltimatePosition *position, int seat, int board) {
    if (nine_has(position->closed, board)) {
        return nine_has(position->won[seat], board) ? 0 : NEVER;
    }
    const NineSet own = position->marks[seat][board];
    const NineSet empty = ultimate_empty(position, board);
    if ((pl_nine_completions[own] & empty) != 0) {
        return 1;
    }
    const NineSet live = nine_lines(own | empty);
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

/* NOLINTNEXTLINE(misc-no-recursion): at most `plies` deep. */
static WinProof search_win(ShortWinSearch *search, const UltimatePosition *position, int plies) {
    if (--search->effort <= 0 ||
        (search->effort % EFFORT_BETWEEN_LOOKS == 0 && !parlor_keep_going(search->watch, -1))) {
        return WIN_UNKNOWN;
    }
    if (plies == 0 || ultimate_is_over(position)) {
        return ultimate_winner(position) == search->seat ? WIN_PROVED : WIN_RULED_OUT;
    }
    const bool attacks = position->mover == search->seat;
    if (!line_is_in_reach(position, search->seat, (plies + attacks) / 2) &&
        !tiebreak_is_in_reach(position, plies)) {
        return WIN_RULED_OUT;
    }
    /* The winner needs one move that wins, and the other side one that does not. */
    const WinProof usual = attacks ? WIN_RULED_OUT : WIN_PROVED;
    for (NineSet boards = ultimate_playable(position); boards != 0; boards &= boards - 1) {
        const int board = nine_first(boards);
        for (NineSet rest = ultimate_empty(position, board); rest != 0; rest &= rest - 1) {
            UltimatePosition next = *position;
            ultimate_play(&next, board, nine_first(rest));
            const WinProof proof = search_win(search, &next, plies - 1);
            if (proof != usual) {
                return proof;
            }
        }
    }
    return usual;
}

static void *open_search(const ParlorRules *rules) {
    (void)rules;
    return malloc(sizeof(ShortWinSearch));
}

static bool wins_within(void *memory, const ParlorState *state, int seat, int plies,
                        const ParlorWatch *watch, int64_t *effort, WinProof *proof) {
    ShortWinSearch *search = memory;
    *search = (ShortWinSearch){seat, *effort, watch};
    *proof = search_win(search, ultimate_of(state), plies);
    *effort = search->effort;
    return true;
}

const PuzzleMethod pl_ultimate_puzzles = {
    .open = open_search, .wins_within = wins_within, .close = free};
