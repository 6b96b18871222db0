/* Narrows the score of a position by one test after another.
 * docs/four-solver.md describes the method. */
#ifndef PARLOR_GAMES_FOUR_SOLVER_SOLVER_H
#define PARLOR_GAMES_FOUR_SOLVER_SOLVER_H

#include "games/four/solver/kernel.h"
#include "search/limits.h"

typedef struct FourMember FourMember;

typedef struct FourSolver {
    FourSearch search;
    FourKernel *kernel;
    SearchLimits limits; /* the caller may set them, and raise them after they are reached */
    int threads;         /* the most to use */
    bool has_team;       /* it leads a team, in which each thread has a copy of it */
    FourMember *member;  /* in such a copy, its place in the team; otherwise NULL */
    bool is_stopped;     /* from then on, scores mean nothing */
    int column;          /* the move that reached the goal, if the last search did */
} FourSolver;

/* What is proved of a position, for its mover. */
typedef struct FourFinding {
    FourBounds score;
    int column; /* a move that reaches the lower bound */
} FourFinding;

/* Readies `solver` for positions of the size of `shape`. It starts with no limits but `watch`,
 * which may be NULL. */
void pl_four_solver_init(FourSolver *solver, const FourPosition *shape,
                         FourTranspositionTable *transpositions, int threads,
                         const ParlorWatch *watch);

/* What is known with no search. The position may be over. */
FourFinding pl_four_first_look(const FourSolver *solver, const FourPosition *position);
/* Adds what the table knows to `score`. The table does not know which move reaches it. */
void pl_four_recall(const FourSolver *solver, const FourPosition *position, FourBounds *score);

/* These improve a finding. They return false if the limits stopped them first. */

/* Settles whether the score is `goal` or more. */
bool pl_four_test(FourSolver *solver, const FourPosition *position, int goal, FourFinding *finding);
/* Settles who wins. */
bool pl_four_find_value(FourSolver *solver, const FourPosition *position, FourFinding *finding);
bool pl_four_find_score(FourSolver *solver, const FourPosition *position, FourFinding *finding);

static inline bool four_value_is_known(FourBounds score) {
    return score.low > 0 || score.high < 0 || score.low == score.high;
}

/* The discs that both sides will drop, from a position with that score. */
static inline int four_length(int score, int empties) {
    if (score > 0) {
        return 2 * ((empties + 1) / 2 - score) + 1;
    }
    return score < 0 ? 2 * (empties / 2 + score + 1) : empties;
}

#endif
