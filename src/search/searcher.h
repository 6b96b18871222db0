/* One thread's part of the tree search. In each *descent*, a searcher walks down its graph,
 * estimates a leaf, and backs the result up. */
#ifndef PARLOR_SEARCH_SEARCHER_H
#define PARLOR_SEARCH_SEARCHER_H

#include <parlor/advisor.h>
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

/* The positions that a search has reached. Equal states share a node, so a proof serves every
 * line that leads to it. */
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

static inline bool pl_edge_is_proved(const GraphEdge *edge) {
    return edge->doubt == 0;
}

/* Each seat's value in a proved node. */
static inline const double *pl_graph_values(const SearchGraph *graph, uint32_t node) {
    return graph->proofs + (size_t)graph->nodes[node].proof * (size_t)graph->players;
}

/* What a game may add for speed. Zero in any member picks a default for any game. The functions
 * are called from several threads at once. */
typedef struct SearchGuide {
    /* Estimates each seat's value, by a fast play-out or an evaluation, in a state that is not
     * over. The answer must depend on `state` and `seed` alone. Returns its cost in steps. */
    int (*estimate)(const ParlorState *state, uint64_t seed, double values[]);
    /* Takes the place of `estimate` in a game for two, without dice, in which no position comes
     * twice. It gives the mover's value after each legal move, in the order of `turn`. */
    void (*value_moves)(const void *context, const ParlorState *state, float values[]);
    const void *context;
    double exploration;   /* the weight of doubt against a move's mean */
    uint32_t leaf_visits; /* estimates of a position before it gets a node */
    uint64_t steps;       /* the fixed effort; a step is about one move of a play-out */
} SearchGuide;

enum { DESCENT_MAX_DEPTH = 512, STEPS_PER_POLL = 1 << 15 };

typedef struct DescentStep {
    GraphNode *node;
    GraphEdge *edge;
    const GraphEdge *safer; /* a proved edge that looks better than `edge`, or NULL */
} DescentStep;

typedef struct Searcher {
    const ParlorGame *game;
    SearchGuide guide; /* with the numbers' defaults filled in */
    ParlorState start;
    SearchGraph graph;
    GraphNode *root;
    uint64_t seed;
    uint64_t descents; /* made so far */
    uint64_t steps;
    double totals[PARLOR_MAX_MOVES][PARLOR_MAX_SEATS]; /* of the results after each root move */
    DescentStep path[DESCENT_MAX_DEPTH];
} Searcher;

/* Readies a zeroed `searcher` to search the choice in `state`. Its graph takes at most 46 MB times
 * `scale`, a power of two, and is touched only as it fills. Returns false when memory runs out. The
 * caller frees the graph either way. */
bool pl_searcher_init(Searcher *searcher, const ParlorRules *rules, const SearchGuide *guide,
                      const ParlorState *state, uint64_t seed, int scale);
void pl_graph_free(SearchGraph *graph);

/* Descends until it is time for a poll. Returns false once all that `detail` asks for is proved, or
 * the graph of a best-first search is full. */
bool pl_descend(Searcher *searcher, ParlorDetail detail);

#endif
