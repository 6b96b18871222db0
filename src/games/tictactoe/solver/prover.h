/* A depth-first search for whether the attacker can force a win. */
#ifndef PARLOR_GAMES_TICTACTOE_SOLVER_PROVER_H
#define PARLOR_GAMES_TICTACTOE_SOLVER_PROVER_H

#include "games/tictactoe/solver/transposition.h"
#include "search/limits.h"

enum { PROVER_NODES_PER_POLL = 1024 };

/* What the searches for one answer share. */
typedef struct Prover {
    BoardGeometry geometry;
    TranspositionTable transpositions;
    SearchLimits limits;
    uint64_t stage_end; /* the count of nodes that no slice may pass */
    /* The positions along one line of play, from the root. They would not fit a small stack. */
    SearchPosition path[MAX_SQUARES + 1];
    Squares untried_attacks; /* at the attacker's latest choice: a zone without them saves work */
} Prover;

/* Work is given out in *stages*, and a stage in *slices*, each for one search. */

/* Begins the work on an answer, with no nodes counted and no stage. */
void pl_prover_start(Prover *prover, const ParlorWatch *watch, double seconds);

/* Begins a stage, which ends after `nodes` or once `time_share` of the time limit has gone. */
void pl_prover_stage(Prover *prover, uint64_t nodes, double time_share);
bool pl_prover_stage_is_over(const Prover *prover);

/* Allows the next search `nodes`, or what is left of the stage. */
void pl_prover_slice(Prover *prover, uint64_t nodes);

/* Searches until the slice is used up. `marks` are by side, and hold no finished line. */
Proof pl_prove(Prover *prover, const Squares marks[2], ProofSide mover, ProofGoal goal);

#endif
