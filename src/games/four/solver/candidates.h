/* The moves of a node that are still to be searched, and what is known of the others. */
#ifndef PARLOR_GAMES_FOUR_SOLVER_CANDIDATES_H
#define PARLOR_GAMES_FOUR_SOLVER_CANDIDATES_H

#include "base/support.h"
#include "games/four/solver/children.h"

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

#endif
