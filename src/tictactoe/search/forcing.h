/* Wins by force: every move of the attacker's threatens to finish a line, so the defender never
 * has a choice. The search is quick because each threat must build on the one before. It may
 * therefore miss a win, though never one in two moves. */
#ifndef PARLOR_TICTACTOE_SEARCH_FORCING_H
#define PARLOR_TICTACTOE_SEARCH_FORCING_H

#include "tictactoe/search/position.h"

typedef struct Forcing {
    int length;      /* the attacker's moves, at most; zero when no win was found */
    int move;        /* the first of them */
    Squares answers; /* a free move by the defender on any other square would not stop the win */
} Forcing;

/* Both look for a win in at most `moves`, as if the attacker were to move. Neither side may have a
 * winning square. The first stops at one win; the second seeks more, to narrow the answers. */
Forcing pl_forcing_win(const Position *position, const Geometry *geometry, int moves);
Forcing pl_forcing_threat(const Position *position, const Geometry *geometry, int moves);

#endif
