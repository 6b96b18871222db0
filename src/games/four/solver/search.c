/* Alpha-beta search with a null window. */
#include "games/four/solver/candidates.h"
#include "games/four/solver/merit.h"
#include "games/four/solver/team.h"

/* NOLINTNEXTLINE(misc-no-recursion): each call fills a cell. */
static void search_moves(FourSearch *search, const FourNode *node, int goal,
                         FourCandidates *candidates) {
    FourCells failed = 0;
    while (candidates->count > 0 && !search->is_stopped) {
        const int column = four_take_likeliest(candidates);
        const FourNode child = four_child(search->geometry, node, candidates, column);
        if (four_note_bound(candidates, column, -pl_four_search(search, &child, 1 - goal), goal)) {
            four_learn(&search->habits, node, child.last_cell, failed);
            return;
        }
        failed |= candidates->children.disc[column];
    }
}

/* NOLINTNEXTLINE(misc-no-recursion) */
int pl_four_search(FourSearch *search, const FourNode *node, int goal) {
    const FourBounds limits = four_score_limits(node);
    if (limits.low >= goal || limits.high < goal) {
        search->column = four_first_column(node->safe);
        return limits.low >= goal ? limits.low : limits.high;
    }
    const uint64_t nodes_before = search->nodes++;
    if (search->nodes >= search->next_pause) {
        search->pause(search);
    }
    FourCandidates candidates; /* zeroing its lists would be slow */
    candidates.count = 0;
    candidates.best = limits.low;
    candidates.best_column = 0;
    const FourOutlook outlook = search->kernel(search, node, goal, &candidates);
    if (outlook == FOUR_OPEN && search->member != NULL &&
        node->empties >= FOUR_FEWEST_SHARED_EMPTIES) {
        pl_four_share_moves(search, node, goal, &candidates);
    } else if (outlook == FOUR_OPEN) {
        search_moves(search, node, goal, &candidates);
    }
    if (outlook != FOUR_OBVIOUS && !search->is_stopped) {
        const bool reaches = candidates.best >= goal;
        const FourBounds bounds = {reaches ? candidates.best : -FOUR_SCORE_LIMIT,
                                   reaches ? FOUR_SCORE_LIMIT : candidates.best};
        four_table_store(search->table, node->hash, bounds, search->nodes - nodes_before);
    }
    search->column = candidates.best_column;
    return candidates.best;
}
