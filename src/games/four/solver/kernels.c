/* The search itself: alpha-beta with a null window. It is compiled once for each set of
 * instructions. */
#include "games/four/solver/merit.h"
#include "games/four/solver/team.h"

#include <parlor/internal/support.h>

typedef struct FourCandidates {
    int count;
    int ranked[FOUR_MAX_WIDTH];      /* a merit, above the column */
    uint64_t hashes[FOUR_MAX_WIDTH]; /* by column */
    int best;                        /* the highest bound on any move that has been dealt with */
    int best_column;
} FourCandidates;

FOUR_INLINE bool note_bound(FourCandidates *candidates, int column, int bound, int goal) {
    candidates->best = pl_max(candidates->best, bound);
    candidates->best_column = column;
    return bound >= goal;
}

FOUR_INLINE void fetch_entries(const FourSearch *search, const FourNode *node,
                               const FourChildren *children, FourCandidates *candidates) {
    for (FourCells rest = node->safe; rest != 0; rest &= rest - 1) {
        const int column = four_first_column(rest);
        const uint64_t hash =
            four_hash(search->geometry, children->rival_essence[column], children->essence[column],
                      node->empty ^ children->disc[column], node->empties - 1);
        candidates->hashes[column] = hash;
        __builtin_prefetch(four_bucket(search->table, hash));
    }
}

/* Whether following up after one of the `hopeful` discs reaches the goal. */
FOUR_INLINE bool follow_up(const FourNode *node, const FourChildren *children, FourCells hopeful,
                           int goal, FourCandidates *candidates) {
    for (; hopeful != 0; hopeful &= hopeful - 1) {
        const int column = four_first_column(hopeful);
        const FourCells disc = children->disc[column];
        const FollowUp shares =
            four_follow_up(node->rival.discs, node->own.discs | disc, node->empty ^ disc,
                           children->threats[column], children->follower_rows[column]);
        const int score = four_follow_up_score(&shares, node->empty ^ disc, goal);
        if (score >= goal) {
            return note_bound(candidates, column, score, goal);
        }
    }
    return false;
}

/* Whether the table shows that some move reaches the goal. Otherwise it lists those that may. */
FOUR_INLINE bool look_up_moves(const FourSearch *search, const FourNode *node,
                               const FourChildren *children, int goal, FourCandidates *candidates) {
    /* The merits are worked out while the entries are on their way from memory. */
    const bool has_choice = (node->safe & (node->safe - 1)) != 0;
    int merits[FOUR_MAX_WIDTH] = {0};
    for (FourCells rest = has_choice ? node->safe : 0; rest != 0; rest &= rest - 1) {
        const int column = four_first_column(rest);
        merits[column] = four_merit(search, node, children, column, goal);
    }
    for (FourCells rest = node->safe; rest != 0; rest &= rest - 1) {
        const int column = four_first_column(rest);
        const FourBounds reply =
            four_entry_bounds(four_table_find(search->table, candidates->hashes[column]));
        if (-reply.high >= goal) {
            return note_bound(candidates, column, -reply.high, goal);
        }
        if (-reply.low < goal) {
            note_bound(candidates, column, -reply.low, goal);
        } else {
            candidates->ranked[candidates->count++] = merits[column] * FOUR_MAX_WIDTH + column;
        }
    }
    return false;
}

FOUR_INLINE int take_likeliest(FourCandidates *candidates) {
    int top = 0;
    for (int i = 1; i < candidates->count; i++) {
        top = candidates->ranked[i] > candidates->ranked[top] ? i : top;
    }
    const int column = candidates->ranked[top] & (FOUR_MAX_WIDTH - 1);
    candidates->ranked[top] = candidates->ranked[--candidates->count];
    return column;
}

FOUR_INLINE FourNode child_of(const FourGeometry *geometry, const FourNode *node,
                              const FourChildren *children, int column, uint64_t hash) {
    const FourCells disc = children->disc[column];
    const uint64_t lines = geometry->lines_through[__builtin_ctzll(disc)];
    return (FourNode){
        .own = {node->rival.discs, node->rival.threats & ~disc, node->rival.lines_begun,
                node->rival.lines_half},
        .rival = {node->own.discs | disc, children->threats[column], node->own.lines_begun | lines,
                  node->own.lines_half | (node->own.lines_begun & lines)},
        .empty = node->empty ^ disc,
        .safe = children->replies[column],
        .hash = hash,
        .empties = node->empties - 1,
        .is_hopeless = children->rival_essence[column] == 0 && !four_has_line(node->empty ^ disc),
        .last_cell = __builtin_ctzll(disc),
    };
}

