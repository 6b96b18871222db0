/* A depth-first search for whether the attacker can force a win. */
#ifndef PARLOR_GAMES_TICTACTOE_SEARCH_PROVER_H
#define PARLOR_GAMES_TICTACTOE_SEARCH_PROVER_H

#include "games/tictactoe/search/effort.h"
#include "games/tictactoe/search/position.h"
#include "games/tictactoe/search/table.h"
#include "games/tictactoe/search/verdict.h"

/* What the searches for one answer share. */
typedef struct Prover {
    Geometry geometry;
    Table table;
    Effort effort;
} Prover;

/* Searches until the effort's slice is used up. `marks` are by side, and hold no finished line. */
Verdict pl_prove(Prover *prover, const Squares marks[2], Side mover, Terms terms);

#endif
