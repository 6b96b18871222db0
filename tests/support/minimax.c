#include "support/minimax.h"

#include "base/support.h"

typedef struct Search {
    Board board;
    uint64_t nodes;
    uint64_t node_limit;
} Search;

static int score_position(Search *search, int ply, int alpha, int beta);

/* `ply` counts the moves from the root, this one included. */
static int score_move(Search *search, int square, int ply, int alpha, int beta) {
    Board *board = &search->board;
    const int mover = board->mover;
    search->nodes++;
    board->marks[mover] ^= square_bit(square);
    board->mover = !mover;
    const int score = pl_board_finished(board, board->marks[mover]) != 0
                          ? MINIMAX_WON - ply
                          : -score_position(search, ply + 1, -beta, -alpha);
    board->mover = (uint8_t)mover;
    board->marks[mover] ^= square_bit(square);
    return score;
}

static int score_position(Search *search, int ply, int alpha, int beta) {
    Squares rest = board_empty(&search->board);
    if (rest == 0) {
        return 0;
    }
    beta = pl_min(beta, MINIMAX_WON - ply);
    for (; rest != 0 && alpha < beta && search->nodes < search->node_limit; rest &= rest - 1) {
        alpha = pl_max(alpha, score_move(search, squares_first(rest), ply, alpha, beta));
    }
    return alpha;
}

int minimax_score(const Board *board, int square) {
    Search search = {.board = *board, .node_limit = UINT64_MAX};
    return score_move(&search, square, 1, -MINIMAX_WON, MINIMAX_WON);
}

MinimaxResult minimax_solve(const Board *board, uint64_t node_limit) {
    Search search = {.board = *board, .node_limit = node_limit};
    const int score = score_position(&search, 1, -1, 1);
    return (MinimaxResult){.finished = search.nodes < node_limit,
                           .sign = (score > 0) - (score < 0),
                           .nodes = search.nodes};
}
