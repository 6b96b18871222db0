/* Defences that need no search. In a pairing, every line of the attacker's holds both squares of
 * some pair, and the defender answers a move on either by taking the other. */
#ifndef PARLOR_GAMES_TICTACTOE_SOLVER_PAIRING_H
#define PARLOR_GAMES_TICTACTOE_SOLVER_PAIRING_H

#include "games/tictactoe/solver/position.h"

typedef struct PairingDefence {
    bool found;
    Squares squares; /* those paired, or else those for which there were too many lines */
    int slack;       /* as pl_pairing_slack() gives it */
} PairingDefence;

/* Looks for a pairing that stops the attacker, who is to move. It may miss one that exists. The
 * pairing uses as few of the `avoided` squares as its grouping of the lines allows. */
PairingDefence pl_pairing(const SearchPosition *position, Squares avoided);

/* A quick guess at how near the attacker's lines are to being paired: the higher, the nearer. */
int pl_pairing_slack(const SearchPosition *position);

#endif
