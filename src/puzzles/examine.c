#include "puzzles/examine.h"

#include "coach/review.h"

/* The least gap that counts as clear, as a share of the game's large mistake. */
static const double CLEAR_GAP = 0.5;

void pl_puzzle_begin(Puzzle *puzzle, const ParlorRules *rules, const ParlorState *state,
                     PuzzleKind kind) {
    *puzzle = (Puzzle){.rules = *rules, .state = *state, .kind = kind};
}

bool pl_examine_win(WinSearch *search, const ParlorState *state, int length, Puzzle *puzzle) {
    ParlorTurn turn;
    search->game->turn(state, &turn);
    pl_puzzle_begin(puzzle, &search->context->rules, state, PUZZLE_WIN);
    puzzle->length = length;
    for (int i = 0; i < turn.count; i++) {
        const ParlorState next = state_after(search->game, state, turn.moves[i]);
        const WinProof proof = pl_wins_within(search, &next, turn.seat, length - 1);
        if (proof == WIN_UNKNOWN) {
            return false;
        }
        if (proof == WIN_PROVED) {
            puzzle->answers[puzzle->answer_count++] = turn.moves[i];
        }
    }
    return puzzle->answer_count > 0;
}

/* Surviving for a while is not enough: the advisor must prove what each answer is worth. */
static bool keep_true_defences(WinSearch *search, Puzzle *puzzle) {
    ParlorAdvice advice;
    const ParlorDetail detail = puzzle->answer_count == 1 ? PARLOR_ONE_BEST : PARLOR_EVERY_MOVE;
    if (!pl_win_search_advise(search, &puzzle->state, detail, &advice) || !advice.exact) {
        return false;
    }
    const int survivors = puzzle->answer_count;
    puzzle->answer_count = 0;
    for (int i = 0; i < survivors; i++) {
        const ParlorMoveAdvice *move = pl_advice_on(&advice, puzzle->answers[i]);
        if (!move->exact) {
            return false;
        }
        if (move->value > 0) {
            puzzle->answers[puzzle->answer_count++] = move->move;
        }
    }
    const ParlorMoveAdvice *best = pl_advice_best(&advice);
    puzzle->length = best->length;
    /* With a win to be had, a draw is no answer. */
    const bool fits = best->value < 1 || (puzzle->answer_count == 1 && best->length > 0);
    return fits && puzzle->answer_count > 0 && puzzle->answer_count < advice.count;
}

bool pl_examine_defence(WinSearch *search, const ParlorState *state, int plies, int most_answers,
                        Puzzle *puzzle) {
    ParlorTurn turn;
    search->game->turn(state, &turn);
    pl_puzzle_begin(puzzle, &search->context->rules, state, PUZZLE_DEFENCE);
    for (int i = 0; i < turn.count; i++) {
        const ParlorState next = state_after(search->game, state, turn.moves[i]);
        if (pl_wins_within(search, &next, !turn.seat, plies) == WIN_PROVED) {
            continue;
        }
        if (puzzle->answer_count == most_answers) {
            return false;
        }
        puzzle->answers[puzzle->answer_count++] = turn.moves[i];
    }
    return puzzle->answer_count > 0 && keep_true_defences(search, puzzle);
}

bool pl_examine_choice(const PuzzleContext *context, const ParlorState *state,
                       const ParlorAdvice *advice, Puzzle *puzzle) {
    const ParlorMoveAdvice *best = pl_advice_best(advice);
    double gap = 1;
    for (int i = 0; i < advice->count; i++) {
        const ParlorMoveAdvice *move = &advice->moves[i];
        if (!move->exact) {
            return false;
        }
        gap = move != best && best->value - move->value < gap ? best->value - move->value : gap;
    }
    if (advice->count < 2 || gap < CLEAR_GAP * pl_large_mistake(context->rules.game)) {
        return false;
    }
    pl_puzzle_begin(puzzle, &context->rules, state, PUZZLE_CHOICE);
    puzzle->gap = gap;
    puzzle->answers[puzzle->answer_count++] = best->move;
    return true;
}