FOUR_INLINE bool search_as_team(FourSearch *search, const FourNode *node,
                                const FourChildren *children, int goal,
                                FourCandidates *candidates) {
    FourNode nodes[FOUR_MAX_WIDTH];
    int count = 0;
    while (candidates->count > 0) {
        const int column = take_likeliest(candidates);
        nodes[count++] =
            child_of(search->geometry, node, children, column, candidates->hashes[column]);
    }
    int column = 0;
    const int bound = pl_four_share_moves(search, node, nodes, count, goal, &column);
    return note_bound(candidates, column, bound, goal);
}

FOUR_INLINE bool search_moves(FourSearch *search, const FourNode *node,
                              const FourChildren *children, int goal, FourCandidates *candidates,
                              FourKernel *recurse) {
    if (search->member != NULL && node->empties >= FOUR_FEWEST_SHARED_EMPTIES) {
        return search_as_team(search, node, children, goal, candidates);
    }
    FourCells failed = 0;
    while (candidates->count > 0 && !search->is_stopped) {
        const int column = take_likeliest(candidates);
        const FourNode child =
            child_of(search->geometry, node, children, column, candidates->hashes[column]);
        if (note_bound(candidates, column, -recurse(search, &child, 1 - goal), goal)) {
            four_learn(&search->habits, node, child.last_cell, failed);
            return true;
        }
        failed |= children->disc[column];
    }
    return false;
}

FOUR_INLINE int search_node(FourSearch *search, const FourNode *node, int goal,
                            FourKernel *recurse) {
    /* The rival cannot win with its next disc, nor the mover with this one. */
    const int lowest = -(pl_max(node->empties - 2, 0) / 2);
    const int highest = node->is_hopeless ? 0 : (node->empties - 1) / 2;
    if (lowest >= goal || highest < goal) {
        search->column = four_first_column(node->safe);
        return lowest >= goal ? lowest : highest;
    }
    const uint64_t nodes_before = search->nodes++;
    if (search->nodes >= search->next_pause) {
        search->pause(search);
    }
    FourChildren children;
    const FourCells unanswerable = four_find_replies(node, &children);
    const int later_win = pl_max(node->empties - 3, 0) / 2;
    if (unanswerable != 0 || later_win < goal) {
        search->column = four_first_column(unanswerable != 0 ? unanswerable : node->safe);
        return unanswerable != 0 ? highest : later_win;
    }
    const FourCells hopeful = four_study_children(search->geometry, node, goal, &children);
    FourCandidates candidates; /* zeroing its lists would be slow */
    candidates.count = 0;
    candidates.best = lowest;
    candidates.best_column = 0;
    fetch_entries(search, node, &children, &candidates);
    const bool reaches = follow_up(node, &children, hopeful, goal, &candidates) ||
                         look_up_moves(search, node, &children, goal, &candidates) ||
                         search_moves(search, node, &children, goal, &candidates, recurse);
    if (!search->is_stopped) {
        const FourBounds bounds = {reaches ? candidates.best : -FOUR_SCORE_LIMIT,
                                   reaches ? FOUR_SCORE_LIMIT : candidates.best};
        four_table_store(search->table, node->hash, bounds, search->nodes - nodes_before);
    }
    search->column = candidates.best_column;
    return candidates.best;
}

/* NOLINTNEXTLINE(misc-no-recursion): each call fills a cell. */
static int portable_kernel(FourSearch *search, const FourNode *node, int goal) {
    return search_node(search, node, goal, portable_kernel);
}

#if defined(__x86_64__) && defined(__GNUC__)

__attribute__((target("avx2,bmi,bmi2,popcnt"))) static int
avx2_kernel(FourSearch *search, const FourNode *node, int goal) {
    return search_node(search, node, goal, avx2_kernel);
}

__attribute__((target("avx512f,avx512vl,avx512dq,bmi,bmi2,popcnt"))) static int
avx512_kernel(FourSearch *search, const FourNode *node, int goal) {
    return search_node(search, node, goal, avx512_kernel);
}

FourKernel *pl_four_kernel(FourKernelKind kind) {
    const bool has_avx2 = __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi2");
    if (kind == FOUR_KERNEL_AVX512) {
        const bool has_avx512 =
            __builtin_cpu_supports("avx512vl") && __builtin_cpu_supports("avx512dq");
        return has_avx2 && has_avx512 ? avx512_kernel : NULL;
    }
    if (kind == FOUR_KERNEL_AVX2) {
        return has_avx2 ? avx2_kernel : NULL;
    }
    return portable_kernel;
}

#else

FourKernel *pl_four_kernel(FourKernelKind kind) {
    return kind == FOUR_KERNEL_PORTABLE ? portable_kernel : NULL;
}

#endif

FourKernel *pl_four_fastest_kernel(void) {
    int kind = FOUR_KERNEL_KINDS - 1;
    while (pl_four_kernel((FourKernelKind)kind) == NULL) {
        kind--;
    }
    return pl_four_kernel((FourKernelKind)kind);
}
