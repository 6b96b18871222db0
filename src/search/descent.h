/* One thread's share of the tree search. In each *descent*, a searcher walks down its graph,
 * estimates a leaf, and backs the result up. */
#ifndef PARLOR_SEARCH_DESCENT_H
#define PARLOR_SEARCH_DESCENT_H

#include "search/graph.h"

#include <parlor/advisor.h>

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

enum { DESCENT_MAX_DEPTH = 512 };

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

/* Readies a zeroed `searcher` to search the choice in `state`. Returns false when memory runs out.
 * The caller frees its graph either way. */
bool pl_searcher_init(Searcher *searcher, const ParlorRules *rules, const SearchGuide *guide,
                      const ParlorState *state, uint64_t seed, int scale);

/* Descends until about `steps` more are spent. Returns false once all that `detail` asks for is
 * proved. */
bool pl_descend(Searcher *searcher, ParlorDetail detail, uint64_t steps);

/* The same for a guide with `value_moves`. It also returns false once the graph is full. */
bool pl_descend_best_first(Searcher *searcher, ParlorDetail detail, uint64_t steps);

#endif
