/* A depth-first search for whether the attacker can force a win. */
#ifndef PARLOR_GAMES_TICTACTOE_SOLVER_PROVER_H
#define PARLOR_GAMES_TICTACTOE_SOLVER_PROVER_H

#include "games/tictactoe/solver/budget.h"
#include "games/tictactoe/solver/position.h"
#include "games/tictactoe/solver/transposition.h"

/* What the searches for one answer share. */
typedef struct Prover {
    BoardGeometry geometry;
    TranspositionTable transpositions;
    SearchBudget budget;
    SearchPath path;
    Squares untried_attacks; /* at the attacker's latest choice: a zone without them saves work */
} Prover;

/* Searches until the budget's slice is used up. `marks` are by side, and hold no finished line. */
Proof pl_prove(Prover *prover, const Squares marks[2], ProofSide mover, SearchLimits limits);

#endif
