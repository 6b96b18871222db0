/* Full minimax, which is instant on 3x3. */
#include "tictactoe/parts.h"

enum { WON = 100 };

/* The mover's score for `square`: positive for a win, and further from zero the sooner the end. */
static int score_move(Board board, int square) {
    board.marks[board.mover] |= square_bit(square);
    if (pl_board_finished(&board, board.marks[board.mover]) != 0) {
        return WON - 1;
    }
    board.mover ^= 1;
    int reply = board_empty(&board) != 0 ? -WON : 0;
    for (Squares rest = board_empty(&board); rest != 0 && reply < WON - 1; rest &= rest - 1) {
        const int score = score_move(board, squares_first(rest));
        reply = score > reply ? score : reply;
    }
    return -reply + (reply > 0) - (reply < 0);
}

static ParlorStatus advise(void *memory, const ParlorState *state, const ParlorInquiry *inquiry,
                           ParlorAdvice *advice, ParlorError *error) {
    (void)memory, (void)inquiry, (void)error;
    const Board *board = board_of(state);
    int scores[PARLOR_MAX_MOVES];
    int best = -WON;
    for (int i = 0; i < advice->count; i++) {
        scores[i] = score_move(*board, advice->moves[i].move);
        best = scores[i] > best ? scores[i] : best;
    }
    for (int i = 0; i < advice->count; i++) {
        ParlorMoveAdvice *move = &advice->moves[i];
        move->exact = true;
        move->best = scores[i] == best;
        move->value = scores[i] == 0 ? 0.5 : scores[i] > 0;
        move->length =
            scores[i] == 0 ? advice->count : WON - (scores[i] < 0 ? -scores[i] : scores[i]);
    }
    advice->exact = true;
    advice->values[board->mover] = best == 0 ? 0.5 : best > 0;
    advice->values[!board->mover] = 1 - advice->values[board->mover];
    return PARLOR_OK;
}

const ParlorAdvisorMethod pl_board_advisor = {.advise = advise};
