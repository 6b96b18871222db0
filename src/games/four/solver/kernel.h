/* The kernel does all the work on a node but the search of its moves: it looks for a quick proof,
 * consults the transposition table, and ranks the moves that are left. */
#ifndef PARLOR_GAMES_FOUR_SOLVER_KERNEL_H
#define PARLOR_GAMES_FOUR_SOLVER_KERNEL_H

#include "base/support.h"
#include "games/four/solver/node.h"

enum { SUCCESS_UNIT = 256, MOST_SUCCESS = 8 * SUCCESS_UNIT };

/* Which cells have lately reached their goals. A side is the parity of the empty cells. */
typedef struct FourHistory {
    int success[2][FOUR_BITS];          /* by side and cell */
    uint8_t countermoves[2][FOUR_BITS]; /* by side and the rival's last cell */
    uint8_t killers[FOUR_BITS];         /* by the number of empty cells */
} FourHistory;

/* What one thread knows, beyond the node in hand. */
typedef struct FourSearch {
    FourGeometry geometry;
    FourTranspositionTable *transpositions; /* shared by all the threads */
    FourHistory history;
} FourSearch;

/* What each move of a node leads to, by column. Those with no safe landing hold nonsense. "Own" is
 * the player who has just moved. */
typedef struct FourChildren {
    _Alignas(64) FourCells disc[FOUR_MAX_WIDTH];
    FourCells threats[FOUR_MAX_WIDTH];
    FourCells replies[FOUR_MAX_WIDTH]; /* the safe ones */
    FourCells essence[FOUR_MAX_WIDTH];
    FourCells rival_essence[FOUR_MAX_WIDTH];
    /* If the own side follows up: the rows it takes, and where the lines of each then start. */
    FourCells follower_rows[FOUR_MAX_WIDTH];
    FourCells leader_lines[FOUR_MAX_WIDTH];
    FourCells follower_lines[FOUR_MAX_WIDTH];
} FourChildren;

/* The moves of a node that are still to be searched, and what is known of the others. */
typedef struct FourCandidates {
    FourChildren children;
    uint64_t hashes[FOUR_MAX_WIDTH]; /* by column */
    int ranked[FOUR_MAX_WIDTH];      /* a merit, above the column */
    int count;                       /* of `ranked` */
    int best;                        /* the highest bound on any move that has been dealt with */
    int best_column;                 /* once that reaches the goal */
} FourCandidates;

typedef enum FourOutlook {
    FOUR_OPEN,    /* the moves that are listed must be searched */
    FOUR_SETTLED, /* a move reaches the goal */
    FOUR_OBVIOUS  /* the bound is final, and too cheap to store */
} FourOutlook;

/* Finds what can be said of a node's moves without searching them. */
typedef FourOutlook FourKernel(const FourSearch *search, const FourNode *node, int goal,
                               FourCandidates *candidates);

typedef enum FourKernelKind {
    FOUR_KERNEL_PORTABLE,
    FOUR_KERNEL_AVX2,
    FOUR_KERNEL_AVX512,
    FOUR_KERNEL_KINDS
} FourKernelKind;

/* NULL if this processor cannot run it. All kinds search the same nodes. */
FourKernel *pl_four_kernel(FourKernelKind kind);
FourKernel *pl_four_fastest_kernel(void);

/* Returns whether the bound reaches the goal. */
FOUR_INLINE bool four_note_bound(FourCandidates *candidates, int column, int bound, int goal) {
    candidates->best = pl_max(candidates->best, bound);
    candidates->best_column = column;
    return bound >= goal;
}

#endif
