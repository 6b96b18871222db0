#include "exact/tree.h"

#include "base/random.h"
#include "base/support.h"

#include <stdlib.h>
#include <string.h>

enum {
    SLOT_BITS = 19,  /* several slots for each position */
    MAX_DEPTH = 100, /* a game that goes deeper is taken to be one that can repeat */
    TOO_LARGE = -1,
    NO_MEMORY = -2
};

typedef struct Builder {
    const ParlorGame *game;
    Tree *tree;
    size_t edge_capacity;
} Builder;

/* The slot that holds `state`, or the empty one where it belongs. */
static int *find_slot(const Tree *tree, const ParlorState *state) {
    const uint32_t mask = (1U << SLOT_BITS) - 1;
    for (uint32_t at = (uint32_t)pl_hash_words(state->bytes, sizeof state->bytes);; at++) {
        int *slot = &tree->slots[at & mask];
        if (*slot == 0 ||
            memcmp(tree->states[*slot - 1].bytes, state->bytes, sizeof state->bytes) == 0) {
            return slot;
        }
    }
}

/* Adds `state` and all that follows it. Returns its index, TOO_LARGE or NO_MEMORY. */
static int visit(Builder *builder, const ParlorState *state, int depth) {
    const int known = *find_slot(builder->tree, state);
    if (known != 0 || depth > MAX_DEPTH) {
        return known != 0 ? known - 1 : TOO_LARGE;
    }
    Tree *tree = builder->tree;
    ParlorTurn turn;
    builder->game->turn(state, &turn);
    const Node node = {turn.phase, turn.seat, turn.winner, turn.count, tree->edge_count};
    tree->edge_count += turn.count;
    Edge *edges =
        pl_grow(tree->edges, &builder->edge_capacity, (size_t)tree->edge_count, sizeof *edges);
    if (edges == NULL) {
        return NO_MEMORY;
    }
    tree->edges = edges;
    for (int i = 0; i < turn.count; i++) {
        ParlorState next = *state;
        builder->game->apply(&next, turn.moves[i]);
        const int to = visit(builder, &next, depth + 1);
        if (to < 0) {
            return to;
        }
        tree->edges[node.first_edge + i] = (Edge){turn.moves[i], to};
    }
    if (tree->node_count == TREE_MAX_POSITIONS) {
        return TOO_LARGE;
    }
    tree->states[tree->node_count] = *state;
    tree->nodes[tree->node_count] = node;
    *find_slot(tree, state) = tree->node_count + 1;
    return tree->node_count++;
}

Tree *pl_tree_new(const ParlorRules *rules, ParlorError *error) {
    ParlorRules settled = *rules;
    ParlorState opening;
    if (!parlor_start(&settled, NULL, &opening, error)) {
        return NULL;
    }
    Tree *tree = calloc(1, sizeof *tree);
    Builder builder = {rules->game, tree, 0};
    int root = NO_MEMORY;
    if (tree != NULL) {
        tree->slots = calloc((size_t)1 << SLOT_BITS, sizeof *tree->slots);
        /* Only the pages that a game fills become resident. */
        tree->states = malloc(TREE_MAX_POSITIONS * sizeof *tree->states);
        tree->nodes = malloc(TREE_MAX_POSITIONS * sizeof *tree->nodes);
        root = tree->slots != NULL && tree->states != NULL && tree->nodes != NULL
                   ? visit(&builder, &opening, 0)
                   : root;
    }
    if (root >= 0) {
        return tree;
    }
    pl_tree_free(tree);
    if (root == NO_MEMORY) {
        pl_no_memory(error);
    } else {
        parlor_fail(error,
                    "These rules are too large to work out exactly: the limit is %d positions. "
                    "Choose smaller ones, or play a tournament with --games.",
                    TREE_MAX_POSITIONS);
    }
    return NULL;
}

void pl_tree_free(Tree *tree) {
    if (tree != NULL) {
        free(tree->states);
        free(tree->nodes);
        free(tree->edges);
        free(tree->slots);
    }
    free(tree);
}

const Node *pl_tree_find(const Tree *tree, const ParlorState *state) {
    return &tree->nodes[*find_slot(tree, state) - 1];
}
