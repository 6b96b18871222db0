/* The tree search with a game's own help. docs/tree-search.md describes the method. */
#ifndef PARLOR_SEARCH_TREE_SEARCH_H
#define PARLOR_SEARCH_TREE_SEARCH_H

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

/* Does the work of a ParlorAdvisorMethod's `advise`. */
ParlorStatus pl_tree_search(const ParlorRules *rules, const SearchGuide *guide,
                            const ParlorState *state, const ParlorInquiry *inquiry,
                            ParlorAdvice *advice, ParlorError *error);

#endif
