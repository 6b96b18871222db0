/* Finds out what it can about a position's moves, the most useful things first. */
#ifndef PARLOR_GAMES_TICTACTOE_SOLVER_ANALYSIS_H
#define PARLOR_GAMES_TICTACTOE_SOLVER_ANALYSIS_H

#include "games/tictactoe/solver/prover.h"

#include <parlor/advisor.h>

/* WinBounds are lower and upper bounds on the number of moves in which the attacker can force a
 * win. Several kinds of search alternate to narrow them. The transposition table lets each resume
 * its work. */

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

/* Spends up to `nodes` on the next narrow search. One that tries only the likeliest few attacks at
 * each turn finds most long wins far sooner than a full one, and a wide one is a full one. */
void pl_bounds_widen(WinBounds *bounds, Prover *prover, uint64_t nodes);

/* Spends a few times `nodes` on whether there is a win. */
void pl_bounds_decide(WinBounds *bounds, Prover *prover, uint64_t nodes);

/* Each is above zero, and what they leave of 1 is the chance of a draw. */
typedef struct WinLossChances {
    double win;
    double loss;
} WinLossChances;

static inline double chances_value(WinLossChances chances) {
    return 0.5 + (chances.win - chances.loss) / 2;
}

/* A move and its mirror images. Both bounds are for the position after it. */
typedef struct CandidateMove {
    Squares squares;
    WinBounds win;          /* the mover attacks */
    WinBounds loss;         /* the opponent attacks */
    WinLossChances chances; /* set unless both bounds are decided */
    double priority;        /* orders the candidates */
    int defence_rank;       /* how many of them look a better defence */
} CandidateMove;

typedef struct BoardAnalysis {
    Prover prover;
    WinBounds win; /* the mover attacks, from the position itself */
    int count;
    CandidateMove candidates[MAX_SQUARES]; /* the highest priority first */
    bool estimated;
} BoardAnalysis;

static inline bool candidate_decided(const CandidateMove *candidate) {
    return bounds_decided(&candidate->win) && bounds_decided(&candidate->loss);
}

/* Analyses a game that is not over. The prover must have the board's geometry and an empty
 * transposition table. If the search is cancelled, the results are incomplete. */
void pl_analyse(BoardAnalysis *analysis, const Board *board, const ParlorInquiry *inquiry);

/* Whether the position's value is proved. */
bool pl_analysis_exact(const BoardAnalysis *analysis);

#endif
