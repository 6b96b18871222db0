/* Wins by force: every move threatens to finish a line, so the opponent never has a choice. The
 * search is quick because each threat must build on the one before, so it may miss a win. Neither
 * side may have a winning square to begin with. */
#ifndef PARLOR_GAMES_TICTACTOE_SEARCH_FORCING_H
#define PARLOR_GAMES_TICTACTOE_SEARCH_FORCING_H

#include "games/tictactoe/search/position.h"

enum { FORCING_NEVER_MISSES = 2 }; /* a win in so many moves */

typedef struct ForcingWin {
    int length;      /* the winner's moves; zero when no win was found */
    int move;        /* the first of them */
    Squares used;    /* by either side */
    Squares replies; /* the loser's share of those */
} ForcingWin;

/* The wins that a side would have if its opponent passed. */
typedef struct ForcingThreat {
    int length;      /* the winner's moves, at most; zero when no win was found */
    Squares answers; /* the opponent's moves that might stop them all */
    Squares used;    /* by either side, in any of them */
    Squares replies; /* the opponent's share of those */
} ForcingThreat;

/* Looks for a win in at most `moves` for `side`, who is to move. */
ForcingWin pl_forcing_win(const SearchPosition *position, const BoardGeometry *geometry,
                          ProofSide side, int moves);

/* Looks for wins in at most `moves` for `side`, whose opponent is to move. */
ForcingThreat pl_forcing_threat(const SearchPosition *position, const BoardGeometry *geometry,
                                ProofSide side, int moves);

#endif
