/* What the board gives the puzzle generator: sizes, natural play, and the solver's prover. */
#include "base/random.h"
#include "games/tictactoe/solver/prover.h"
#include "games/tictactoe/tictactoe.h"
#include "puzzles/puzzle.h"

#include <stdlib.h>

enum { TRANSPOSITION_BYTES = 4 << 20 };
/* In the generator's units. A node costs more on a board with more lines. */
enum { EFFORT_PER_NODE = 4, LINES_PER_EFFORT = 4 };

static void choose_rules(int difficulty, ParlorRules *rules) {
    static const struct {
        int side;
        int line;
    } boards[PUZZLE_DIFFICULTIES] = {{3, 3}, {3, 3}, {5, 4}, {6, 4}, {7, 5}, {8, 5}, {8, 5}};
    rules->options[BOARD_OPTION_WIDTH] = boards[difficulty - 1].side;
    rules->options[BOARD_OPTION_HEIGHT] = boards[difficulty - 1].side;
    rules->options[BOARD_OPTION_LINE] = boards[difficulty - 1].line;
}

/* Adds to each empty square what its open lines are worth: the mover's, and the opponent's as far
 * as the player cares. Each mark on a line triples its worth. */
static void rate_squares(const Board *board, uint64_t care, uint64_t ratings[MAX_SQUARES]) {
    enum { OWN_WORTH = 3 };
    for (int d = 0; d < BOARD_DIRECTIONS; d++) {
        for (Squares starts = board->starts[d]; starts != 0; starts &= starts - 1) {
            const Squares line = pl_board_line(board, d, squares_first(starts));
            const int own = squares_count(line & board->marks[board->mover]);
            const int other = squares_count(line & board->marks[!board->mover]);
            uint64_t worth = other == 0 ? OWN_WORTH : care * (own == 0);
            for (int i = 0; i < own + other; i++) {
                worth *= 3;
            }
            for (Squares rest = line & board_empty(board); rest != 0; rest &= rest - 1) {
                ratings[squares_first(rest)] += worth;
            }
        }
    }
}

/* Wins if it can, nearly always blocks, and otherwise favours the squares on the best lines. */
static ParlorMove natural_move(const ParlorState *state, uint64_t style, uint64_t random) {
    enum { ONE_MISSED_BLOCK_IN = 8, CARE_LEVELS = 4 };
    const Board *board = board_of(state);
    Squares urgent = pl_board_winning_squares(board, board->mover);
    if (urgent == 0 && pl_random_below(pl_random(random, 0), ONE_MISSED_BLOCK_IN) != 0) {
        urgent = pl_board_winning_squares(board, !board->mover);
    }
    if (urgent != 0) {
        return squares_first(urgent);
    }
    uint64_t weights[MAX_SQUARES] = {0};
    rate_squares(board, pl_random_below(style, CARE_LEVELS), weights);
    const Squares open = board_empty(board);
    uint64_t total = 0;
    for (Squares rest = open; rest != 0; rest &= rest - 1) {
        uint64_t *weight = &weights[squares_first(rest)];
        *weight = 1 + *weight * *weight * *weight;
        total += *weight;
    }
    uint64_t drawn = total > 0 ? random % total : 0;
    Squares rest = open;
    for (; squares_several(rest) && drawn >= weights[squares_first(rest)]; rest &= rest - 1) {
        drawn -= weights[squares_first(rest)];
    }
    return squares_first(rest);
}

static void close_prover(void *memory) {
    Prover *prover = memory;
    pl_transposition_free(&prover->transpositions);
    free(prover);
}

static void *open_prover(const ParlorRules *rules) {
    Prover *prover = calloc(1, sizeof *prover);
    if (prover == NULL) {
        return NULL;
    }
    if (!pl_transposition_reset(&prover->transpositions, TRANSPOSITION_BYTES)) {
        close_prover(prover);
        return NULL;
    }
    const int *options = rules->options;
    const Board board = pl_board_new(options[BOARD_OPTION_WIDTH], options[BOARD_OPTION_HEIGHT],
                                     options[BOARD_OPTION_LINE]);
    pl_geometry_init(&prover->geometry, &board);
    return prover;
}

static bool wins_within(void *memory, const ParlorState *state, int seat, int plies,
                        const ParlorWatch *watch, int64_t *effort, WinProof *proof) {
    Prover *prover = memory;
    const Board *board = board_of(state);
    const bool attacks = board->mover == seat;
    const SearchLimits limits = {.moves = (plies + attacks) / 2, .quiet = UNLIMITED};
    if (limits.moves == 0) {
        *proof = WIN_RULED_OUT;
        return true;
    }
    const int64_t node_effort = EFFORT_PER_NODE + prover->geometry.line_count / LINES_PER_EFFORT;
    const uint64_t nodes = (uint64_t)(*effort / node_effort) + 1;
    prover->budget = pl_budget_start(&(ParlorInquiry){.watch = watch}, nodes);
    pl_budget_stage(&prover->budget, nodes, 1);
    pl_budget_slice(&prover->budget, nodes);
    const Squares marks[] = {[ATTACKER] = board->marks[seat], [DEFENDER] = board->marks[!seat]};
    const ProofStatus status =
        pl_prove(prover, marks, attacks ? ATTACKER : DEFENDER, limits).status;
    *effort -= (int64_t)prover->budget.nodes * node_effort;
    *proof = status == WON ? WIN_PROVED : status == NO_WIN ? WIN_RULED_OUT : WIN_UNKNOWN;
    return !prover->transpositions.out_of_memory;
}

const PuzzleMethod pl_board_puzzles = {
    .choose_rules = choose_rules,
    .natural_move = natural_move,
    .open = open_prover,
    .wins_within = wins_within,
    .close = close_prover,
};
