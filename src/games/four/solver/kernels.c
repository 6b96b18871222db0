/* All the work on a node but the search of its moves. It is compiled once for each set of
 * instructions. */
#include "games/four/solver/candidates.h"
#include "games/four/solver/merit.h"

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
            return four_note_bound(candidates, column, score, goal);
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
            return four_note_bound(candidates, column, -reply.high, goal);
        }
        if (-reply.low < goal) {
            four_note_bound(candidates, column, -reply.low, goal);
        } else {
            candidates->ranked[candidates->count++] = merits[column] * FOUR_MAX_WIDTH + column;
        }
    }
    return false;
}

FOUR_INLINE FourOutlook examine(const FourSearch *search, const FourNode *node, int goal,
                                FourCandidates *candidates) {
    FourChildren *children = &candidates->children;
    const FourCells unanswerable = four_find_replies(node, children);
    if (unanswerable != 0) {
        four_note_bound(candidates, four_first_column(unanswerable), (node->empties - 1) / 2, goal);
        return FOUR_OBVIOUS;
    }
    const int later_win = pl_max(node->empties - 3, 0) / 2;
    if (later_win < goal) {
        candidates->best = later_win;
        return FOUR_OBVIOUS;
    }
    const FourCells hopeful = four_study_children(search->geometry, node, goal, children);
    fetch_entries(search, node, children, candidates);
    const bool reaches = follow_up(node, children, hopeful, goal, candidates) ||
                         look_up_moves(search, node, children, goal, candidates);
    return reaches ? FOUR_SETTLED : FOUR_OPEN;
}

static FourOutlook portable_kernel(const FourSearch *search, const FourNode *node, int goal,
                                   FourCandidates *candidates) {
    return examine(search, node, goal, candidates);
}

#if defined(__x86_64__) && defined(__GNUC__)

__attribute__((target("avx2,bmi,bmi2,popcnt"))) static FourOutlook
avx2_kernel(const FourSearch *search, const FourNode *node, int goal, FourCandidates *candidates) {
    return examine(search, node, goal, candidates);
}

__attribute__((target("avx512f,avx512vl,avx512dq,bmi,bmi2,popcnt"))) static FourOutlook
avx512_kernel(const FourSearch *search, const FourNode *node, int goal,
              FourCandidates *candidates) {
    return examine(search, node, goal, candidates);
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
