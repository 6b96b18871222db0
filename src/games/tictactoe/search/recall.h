/* Keeps verdicts in the table, for positions with the attacker to move. */
#ifndef PARLOR_GAMES_TICTACTOE_SEARCH_RECALL_H
#define PARLOR_GAMES_TICTACTOE_SEARCH_RECALL_H

#include "games/tictactoe/search/position.h"
#include "games/tictactoe/search/table.h"
#include "games/tictactoe/search/verdict.h"

/* The verdict on `terms`, if it follows from what has been remembered. */
Verdict pl_recall(const Table *table, const Geometry *geometry, const Position *position,
                  Terms terms);

/* Remembers a verdict, won or held, that took `nodes` to reach. */
void pl_remember(Table *table, const Geometry *geometry, const Position *position, Terms terms,
                 Verdict verdict, uint64_t nodes);

#endif
