/* Counts nodes, and says when a search must stop. */
#ifndef PARLOR_GAMES_TICTACTOE_SOLVER_BUDGET_H
#define PARLOR_GAMES_TICTACTOE_SOLVER_BUDGET_H

#include <parlor/advisor.h>

typedef struct SearchBudget {
    uint64_t nodes;
    uint64_t slice_end; /* the count at which the present search gives up */
    uint64_t stage_end; /* the count that no slice may pass */
    uint64_t next_poll;
    uint64_t expected; /* nodes in all, for the progress of a fixed effort */
    double start;
    double seconds;       /* zero for a fixed effort */
    double stage_seconds; /* since `start` */
    const ParlorWatch *watch;
    bool cancelled;
} SearchBudget;

SearchBudget pl_budget_start(const ParlorInquiry *inquiry, uint64_t expected);

/* Begins a stage, which ends after `nodes` or once `time_share` of the time limit has gone. */
void pl_budget_stage(SearchBudget *budget, uint64_t nodes, double time_share);

/* Allows the next search `nodes`, or what is left of the stage. */
void pl_budget_slice(SearchBudget *budget, uint64_t nodes);

/* Consults the watch and the clock, either of which may end the stage. */
void pl_budget_poll(SearchBudget *budget);

static inline bool budget_stage_over(const SearchBudget *budget) {
    return budget->nodes >= budget->stage_end;
}

/* Counts a node. Returns false, counting nothing, once the slice is used up. */
static inline bool budget_spend(SearchBudget *budget) {
    if (budget->nodes >= budget->next_poll) {
        pl_budget_poll(budget);
    }
    if (budget->nodes >= budget->slice_end) {
        return false;
    }
    budget->nodes++;
    return true;
}

#endif
