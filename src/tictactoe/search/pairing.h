/* Defences that need no search. In a pairing, every line of the attacker's holds both squares of
 * some pair, and the defender answers a move on either by taking the other. */
#ifndef PARLOR_TICTACTOE_SEARCH_PAIRING_H
#define PARLOR_TICTACTOE_SEARCH_PAIRING_H

#include "tictactoe/search/position.h"

/* Looks for a pairing that stops the attacker, who is to move. On success `zone` gets its squares,
 * which avoid `unwanted` where that is easy. It may miss one that exists. */
bool pl_pairing_find(const Position *position, Squares unwanted, Squares *zone);

/* Pairs off squares that serve no lines but the ones they share, drops those lines, and returns
 * the squares. This changes no result, provided that the defender has no lines. */
Squares pl_pairing_simplify(Position *position);

#endif
