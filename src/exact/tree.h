/* Every position of a small game, with the moves between them. */
#ifndef PARLOR_EXACT_TREE_H
#define PARLOR_EXACT_TREE_H

#include <parlor/game.h>

enum { TREE_MAX_POSITIONS = 150000 };

typedef struct Node {
    ParlorPhase phase;
    int seat;
    int winner;
    int count;      /* of edges */
    int first_edge; /* they are adjacent, in the order of the turn */
} Node;

typedef struct Edge {
    ParlorMove move;
    int to;
} Edge;

/* A position comes after all that it leads to, so the opening is last. */
typedef struct Tree {
    ParlorState *states;
    Node *nodes;
    int node_count;
    Edge *edges;
    int edge_count;
    int *slots; /* by the hash of a state: its node's index plus one, or zero */
} Tree;

/* NULL if the game has too many positions, or memory runs out. */
Tree *pl_tree_new(const ParlorRules *rules, ParlorError *error);
void pl_tree_free(Tree *tree);

/* The node of a position that can be reached from the opening. */
const Node *pl_tree_find(const Tree *tree, const ParlorState *state);

#endif
