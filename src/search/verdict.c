#include "search/verdict.h"

/* What all the descents know about one move. */
typedef struct MoveFindings {
    double values[PARLOR_MAX_SEATS];
    uint64_t visits;
    int plies; /* after the move, along its proof */
    bool is_proved;
} MoveFindings;

static MoveFindings gather(const Descent descents[], int count, int move) {
    const int players = descents[0].graph.players;
    const bool is_best_first = descents[0].guide.value_moves != NULL;
    MoveFindings found = {0};
    int searchers = 0; /* a thread may never have started */
    for (int i = 0; i < count; i++) {
        const SearchGraph *graph = &descents[i].graph;
        const GraphEdge *edge = &graph->edges[move];
        if (pl_edge_is_proved(edge)) {
            for (int seat = 0; seat < players; seat++) {
                found.values[seat] = pl_graph_values(graph, edge->child)[seat];
            }
            found.plies = graph->nodes[edge->child].plies;
            found.is_proved = true;
            return found;
        }
        if (descents[i].root->visits == 0) {
            continue;
        }
        searchers++;
        found.visits += edge->visits;
        for (int seat = 0; seat < players; seat++) {
            const double latest = seat == descents[i].root->seat ? edge->mean : 1 - edge->mean;
            found.values[seat] += is_best_first ? latest : descents[i].totals[move][seat];
        }
    }
    for (int seat = 0; seat < players; seat++) {
        /* One imagined draw keeps a mean of play-outs from looking certain. */
        found.values[seat] =
            is_best_first ? found.values[seat] / searchers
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

void pl_search_verdict(const Descent descents[], int count, ParlorAdvice *advice) {
    const int seat = descents[0].root->seat;
    MoveFindings proved = {.values = {0}};
    MoveFindings tried = {.values = {0}};
    int most_tried = -1;
    for (int i = 0; i < advice->count; i++) {
        const MoveFindings found = gather(descents, count, i);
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
        const MoveFindings found = gather(descents, count, i);
        ParlorMoveAdvice *move = &advice->moves[i];
        move->exact = found.is_proved;
        move->length = found.is_proved && found.plies == 0;
        move->best = takes_proved ? found.is_proved && compare_proved(&found, best, seat) == 0
                                  : i == most_tried;
        /* A move that was tried less may have been lucky. */
        move->value =
            found.values[seat] < best->values[seat] ? found.values[seat] : best->values[seat];
    }
    for (int i = 0; i < descents[0].graph.players; i++) {
        advice->values[i] = best->values[i];
    }
    /* Different threads may have proved different moves. */
    advice->exact = most_tried < 0 && descents[0].graph.players == 2;
    for (int i = 0; i < count; i++) {
        advice->exact = advice->exact || descents[i].root->proof != GRAPH_NONE;
        advice->nodes += descents[i].count;
    }
}
