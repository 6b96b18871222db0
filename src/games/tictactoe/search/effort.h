/* Counts nodes, and says when a search must stop. */
#ifndef PARLOR_GAMES_TICTACTOE_SEARCH_EFFORT_H
#define PARLOR_GAMES_TICTACTOE_SEARCH_EFFORT_H

#include <parlor/advisor.h>

typedef struct Effort {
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
} Effort;

Effort pl_effort_start(const ParlorInquiry *inquiry, uint64_t expected);

/* Begins a stage, which ends after `nodes` or once `time_share` of the time limit has gone. */
void pl_effort_stage(Effort *effort, uint64_t nodes, double time_share);

/* Allows the next search `nodes`, or what is left of the stage. */
void pl_effort_slice(Effort *effort, uint64_t nodes);

/* Consults the watch and the clock, either of which may end the stage. */
void pl_effort_poll(Effort *effort);

static inline bool effort_stage_over(const Effort *effort) {
    return effort->nodes >= effort->stage_end;
}

/* Counts a node. Returns false, counting nothing, once the slice is used up. */
static inline bool effort_spend(Effort *effort) {
    if (effort->nodes >= effort->next_poll) {
        pl_effort_poll(effort);
    }
    if (effort->nodes >= effort->slice_end) {
        return false;
    }
    effort->nodes++;
    return true;
}

#endif
