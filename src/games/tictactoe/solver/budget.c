#include "games/tictactoe/solver/budget.h"

#include "base/support.h"

enum { NODES_BETWEEN_POLLS = 1024 };

SearchBudget pl_budget_start(const ParlorInquiry *inquiry, uint64_t expected) {
    const bool timed = inquiry->seconds > 0;
    return (SearchBudget){
        .next_poll = NODES_BETWEEN_POLLS,
        .expected = expected,
        .start = timed ? pl_now() : 0,
        .seconds = timed ? inquiry->seconds : 0,
        .watch = inquiry->watch,
        .cancelled = !parlor_keep_going(inquiry->watch, 0),
    };
}

void pl_budget_stage(SearchBudget *budget, uint64_t nodes, double time_share) {
    budget->stage_end = budget->cancelled ? 0 : budget->nodes + nodes;
    budget->stage_seconds = budget->seconds * time_share;
}

void pl_budget_slice(SearchBudget *budget, uint64_t nodes) {
    const uint64_t end = budget->nodes + nodes;
    budget->slice_end = end < budget->stage_end ? end : budget->stage_end;
}

void pl_budget_poll(SearchBudget *budget) {
    budget->next_poll = budget->nodes + NODES_BETWEEN_POLLS;
    double progress = (double)budget->nodes / (double)budget->expected;
    bool late = false;
    if (budget->seconds > 0) {
        const double elapsed = pl_now() - budget->start;
        progress = elapsed / budget->seconds;
        late = elapsed >= budget->stage_seconds;
    }
    budget->cancelled =
        budget->cancelled || !parlor_keep_going(budget->watch, progress < 1 ? progress : 1);
    if (late || budget->cancelled) {
        budget->slice_end = budget->stage_end = 0;
    }
}
