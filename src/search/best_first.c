/* The descent for a game that can value its moves. No random move is played: a new node's edges
 * start from the game's values, and a node is worth mostly its best edge. */
#include "base/random.h"
#include "search/descent.h"

#include <math.h>

/* How far the threads after the first shake each value, so that they search other lines. */
static const double SHAKE = 0.08;

/* The best of many rough values is too high, so a node's worth is partly the average leaf's. */
static const double AVERAGE_SHARE = 0.25;

static double best_mean(const SearchGraph *graph, const GraphNode *node) {
    const GraphEdge *edges = graph->edges + node->first_edge;
    double best = 0;
    for (int i = 0; i < node->count; i++) {
        best = edges[i].mean > best ? edges[i].mean : best;
    }
    return best;
}

static void value_edges(Descent *descent, GraphNode *node, const ParlorState *state) {
    float values[PARLOR_MAX_MOVES];
    descent->guide.value_moves(descent->guide.context, state, values);
    GraphEdge *edges = descent->graph.edges + node->first_edge;
    for (int i = 0; i < node->count; i++) {
        edges[i].mean = values[i];
    }
    for (int i = 0; descent->seed != 0 && i < node->count; i++) {
        const double shake = pl_random_unit(pl_random(node->key + descent->seed, (uint64_t)i));
        edges[i].mean += SHAKE * (shake - 0.5) * values[i] * (1 - values[i]);
    }
    node->visits = 1;
    node->average = (float)best_mean(&descent->graph, node);
    descent->steps += node->count;
}

/* The unproved edge with the best value plus doubt; NULL if all are proved. Doubt grows as a root
 * of the node's visits, which played far better than the logarithm of UCB1. */
static GraphEdge *choose(const Descent *descent, const GraphNode *node) {
    GraphEdge *edges = descent->graph.edges + node->first_edge;
    const double weight = descent->guide.exploration * sqrtf(sqrtf((float)node->visits));
    GraphEdge *chosen = NULL;
    double highest = -1;
    for (GraphEdge *edge = edges; edge < edges + node->count; edge++) {
        const double score = pl_edge_is_proved(edge) ? -1 : edge->mean + weight * edge->doubt;
        chosen = score > highest ? edge : chosen;
        highest = score > highest ? score : highest;
    }
    return chosen;
}

/* Walks from the root to a new node or a proved one. Returns the length of the path, or 0 if there
 * is nothing left to prove or no room for a node. */
static int walk_down(Descent *descent) {
    SearchGraph *graph = &descent->graph;
    ParlorState state = descent->start;
    GraphNode *node = descent->root;
    for (int depth = 1; depth <= DESCENT_MAX_DEPTH; depth++) {
        GraphEdge *edge = choose(descent, node);
        if (edge == NULL) {
            return 0;
        }
        descent->path[depth - 1] = (DescentStep){.node = node, .edge = edge};
        descent->game->apply(&state, edge->move);
        if (edge->child == GRAPH_NONE) {
            ParlorTurn turn;
            descent->game->turn(&state, &turn);
            edge->child = pl_graph_node(graph, &state, &turn);
        }
        if (edge->child == GRAPH_NONE) {
            return 0;
        }
        node = &graph->nodes[edge->child];
        if (node->proof != GRAPH_NONE) {
            return depth;
        }
        if (node->visits == 0) {
            value_edges(descent, node, &state);
            return depth;
        }
    }
    return DESCENT_MAX_DEPTH;
}

static double worth_of(const SearchGraph *graph, uint32_t index, int seat) {
    const GraphNode *node = &graph->nodes[index];
    if (node->proof != GRAPH_NONE) {
        return pl_graph_values(graph, index)[seat];
    }
    const double worth =
        AVERAGE_SHARE * node->average + (1 - AVERAGE_SHARE) * best_mean(graph, node);
    return node->seat == seat ? worth : 1 - worth;
}

static void back_up(SearchGraph *graph, const DescentStep path[], int depth) {
    double leaf = worth_of(graph, path[depth - 1].edge->child, 0); /* for seat 0 */
    while (depth-- > 0) {
        GraphNode *node = path[depth].node;
        GraphEdge *edge = path[depth].edge;
        edge->mean = worth_of(graph, edge->child, node->seat);
        edge->visits++;
        edge->doubt = 1 / sqrtf((float)edge->visits + 1);
        if (graph->nodes[edge->child].proof != GRAPH_NONE) {
            edge->doubt = 0;
            pl_graph_prove(graph, node);
            /* A refuted move says nothing against the others. */
            leaf = node->seat == 0 ? best_mean(graph, node) : 1 - best_mean(graph, node);
        }
        node->visits++;
        const double value = node->seat == 0 ? leaf : 1 - leaf;
        node->average += (float)(value - node->average) / (float)node->visits;
    }
}

bool pl_descend_best_first(Descent *descent, ParlorDetail detail, uint64_t steps) {
    if (descent->root->visits == 0) {
        value_edges(descent, descent->root, &descent->start);
    }
    for (const uint64_t until = descent->steps + steps; descent->steps < until;) {
        const int depth = walk_down(descent);
        if (depth == 0) {
            return false;
        }
        descent->count++;
        descent->steps += (uint64_t)depth;
        back_up(&descent->graph, descent->path, depth);
        if (descent->root->proof != GRAPH_NONE && detail != PARLOR_EVERY_MOVE) {
            return false;
        }
    }
    return descent->root->visits < INT32_MAX; /* so that no count overflows */
}
