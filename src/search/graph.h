/* The positions that a search has reached. Equal states share a node, so a proof serves every
 * line that leads to it. */
#ifndef PARLOR_SEARCH_GRAPH_H
#define PARLOR_SEARCH_GRAPH_H

#include <parlor/game.h>

enum { GRAPH_NONE = 0 }; /* in place of a node or a proof */

typedef struct GraphEdge {
    double mean; /* for the seat that moves; its true value once proved */
    float doubt; /* about one over the root of `visits`; zero once proved */
    uint32_t visits;
    uint32_t child;
    ParlorMove move;
} GraphEdge;

typedef struct GraphNode {
    uint64_t key;
    uint32_t next; /* in the same bucket */
    uint32_t first_edge;
    uint32_t visits;
    uint32_t proof;
    float average;  /* in a best-first search: of the leaves' values below, for `seat` */
    uint16_t count; /* of edges */
    uint16_t plies; /* to the end along the proof, which need not be the shortest way */
    uint8_t seat;
    bool is_chance;
    bool is_on_path;
} GraphNode;

typedef struct SearchGraph {
    int players;
    GraphNode *nodes;
    GraphEdge *edges;
    uint32_t *buckets;
    double *proofs;    /* a value for each seat, for each proof */
    uint32_t capacity; /* of nodes; the other limits follow from it */
    uint32_t node_count;
    uint32_t edge_count;
    uint32_t bucket_count;
    uint32_t proof_count;
} SearchGraph;

/* An empty graph of at most 46 MB times `scale`, which is a power of two. Memory is touched only
 * as it fills. Returns false when there is none; the graph may be freed either way. */
bool pl_graph_init(SearchGraph *graph, int players, int scale);
void pl_graph_free(SearchGraph *graph);

/* The node of `state`, which is added if it is new; GRAPH_NONE if there is no room for it. */
uint32_t pl_graph_node(SearchGraph *graph, const ParlorState *state, const ParlorTurn *turn);

/* Proves `node` if its proved edges are enough. */
void pl_graph_prove(SearchGraph *graph, GraphNode *node);

/* Gives each seat its share of a game that `winner`, or nobody, has won. */
void pl_share_result(int winner, int players, double values[]);

static inline bool pl_edge_is_proved(const GraphEdge *edge) {
    return edge->doubt == 0;
}

/* Each seat's value in a proved node. */
static inline const double *pl_graph_values(const SearchGraph *graph, uint32_t node) {
    return graph->proofs + (size_t)graph->nodes[node].proof * (size_t)graph->players;
}

#endif
