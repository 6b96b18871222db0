/* Spends a fixed effort on one thread, or a time limit on every core. */
#include "search/tree_search.h"

#include "base/support.h"
#include "base/thread.h"
#include "search/verdict.h"

#include <stdatomic.h>
#include <stdlib.h>

enum {
    STEPS_PER_WATCH = 1 << 15,
    MOST_THREADS = 64,
    TIMED_SCALE = 8 /* the graphs of a timed search share this many times the usual memory */
};

typedef struct SearchHelper {
    pthread_t thread;
    Descent *descent;
    ParlorDetail detail;
    atomic_bool *is_over;
} SearchHelper;

/* Searches until the next look at the watch. Returns false when there is no more to do. */
static bool descend(Descent *descent, ParlorDetail detail) {
    const uint64_t all = descent->guide.steps;
    const uint64_t steps = all < STEPS_PER_WATCH ? all : STEPS_PER_WATCH;
    return descent->guide.value_moves != NULL ? pl_descend_best_first(descent, detail, steps)
                                              : pl_descend(descent, detail, steps);
}

static ParlorStatus spend_steps(Descent *descent, const ParlorInquiry *inquiry) {
    const uint64_t steps = descent->guide.steps;
    while (descend(descent, inquiry->detail) && descent->steps < steps) {
        if (!parlor_keep_going(inquiry->watch, (double)descent->steps / (double)steps)) {
            return PARLOR_CANCELLED;
        }
    }
    return PARLOR_OK;
}

static void *help(void *context) {
    const SearchHelper *helper = context;
    while (!atomic_load(helper->is_over)) {
        if (!descend(helper->descent, helper->detail)) {
            atomic_store(helper->is_over, true);
        }
    }
    return NULL;
}

static ParlorStatus spend_time(Descent descents[], int count, const ParlorInquiry *inquiry) {
    const double start = pl_now();
    atomic_bool is_over = false;
    SearchHelper helpers[MOST_THREADS];
    int started = 1;
    for (; started < count; started++) {
        SearchHelper *helper = &helpers[started];
        *helper = (SearchHelper){
            .descent = &descents[started], .detail = inquiry->detail, .is_over = &is_over};
        if (!pl_thread_start(&helper->thread, help, helper, NULL)) {
            break; /* fewer threads still give an answer */
        }
    }
    ParlorStatus status = PARLOR_OK;
    while (descend(&descents[0], inquiry->detail) && !atomic_load(&is_over)) {
        const double progress = (pl_now() - start) / inquiry->seconds;
        if (progress >= 1) {
            break;
        }
        if (!parlor_keep_going(inquiry->watch, progress)) {
            status = PARLOR_CANCELLED;
            break;
        }
    }
    atomic_store(&is_over, true);
    for (int i = 1; i < started; i++) {
        pthread_join(helpers[i].thread, NULL);
    }
    return status;
}

ParlorStatus pl_tree_search(const ParlorRules *rules, const SearchGuide *guide,
                            const ParlorState *state, const ParlorInquiry *inquiry,
                            ParlorAdvice *advice, ParlorError *error) {
    const bool is_timed = inquiry->seconds > 0;
    const int count = is_timed ? pl_min(pl_threads_allowed(inquiry->threads), MOST_THREADS) : 1;
    int scale = 1;
    while (is_timed && 2 * scale * count <= TIMED_SCALE) {
        scale *= 2;
    }
    Descent *descents = calloc((size_t)count, sizeof *descents);
    bool is_ready = descents != NULL;
    for (int i = 0; is_ready && i < count; i++) {
        is_ready = pl_descent_init(&descents[i], rules, guide, state, (uint64_t)i, scale);
    }
    ParlorStatus status = PARLOR_FAILED;
    if (is_ready) {
        status = is_timed ? spend_time(descents, count, inquiry) : spend_steps(descents, inquiry);
    } else {
        pl_no_memory(error);
    }
    if (status == PARLOR_OK) {
        pl_search_verdict(descents, count, advice);
    }
    for (int i = 0; descents != NULL && i < count; i++) {
        pl_graph_free(&descents[i].graph);
    }
    free(descents);
    return status;
}

static void *copy_rules(const ParlorRules *rules) {
    ParlorRules *copy = malloc(sizeof *copy);
    if (copy != NULL) {
        *copy = *rules;
    }
    return copy;
}

static ParlorStatus advise(void *memory, const ParlorState *state, const ParlorInquiry *inquiry,
                           ParlorAdvice *advice, ParlorError *error) {
    return pl_tree_search(memory, &(SearchGuide){0}, state, inquiry, advice, error);
}

const ParlorAdvisorMethod parlor_tree_search = {
    .open = copy_rules, .advise = advise, .close = free};
