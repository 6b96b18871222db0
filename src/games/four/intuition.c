/* Which columns look good to a person: those where the disc lands on open lines that already hold
 * discs. A beginner looks only at its own lines. Better players also see the cell above, and value
 * a threat that must wait until its column fills. */
#include "base/random.h"
#include "base/text.h"
#include "games/four/four.h"
#include "players/level.h"

static const struct {
    double whim;      /* the appeal of a cell that is on no open line */
    double growth;    /* what each disc on a line multiplies its worth by */
    double caution;   /* the worth of the rival's line, where the same line of its own is worth 1 */
    double foresight; /* the weight of what a disc leaves for later */
    int power;        /* how firmly it prefers the column that looks best */
} tastes[] = {
    [LEVEL_BEGINNER] = {12, 1.5, 0, 0, 1},
    [LEVEL_EASY] = {3, 2, 0.3, 0, 2},
    [LEVEL_MEDIUM] = {1, 2, 0.6, 0.3, 3},
    [LEVEL_HARD] = {1, 2, 0.8, 1, 6},
};

/* What the lines through `cell` are worth to `seat`. */
static double cell_worth(const FourPosition *position, int seat, FourCells cell, Level level) {
    static const int steps[] = {FOUR_UP, FOUR_DOWN_RIGHT, FOUR_RIGHT, FOUR_UP_RIGHT};
    const FourCells open = four_board(position) & ~position->discs[!seat];
    double sum = 0;
    for (int i = 0; i < PL_COUNT(steps); i++) {
        for (FourCells rest = four_line_starts(open, steps[i]); rest != 0; rest &= rest - 1) {
            const FourCells line = four_lines_from(four_lowest(rest), steps[i]);
            double worth = (line & cell) != 0;
            for (int n = four_count(line & position->discs[seat]); n > 0; n--) {
                worth *= tastes[level].growth;
            }
            sum += worth;
        }
    }
    return sum;
}

/* The mover's threats that cannot be blocked yet. When the other columns fill up, the mover is
 * left every second row, so a threat there counts double. */
static int waiting_threats(const FourPosition *position, FourCells discs, FourCells empty) {
    const FourCells odd_rows = FOUR_BOTTOM_ROW * 0x55;
    const bool gets_top_row = four_count(four_empty(position)) % 2 == 1;
    const FourCells own_rows = gets_top_row == (position->height % 2 == 1) ? odd_rows : ~odd_rows;
    const FourCells threats = four_threats(discs, empty) & ~four_landings(empty);
    return four_count(threats) + four_count(threats & own_rows);
}

static double score_of(const FourPosition *position, int column, Level level) {
    enum { THREAT_WORTH = 8 };
    const int mover = position->mover;
    const FourCells empty = four_empty(position);
    const FourCells cell = four_landings(empty) & four_column(column);
    const FourCells own = position->discs[mover];
    const double now = cell_worth(position, mover, cell, level) +
                       tastes[level].caution * cell_worth(position, !mover, cell, level);
    const int threats_gained = waiting_threats(position, own | cell, empty & ~cell) -
                               waiting_threats(position, own, empty);
    const double later =
        THREAT_WORTH * threats_gained - cell_worth(position, !mover, cell << FOUR_UP, level) / 2;
    const double score = now + tastes[level].foresight * later;
    /* Below zero it still tells a bad column from a worse one. */
    return score > 0 ? tastes[level].whim + score : tastes[level].whim / (1 - score);
}

void pl_four_intuition(const ParlorState *state, const ParlorTurn *turn, int level,
                       double appeal[]) {
    for (int i = 0; i < turn->count; i++) {
        appeal[i] = score_of(four_of(state), turn->moves[i], (Level)level);
    }
    pl_appeal_sharpen(appeal, turn->count, tastes[level].power);
}

/* For puzzles: wins if it can, nearly always stays safe for a move, and otherwise follows a level's
 * taste. */
ParlorMove pl_four_natural_move(const ParlorState *state, uint64_t style, uint64_t random) {
    enum { ONE_CARELESS_IN = 12, WEIGHT_SCALE = 1000 };
    const FourPosition *position = four_of(state);
    const FourCells empty = four_empty(position);
    FourCells choices =
        four_landings(empty) & four_threats(position->discs[position->mover], empty);
    if (choices == 0 && pl_random_below(pl_random(random, 0), ONE_CARELESS_IN) != 0) {
        choices = four_safe_landings(empty, four_threats(position->discs[!position->mover], empty));
    }
    choices = choices != 0 ? choices : four_landings(empty);

    ParlorTurn turn = {.count = 0};
    for (; choices != 0; choices &= choices - 1) {
        turn.moves[turn.count++] = four_first_column(choices);
    }
    double appeal[FOUR_MAX_WIDTH];
    pl_four_intuition(state, &turn, style % 2 == 0 ? LEVEL_EASY : LEVEL_MEDIUM, appeal);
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
