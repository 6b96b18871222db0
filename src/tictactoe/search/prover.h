/* A depth-first search for whether the attacker can force a win. */
#ifndef PARLOR_TICTACTOE_SEARCH_PROVER_H
#define PARLOR_TICTACTOE_SEARCH_PROVER_H

#include "tictactoe/search/effort.h"
#include "tictactoe/search/position.h"
#include "tictactoe/search/table.h"
#include "tictactoe/search/verdict.h"

/* What the searches for one answer share. */
typedef struct Prover {
    Geometry geometry;
    Table table;
    Effort effort;
} Prover;

/* Searches until the effort's slice is used up. `marks` are by side, and hold no finished line. */
Verdict pl_prove(Prover *prover, const Squares marks[2], Side mover, Terms terms);

#endif
