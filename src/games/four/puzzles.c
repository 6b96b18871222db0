/* What the game gives the puzzle generator: natural play, and a search for short wins. */
#include "base/random.h"
#include "games/four/four.h"
#include "puzzles/puzzle.h"

#include <stdlib.h>

enum { EFFORT_BETWEEN_LOOKS = 16384 };

/* Wins if it can, nearly always stays safe for a move, and otherwise follows a level's taste. */
static ParlorMove natural_move(const ParlorState *state, uint64_t style, uint64_t random) {
    enum { ONE_CARELESS_IN = 12, WEIGHT_SCALE = 1000 };
    const FourPosition *position = four_of(state);
    const FourCells empty = four_empty(position);
    FourCells choices =
        four_landings(empty) & four_threats(position->discs[position->mover], empty);
    if (choices == 0 && pl_random_below(pl_random(random, 0), ONE_CARELESS_IN) != 0) {
        choices = four_safe_landings(empty, four_threats(position->discs[!position->mover], empty));
    }
    choices = choices != 0 ? choices : four_landings(empty);

    ParlorTurn turn;
    turn.count = 0;
    for (; choices != 0; choices &= choices - 1) {
        turn.moves[turn.count++] = four_first_column(choices);
    }
    double appeal[FOUR_MAX_WIDTH];
    pl_four_intuition.weigh(state, &turn, style % 2 == 0 ? LEVEL_EASY : LEVEL_MEDIUM, appeal);
    /* Each column in turn replaces the choice so far, by its share of the weight so far. */
    ParlorMove chosen = 0;
    uint32_t total = 0;
    for (int i = 0; i < turn.count; i++) {
        const uint32_t weight = 1 + (uint32_t)(WEIGHT_SCALE * appeal[i]);
        total += weight;
        if (pl_random_below(pl_random(random, (uint64_t)i + 1), total) < weight) {
            chosen = turn.moves[i];
        }
    }
    return chosen;
}

typedef struct FourWinSearch {
    int64_t effort;
    const ParlorWatch *watch;
} FourWinSearch;

/* Whether the attacker wins within `plies`, where neither side has a line yet. */
/* NOLINTNEXTLINE(misc-no-recursion): at most `plies` deep. */
static WinProof search_win(FourWinSearch *search, FourCells own, FourCells rival, FourCells empty,
                           bool attacks, int plies) {
    if (--search->effort <= 0 ||
        (search->effort % EFFORT_BETWEEN_LOOKS == 0 && !parlor_keep_going(search->watch, -1))) {
        return WIN_UNKNOWN;
    }
    if (plies <= 0 || empty == 0) {
        return WIN_RULED_OUT;
    }
    if ((four_landings(empty) & four_threats(own, empty)) != 0) {
        return attacks ? WIN_PROVED : WIN_RULED_OUT;
    }
    if (plies < (attacks ? 3 : 2)) {
        return WIN_RULED_OUT;
    }
    const FourCells safe = four_safe_landings(empty, four_threats(rival, empty));
    if (!attacks && plies < 4) {
        return safe == 0 ? WIN_PROVED : WIN_RULED_OUT; /* the attacker has one move left */
    }
    /* The attacker needs one move that wins, and the defender one that does not. */
    const WinProof usual = attacks ? WIN_RULED_OUT : WIN_PROVED;
    for (FourCells rest = safe; rest != 0; rest &= rest - 1) {
        const FourCells cell = four_lowest(rest);
        const WinProof proof =
            search_win(search, rival, own | cell, empty & ~cell, !attacks, plies - 1);
        if (proof != usual) {
            return proof;
        }
    }
    return usual;
}

static void *open_search(const ParlorRules *rules) {
    (void)rules;
    return malloc(sizeof(FourWinSearch));
}

static bool wins_within(void *memory, const ParlorState *state, int seat, int plies,
                        const ParlorWatch *watch, int64_t *effort, WinProof *proof) {
    const FourPosition *position = four_of(state);
    const int mover = position->mover;
    FourWinSearch *search = memory;
    *search = (FourWinSearch){*effort, watch};
    *proof = search_win(search, position->discs[mover], position->discs[!mover],
                        four_empty(position), mover == seat, plies);
    *effort = search->effort;
    return true;
}

const PuzzleMethod pl_four_puzzles = {
    .natural_move = natural_move, .open = open_search, .wins_within = wins_within, .close = free};
