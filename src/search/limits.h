/* What stops a search: a number of nodes, a deadline, or a watch that cancels it. */
#ifndef PARLOR_SEARCH_LIMITS_H
#define PARLOR_SEARCH_LIMITS_H

#include <parlor/base.h>

#define ENDLESS_NODES (UINT64_MAX / 16) /* small enough to add to */

/* The clock and the watch are slow, so a search looks at them only now and then, in a *poll*. */
typedef struct SearchLimits {
    uint64_t nodes;      /* visited so far */
    uint64_t most_nodes; /* the count at which to stop; a poll that says stop sets it to zero */
    uint64_t next_poll;  /* the count at which a poll is due */
    uint64_t nodes_per_poll;
    double deadline; /* by pl_now(); zero for none */
    const ParlorWatch *watch;
    bool is_late;      /* a poll found that the deadline had passed */
    bool is_cancelled; /* a poll found that the watch said stop */

    /* The watch is told how much of `seconds` has gone, or failing that, of `expected_nodes`. */
    double start;
    double seconds;
    uint64_t expected_nodes;
} SearchLimits;

/* Limits that allow endless nodes for `seconds` from now, or for ever if that is not positive.
 * `watch` may be NULL. */
SearchLimits pl_limits_new(const ParlorWatch *watch, double seconds, uint64_t nodes_per_poll);

/* Consults the clock and the watch. Returns whether the search may go on. */
bool pl_limits_poll(SearchLimits *limits);

/* Allows `nodes` more from now, in place of what was left, unless a poll has said stop. */
static inline void limits_allow(SearchLimits *limits, uint64_t nodes) {
    limits->most_nodes = limits->is_late || limits->is_cancelled ? 0 : limits->nodes + nodes;
}

static inline bool limits_reached(const SearchLimits *limits) {
    return limits->nodes >= limits->most_nodes;
}

static inline bool limits_poll_is_due(const SearchLimits *limits) {
    return limits->nodes >= limits->next_poll;
}

/* Counts a node, and polls if that is due. Returns whether the search may go on. */
static inline bool limits_count_node(SearchLimits *limits) {
    limits->nodes++;
    return limits_poll_is_due(limits) ? pl_limits_poll(limits) : !limits_reached(limits);
}

#endif
