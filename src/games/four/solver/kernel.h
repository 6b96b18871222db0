/* The kernel does all the work on a node but the search of its moves: it looks for a quick proof,
 * consults the transposition table, and ranks the moves that are left. */
#ifndef PARLOR_GAMES_FOUR_SOLVER_KERNEL_H
#define PARLOR_GAMES_FOUR_SOLVER_KERNEL_H

#include "base/support.h"
#include "games/four/solver/node.h"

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

struct FourCandidates {
    FourChildren children;
    uint64_t hashes[FOUR_MAX_WIDTH]; /* by column */
    int ranked[FOUR_MAX_WIDTH];      /* a merit, above the column */
    int count;                       /* of `ranked` */
    int best;                        /* the highest bound on any move that has been dealt with */
    int best_column;                 /* once that reaches the goal */
};

/* Returns whether the bound reaches the goal. */
FOUR_INLINE bool four_note_bound(FourCandidates *candidates, int column, int bound, int goal) {
    candidates->best = pl_max(candidates->best, bound);
    candidates->best_column = column;
    return bound >= goal;
}

FOUR_INLINE int four_take_likeliest(FourCandidates *candidates) {
    int top = 0;
    for (int i = 1; i < candidates->count; i++) {
        top = candidates->ranked[i] > candidates->ranked[top] ? i : top;
    }
    const int column = candidates->ranked[top] & (FOUR_MAX_WIDTH - 1);
    candidates->ranked[top] = candidates->ranked[--candidates->count];
    return column;
}

FOUR_INLINE FourNode four_child(const FourGeometry *geometry, const FourNode *node,
                                const FourCandidates *candidates, int column) {
    const FourChildren *children = &candidates->children;
    const FourCells disc = children->disc[column];
    const uint64_t lines = geometry->lines_through[__builtin_ctzll(disc)];
    return (FourNode){
        .own = {node->rival.discs, node->rival.threats & ~disc, node->rival.lines_begun,
                node->rival.lines_half},
        .rival = {node->own.discs | disc, children->threats[column], node->own.lines_begun | lines,
                  node->own.lines_half | (node->own.lines_begun & lines)},
        .empty = node->empty ^ disc,
        .safe = children->replies[column],
        .hash = candidates->hashes[column],
        .empties = node->empties - 1,
        .is_hopeless = children->rival_essence[column] == 0 && !four_has_line(node->empty ^ disc),
        .last_cell = __builtin_ctzll(disc),
    };
}

enum { SUCCESS_UNIT = 256, MOST_SUCCESS = 8 * SUCCESS_UNIT, SUCCESS_MEMORY = 32 };

/* Notes that a disc on `cell` reached the goal, after those on `failed` had not. */
FOUR_INLINE void four_learn(FourHabits *habits, const FourNode *node, int cell, FourCells failed) {
    if ((node->safe & (node->safe - 1)) == 0) {
        return;
    }
    int *success = habits->success[node->empties & 1];
    habits->enough[node->empties] = (uint8_t)cell;
    habits->answers[node->empties & 1][node->last_cell] = (uint8_t)cell;
    success[cell] += failed != 0 ? (MOST_SUCCESS - success[cell]) / SUCCESS_MEMORY : 0;
    for (; failed != 0; failed &= failed - 1) {
        int *other = &success[__builtin_ctzll(failed)];
        *other -= (MOST_SUCCESS + *other) / SUCCESS_MEMORY;
    }
}

#endif
