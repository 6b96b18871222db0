/* One thread's search, which tests whether a position reaches a score.
 *
 * A score is 0 for a draw. A win scores the number of discs that the winner could still have
 * played, the winning one included, and a loss the negative of the rival's win. */
#ifndef PARLOR_GAMES_FOUR_SOLVER_SEARCH_H
#define PARLOR_GAMES_FOUR_SOLVER_SEARCH_H

#include "games/four/position.h"
#include "games/four/solver/table.h"

enum { FOUR_BITS = 64 };

/* What depends on the size of the board alone. */
typedef struct FourGeometry {
    FourCells upper_rows; /* the top one, and every second one below */
    int mirror_shift;
    int fewest_mirrored_empties;
    /* A bit for each line through a cell. Upright lines, and any beyond 64, are left out: these
     * serve only to guess at good moves. */
    uint64_t lines_through[FOUR_BITS];
    int centrality[FOUR_MAX_WIDTH];
} FourGeometry;

void pl_four_geometry_init(FourGeometry *geometry, const FourPosition *position);

/* One player's side of a position. */
typedef struct FourSide {
    FourCells discs;
    FourCells threats;
    uint64_t lines_begun; /* as in `lines_through`: those with one or more of its discs */
    uint64_t lines_half;  /* and with two or more */
} FourSide;

/* A position whose mover cannot win at once. */
typedef struct FourNode {
    FourSide own;
    FourSide rival;
    FourCells empty;
    FourCells safe; /* the landings that do not lose at once; there is at least one */
    uint64_t hash;
    int empties;
    int last_cell;
    bool is_hopeless; /* the mover can complete no line */
} FourNode;

/* The rival cannot win with its next disc, nor the mover with this one. */
static inline FourBounds four_score_limits(const FourNode *node) {
    return (FourBounds){node->empties > 2 ? -((node->empties - 2) / 2) : 0,
                        node->is_hopeless ? 0 : (node->empties - 1) / 2};
}

/* Which cells have lately reached their goals. A side is the parity of the empty cells. */
typedef struct FourHabits {
    int success[2][FOUR_BITS];     /* by side and cell */
    uint8_t answers[2][FOUR_BITS]; /* by side and the rival's last cell */
    uint8_t enough[FOUR_BITS];     /* by the number of empty cells */
} FourHabits;

typedef struct FourSearch FourSearch;
typedef struct FourMember FourMember;

typedef struct FourCandidates FourCandidates;

typedef enum FourOutlook {
    FOUR_OPEN,    /* the moves that are listed must be searched */
    FOUR_SETTLED, /* a move reaches the goal */
    FOUR_OBVIOUS  /* the bound is final, and too cheap to store */
} FourOutlook;

/* Finds what can be said of a node's moves without searching them. */
typedef FourOutlook FourKernel(const FourSearch *search, const FourNode *node, int goal,
                               FourCandidates *candidates);

struct FourSearch {
    const FourGeometry *geometry;
    const FourTable *table;
    FourKernel *kernel;
    FourMember *member; /* NULL unless it is one of a team */
    uint64_t nodes;
    uint64_t next_pause; /* the count of nodes at which `pause` is called */
    void (*pause)(FourSearch *search);
    void *context;   /* for `pause` */
    bool is_stopped; /* set by `pause`; from then on, scores mean nothing */
    int column;      /* the move that reached the goal, if the last search did */
    FourHabits habits;
};

/* Returns a lower bound on the score if that is at least `goal`, and otherwise an upper bound. */
int pl_four_search(FourSearch *search, const FourNode *node, int goal);

typedef enum FourKernelKind {
    FOUR_KERNEL_PORTABLE,
    FOUR_KERNEL_AVX2,
    FOUR_KERNEL_AVX512,
    FOUR_KERNEL_KINDS
} FourKernelKind;

/* NULL if this processor cannot run it. All kinds search the same nodes. */
FourKernel *pl_four_kernel(FourKernelKind kind);
FourKernel *pl_four_fastest_kernel(void);

/* The node of a position that is not over. Its `safe` may be empty, and its mover able to win. */
FourNode pl_four_node_of(const FourGeometry *geometry, const FourPosition *position);

#endif
