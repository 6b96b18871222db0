/* Proves short wins for the puzzles. Most positions are ruled out at once, by counting the marks
 * that a win would still need. */
#include "games/ultimate/position.h"
#include "games/ultimate/ultimate.h"
#include "puzzles/puzzle.h"

#include <stdlib.h>

enum { EFFORT_BETWEEN_LOOKS = 16384 };

/* The question that is being answered. */
typedef struct ShortWinSearch {
    int seat;
    int64_t effort;
    const ParlorWatch *watch;
} ShortWinSearch;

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
    if (!pl_ultimate_win_is_in_reach(position, search->seat, plies)) {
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
