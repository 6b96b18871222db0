/* Polls the clock and the watch for a search. */
#include "search/limits.h"

#include "base/support.h"

SearchLimits pl_limits_new(const ParlorWatch *watch, double seconds, uint64_t nodes_per_poll) {
    SearchLimits limits = {
        .most_nodes = ENDLESS_NODES,
        .next_poll = nodes_per_poll,
        .nodes_per_poll = nodes_per_poll,
        .watch = watch,
    };
    if (seconds > 0) {
        limits.start = pl_now();
        limits.seconds = seconds;
        limits.deadline = limits.start + seconds;
    }
    return limits;
}

bool pl_limits_poll(SearchLimits *limits) {
    limits->next_poll = limits->nodes + limits->nodes_per_poll;
    const double now = limits->deadline != 0 ? pl_now() : 0;
    double progress = -1;
    if (limits->seconds > 0) {
        progress = (now - limits->start) / limits->seconds;
    } else if (limits->expected_nodes > 0) {
        progress = (double)limits->nodes / (double)limits->expected_nodes;
    }
    limits->is_late = limits->deadline != 0 && now >= limits->deadline;
    limits->is_cancelled =
        limits->is_cancelled || !parlor_keep_going(limits->watch, pl_min_real(progress, 1));
    if (limits->is_late || limits->is_cancelled) {
        limits->most_nodes = 0;
    }
    return !limits_reached(limits);
}
