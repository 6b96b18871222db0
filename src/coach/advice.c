/* Picks the best move, and other facts, out of advice. */
#include "coach/advice.h"

Outcome pl_outcome(double value, bool exact) {
    if (!exact) {
        return OUTCOME_OPEN;
    }
    if (value == 0 || value == 1) {
        return value == 1 ? OUTCOME_WIN : OUTCOME_LOSS;
    }
    return value == 0.5 ? OUTCOME_DRAW : OUTCOME_OPEN;
}

int pl_own_moves(int length) {
    return (length + 1) / 2;
}

const ParlorMoveAdvice *pl_advice_best(const ParlorAdvice *advice) {
    for (int i = 0; i < advice->count; i++) {
        if (advice->moves[i].best) {
            return &advice->moves[i];
        }
    }
    return NULL;
}

bool pl_advice_proves_every_move(const ParlorAdvice *advice) {
    for (int i = 0; i < advice->count; i++) {
        if (!advice->moves[i].exact) {
            return false;
        }
    }
    return true;
}

const ParlorMoveAdvice *pl_advice_on(const ParlorAdvice *advice, ParlorMove move) {
    for (int i = 0; i < advice->count; i++) {
        if (advice->moves[i].move == move) {
            return &advice->moves[i];
        }
    }
    return NULL;
}

/* The game ends with this move or with the reply to it. */
static bool loses_at_once(const ParlorMoveAdvice *move) {
    return move->exact && move->value == 0 && (move->length == 1 || move->length == 2);
}

Oversight pl_advice_oversight(const ParlorAdvice *advice, const ParlorMoveAdvice *move) {
    const ParlorMoveAdvice *best = pl_advice_best(advice);
    if (best == NULL || move->best) {
        return OVERSIGHT_NONE;
    }
    if (best->exact && best->value == 1 && best->length == 1) {
        return OVERSIGHT_MISSED_WIN;
    }
    return loses_at_once(move) && !loses_at_once(best) ? OVERSIGHT_LOSES_AT_ONCE : OVERSIGHT_NONE;
}
