#include "games/tictactoe/search/effort.h"

#include <parlor/internal/support.h>

enum { NODES_BETWEEN_POLLS = 1024 };

Effort pl_effort_start(const ParlorInquiry *inquiry, uint64_t expected) {
    const bool timed = inquiry->seconds > 0;
    return (Effort){
        .next_poll = NODES_BETWEEN_POLLS,
        .expected = expected,
        .start = timed ? pl_now() : 0,
        .seconds = timed ? inquiry->seconds : 0,
        .watch = inquiry->watch,
        .cancelled = !parlor_keep_going(inquiry->watch, 0),
    };
}

void pl_effort_stage(Effort *effort, uint64_t nodes, double time_share) {
    effort->stage_end = effort->cancelled ? 0 : effort->nodes + nodes;
    effort->stage_seconds = effort->seconds * time_share;
}

void pl_effort_slice(Effort *effort, uint64_t nodes) {
    const uint64_t end = effort->nodes + nodes;
    effort->slice_end = end < effort->stage_end ? end : effort->stage_end;
}

void pl_effort_poll(Effort *effort) {
    effort->next_poll = effort->nodes + NODES_BETWEEN_POLLS;
    double progress = (double)effort->nodes / (double)effort->expected;
    bool late = false;
    if (effort->seconds > 0) {
        const double elapsed = pl_now() - effort->start;
        progress = elapsed / effort->seconds;
        late = elapsed >= effort->stage_seconds;
    }
    effort->cancelled =
        effort->cancelled || !parlor_keep_going(effort->watch, progress < 1 ? progress : 1);
    if (late || effort->cancelled) {
        effort->slice_end = effort->stage_end = 0;
    }
}
