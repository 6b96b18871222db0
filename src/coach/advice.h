/* Reads an advisor's advice. */
#ifndef PARLOR_COACH_ADVICE_H
#define PARLOR_COACH_ADVICE_H

#include <parlor/advisor.h>

/* A move that is wrong on its face, even if the position's value stays the same. */
typedef enum Oversight {
    OVERSIGHT_NONE,
    OVERSIGHT_MISSED_WIN,   /* another move won at once */
    OVERSIGHT_LOSES_AT_ONCE /* and another move did not */
} Oversight;

/* The first of the advice's best moves, or NULL in a finished position. */
const ParlorMoveAdvice *pl_advice_best(const ParlorAdvice *advice);
/* The advice on `move`, or NULL if it is not legal. */
const ParlorMoveAdvice *pl_advice_on(const ParlorAdvice *advice, ParlorMove move);
/* Whether each move's value is proved, which a proof of the position does not need. */
bool pl_advice_proves_every_move(const ParlorAdvice *advice);
/* What `move` overlooks, going by the lengths in the advice. A best move overlooks nothing. */
Oversight pl_advice_oversight(const ParlorAdvice *advice, const ParlorMoveAdvice *move);

#endif
