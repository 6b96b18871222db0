/* Lower and upper bounds on the number of moves in which the attacker can force a win. Several
 * kinds of search alternate to narrow them. The transposition table lets each resume its work. */
#ifndef PARLOR_GAMES_TICTACTOE_SOLVER_BOUNDS_H
#define PARLOR_GAMES_TICTACTOE_SOLVER_BOUNDS_H

#include "games/tictactoe/solver/prover.h"

/* Numbers of moves are the attacker's. */
typedef struct WinBounds {
    Squares marks[2]; /* by side */
    ProofSide mover;
    int safe_for; /* there is no win in so many; UNLIMITED once there is known to be none */
    int won_in;   /* there is a win in at most so many; UNLIMITED until one is known */
    int move;     /* the first move of that win, if the attacker is to move */
    ProofGoal threat_goal; /* of the next threat search */
    int safe_width;        /* of the widest narrow search that found no win */
    uint64_t narrow_nodes; /* spent on narrow searches so far */
} WinBounds;

static inline bool bounds_won(const WinBounds *bounds) {
    return bounds->won_in != UNLIMITED;
}

static inline bool bounds_no_win(const WinBounds *bounds) {
    return bounds->safe_for == UNLIMITED;
}

static inline bool bounds_decided(const WinBounds *bounds) {
    return bounds_won(bounds) || bounds_no_win(bounds);
}

/* Whether the quickest win is known. */
static inline bool bounds_length_known(const WinBounds *bounds) {
    return bounds_won(bounds) && bounds->safe_for + 1 == bounds->won_in;
}

WinBounds pl_bounds_new(Squares attacker, Squares defender, ProofSide mover);

/* The width of the next narrow search. */
static inline int bounds_next_width(const WinBounds *bounds) {
    return bounds->safe_width < 4 ? bounds->safe_width + 1 : bounds->safe_width * 3 / 2;
}

/* Spends up to `nodes` on the next narrow search. One that tries only the likeliest few attacks at
 * each turn finds most long wins far sooner than a full one, and a wide one is a full one. */
void pl_bounds_widen(WinBounds *bounds, Prover *prover, uint64_t nodes);

/* Spends a few times `nodes` on whether there is a win. */
void pl_bounds_decide(WinBounds *bounds, Prover *prover, uint64_t nodes);

/* Spends a few times `nodes` on the quickest win, if that takes at most `moves`. */
void pl_bounds_find_length(WinBounds *bounds, Prover *prover, int moves, uint64_t nodes);

#endif
