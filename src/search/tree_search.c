/* Runs the searchers, for a fixed effort on one thread or for a time on every core, and turns what
 * they have found into advice. */
#include "search/tree_search.h"

#include "base/support.h"
#include "base/thread.h"
#include "search/limits.h"

#include <stdatomic.h>
#include <stdlib.h>

/* What all the searchers know about one move. */
typedef struct MoveFindings {
    double values[PARLOR_MAX_SEATS];
    uint64_t visits;
    int plies; /* after the move, along its proof */
    bool is_proved;
} MoveFindings;

static MoveFindings gather(const Searcher searchers[], int count, int move) {
    const int players = searchers[0].graph.players;
    const bool is_best_first = searchers[0].guide.value_moves != NULL;
    MoveFindings found = {0};
    int started = 0; /* a thread may never have started */
    for (int i = 0; i < count; i++) {
        const SearchGraph *graph = &searchers[i].graph;
        const GraphEdge *edge = &graph->edges[move];
        if (pl_edge_is_proved(edge)) {
            for (int seat = 0; seat < players; seat++) {
                found.values[seat] = pl_graph_values(graph, edge->child)[seat];
            }
            found.plies = graph->nodes[edge->child].plies;
            found.is_proved = true;
            return found;
        }
        if (searchers[i].root->visits == 0) {
            continue;
        }
        started++;
        found.visits += edge->visits;
        for (int seat = 0; seat < players; seat++) {
            const double latest = seat == searchers[i].root->seat ? edge->mean : 1 - edge->mean;
            found.values[seat] += is_best_first ? latest : searchers[i].totals[move][seat];
        }
    }
    for (int seat = 0; seat < players; seat++) {
        /* One imagined draw keeps a mean of play-outs from looking certain. */
        found.values[seat] =
            is_best_first ? found.values[seat] / started
                          : (found.values[seat] + 1.0 / players) / (double)(found.visits + 1);
    }
    return found;
}

/* Positive if the proved move `a` is better than `b`. A win should come soon, and a loss late. */
static int compare_proved(const MoveFindings *a, const MoveFindings *b, int seat) {
    const double value = a->values[seat];
    if (value != b->values[seat]) {
        return value > b->values[seat] ? 1 : -1;
    }
    return value == 1 ? b->plies - a->plies : value == 0 ? a->plies - b->plies : 0;
}

/* Fills `advice` from `count` searchers, each with a graph of its own. */
static void write_advice(const Searcher searchers[], int count, ParlorAdvice *advice) {
    const int seat = searchers[0].root->seat;
    MoveFindings proved = {.values = {0}};
    MoveFindings tried = {.values = {0}};
    int most_tried = -1;
    for (int i = 0; i < advice->count; i++) {
        const MoveFindings found = gather(searchers, count, i);
        if (found.is_proved && (!proved.is_proved || compare_proved(&found, &proved, seat) > 0)) {
            proved = found;
        } else if (!found.is_proved && (most_tried < 0 || found.visits > tried.visits)) {
            tried = found;
            most_tried = i;
        }
    }
    const bool takes_proved =
        proved.is_proved && (most_tried < 0 || proved.values[seat] >= tried.values[seat]);
    const MoveFindings *best = takes_proved ? &proved : &tried;
    for (int i = 0; i < advice->count; i++) {
        const MoveFindings found = gather(searchers, count, i);
        ParlorMoveAdvice *move = &advice->moves[i];
        move->exact = found.is_proved;
        move->length = found.is_proved && found.plies == 0;
        move->best = takes_proved ? found.is_proved && compare_proved(&found, best, seat) == 0
                                  : i == most_tried;
        /* A move that was tried less may have been lucky. */
        move->value = pl_min_real(found.values[seat], best->values[seat]);
    }
    for (int i = 0; i < searchers[0].graph.players; i++) {
        advice->values[i] = best->values[i];
    }
    /* Different threads may have proved different moves. */
    advice->exact = most_tried < 0 && searchers[0].graph.players == 2;
    for (int i = 0; i < count; i++) {
        advice->exact = advice->exact || searchers[i].root->proof != GRAPH_NONE;
        advice->nodes += searchers[i].descents;
    }
}

enum {
    MOST_THREADS = 64,
    TIMED_SCALE = 8 /* the graphs of a timed search share this many times the usual memory */
};

typedef struct SearchHelper {
    pthread_t thread;
    Searcher *searcher;
    ParlorDetail detail;
    atomic_bool *is_over;
} SearchHelper;

static void *help(void *context) {
    const SearchHelper *helper = context;
    while (!atomic_load(helper->is_over)) {
        if (!pl_descend(helper->searcher, helper->detail)) {
            atomic_store(helper->is_over, true);
        }
    }
    return NULL;
}

/* The calling thread works on the first searcher, and alone consults the limits. A node of the
 * limits is a step of that searcher. */
static ParlorStatus run_searchers(Searcher searchers[], int count, const ParlorInquiry *inquiry) {
    SearchLimits limits = pl_limits_new(inquiry->watch, inquiry->seconds, STEPS_PER_POLL);
    if (inquiry->seconds <= 0) {
        limits.most_nodes = limits.expected_nodes = searchers[0].guide.steps;
    }
    atomic_bool is_over = false;
    SearchHelper helpers[MOST_THREADS];
    int started = 1;
    for (; started < count; started++) {
        SearchHelper *helper = &helpers[started];
        *helper = (SearchHelper){
            .searcher = &searchers[started], .detail = inquiry->detail, .is_over = &is_over};
        if (!pl_thread_start(&helper->thread, help, helper, NULL)) {
            break; /* fewer threads still give an answer */
        }
    }
    while (pl_descend(&searchers[0], inquiry->detail) && !atomic_load(&is_over)) {
        limits.nodes = searchers[0].steps;
        if (limits_reached(&limits) || !pl_limits_poll(&limits)) {
            break;
        }
    }
    atomic_store(&is_over, true);
    for (int i = 1; i < started; i++) {
        pthread_join(helpers[i].thread, NULL);
    }
    return limits.is_cancelled ? PARLOR_CANCELLED : PARLOR_OK;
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
    Searcher *searchers = calloc((size_t)count, sizeof *searchers);
    bool is_ready = searchers != NULL;
    for (int i = 0; is_ready && i < count; i++) {
        is_ready = pl_searcher_init(&searchers[i], rules, guide, state, (uint64_t)i, scale);
    }
    ParlorStatus status = PARLOR_FAILED;
    if (is_ready) {
        status = run_searchers(searchers, count, inquiry);
    } else {
        pl_no_memory(error);
    }
    if (status == PARLOR_OK) {
        write_advice(searchers, count, advice);
    }
    for (int i = 0; searchers != NULL && i < count; i++) {
        pl_graph_free(&searchers[i].graph);
    }
    free(searchers);
    return status;
}

void *pl_copy_rules(const ParlorRules *rules) {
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
    .open = pl_copy_rules, .advise = advise, .close = free};
