/* Narrows the score of a position by one test after another, within a limit on the effort.
 * docs/four-solver.md describes the method. */
#ifndef PARLOR_GAMES_FOUR_SOLVER_SOLVER_H
#define PARLOR_GAMES_FOUR_SOLVER_SOLVER_H

#include "games/four/solver/kernel.h"

typedef struct FourEffort {
    uint64_t most_nodes; /* zero for no limit */
    double deadline;     /* by pl_now(); zero for none */
    int threads;
    const ParlorWatch *watch;
} FourEffort;

typedef struct FourSolver {
    FourGeometry geometry;
    FourTable *table;
    FourSearch search; /* has the count of nodes */
    FourEffort effort; /* may be raised after it is spent */
    bool is_in_team;
    bool is_cancelled;
} FourSolver;

/* What is proved of a position, for its mover. */
typedef struct FourFinding {
    FourBounds score;
    int column; /* a move that reaches the lower bound */
} FourFinding;

/* Readies `solver` for positions of the size of `shape`. It must not be moved afterwards. */
void pl_four_solver_init(FourSolver *solver, const FourPosition *shape, FourTable *table,
                         FourEffort effort);

/* What is known with no search. The position may be over. */
FourFinding pl_four_first_look(const FourSolver *solver, const FourPosition *position);
/* Adds what the table knows to `score`. The table does not know which move reaches it. */
void pl_four_recall(const FourSolver *solver, const FourPosition *position, FourBounds *score);

/* These improve a finding. They return false if the effort ran out first. */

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
