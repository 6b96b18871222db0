#include "exact/tree_causes.h"

#include "exact/causes.h"

#include <stdlib.h>
#include <string.h>

/* A mistake counts under the first of these that fits. */
typedef enum TreeMistake {
    TREE_MISSES_WIN,
    TREE_MISSES_BLOCK,
    TREE_OPENS_WIN,
    TREE_ALLOWS_FORK,
    TREE_SPOILS_WIN,
    TREE_WEAK_MOVE,
    TREE_MISTAKES
} TreeMistake;

static const struct {
    const char *kind;
    const char *habit;
    const char *remedy;
} mistakes[TREE_MISTAKES] = {
    [TREE_MISSES_WIN] = {"misses_win", "misses a win",
                         "Before all else, try each move, and play one that wins at once."},
    [TREE_MISSES_BLOCK] = {"misses_block", "misses a block",
                           "Find the move with which the rival would win, and take it first."},
    [TREE_OPENS_WIN] = {"opens_win", "hands the rival a winning move",
                        "Try each reply to a move, and avoid the move if one of them wins."},
    [TREE_ALLOWS_FORK] = {"allows_fork", "allows a fork",
                          "Avoid a move after which the rival can threaten more than one move "
                          "can stop. Take that place first, or make a threat of your own."},
    [TREE_SPOILS_WIN] = {"spoils_win", "lets a forced win slip",
                         "Look for a move that makes two threats at once, or that leads to one."},
    [TREE_WEAK_MOVE] = {"weak_move", "makes a move that fails later",
                        "The harm shows only several moves on. Search deeper, or learn the best "
                        "answers to the first moves."},
};

_Static_assert((int)TREE_MISTAKES <= (int)PROBE_MAX_CAUSES, "a probe must hold every cause");

/* Values closer than this are equal but for rounding. */
static const double SAME_VALUE = 1e-12;

typedef struct TreeWalk {
    const Tree *tree;
    const double *policy;
    const double *values;
    double *visits; /* scratch, by node */
} TreeWalk;

static const Edge *edges_of(const Tree *tree, const Node *node) {
    return &tree->edges[node->first_edge];
}

static const Node *node_after(const Tree *tree, const Edge *edge) {
    return &tree->nodes[edge->to];
}

static bool is_choice_of(const Node *node, int seat) {
    return node->phase == PARLOR_CHOICE && node->seat == seat;
}

/* A move with which `seat` wins at once, or NULL. */
static const Edge *winning_edge(const Tree *tree, const Node *node, int seat) {
    for (int i = 0; is_choice_of(node, seat) && i < node->count; i++) {
        if (node_after(tree, &edges_of(tree, node)[i])->winner == seat) {
            return &edges_of(tree, node)[i];
        }
    }
    return NULL;
}

/* Whether `seat` has a move after which no reply stops it from winning at once. */
static bool can_fork(const Tree *tree, const Node *node, int seat) {
    bool forks = false;
    for (int i = 0; is_choice_of(node, seat) && i < node->count && !forks; i++) {
        const Node *next = node_after(tree, &edges_of(tree, node)[i]);
        forks = is_choice_of(next, 1 - seat);
        for (int reply = 0; reply < next->count && forks; reply++) {
            forks =
                winning_edge(tree, node_after(tree, &edges_of(tree, next)[reply]), seat) != NULL;
        }
    }
    return forks;
}

static double worth(const TreeWalk *walk, int node, int seat) {
    const int opener = walk->tree->nodes[walk->tree->node_count - 1].seat;
    return seat == opener ? walk->values[node] : 1 - walk->values[node];
}

/* A win at once if there is one, as that is the plainest to a reader. */
static const Edge *best_edge(const TreeWalk *walk, const Node *node) {
    const Edge *best = winning_edge(walk->tree, node, node->seat);
    for (int i = 0; i < node->count; i++) {
        const Edge *edge = &edges_of(walk->tree, node)[i];
        if (best == NULL ||
            worth(walk, edge->to, node->seat) > worth(walk, best->to, node->seat) + SAME_VALUE) {
            best = edge;
        }
    }
    return best;
}

static TreeMistake classify(const TreeWalk *walk, const Node *node, const Edge *made,
                            const Edge *best) {
    const Tree *tree = walk->tree;
    const int rival = 1 - node->seat;
    if (winning_edge(tree, node, node->seat) != NULL) {
        return TREE_MISSES_WIN;
    }
    const Edge *reply = winning_edge(tree, node_after(tree, made), rival);
    if (reply != NULL) {
        return reply->move == best->move ? TREE_MISSES_BLOCK : TREE_OPENS_WIN;
    }
    if (can_fork(tree, node_after(tree, made), rival)) {
        return TREE_ALLOWS_FORK;
    }
    return worth(walk, best->to, node->seat) > 1 - SAME_VALUE ? TREE_SPOILS_WIN : TREE_WEAK_MOVE;
}

static void count_choice(const TreeWalk *walk, int at, CauseTally tallies[]) {
    const Node *node = &walk->tree->nodes[at];
    const Edge *best = best_edge(walk, node);
    for (int i = 0; i < node->count; i++) {
        const Edge *made = &edges_of(walk->tree, node)[i];
        const double cost = worth(walk, at, node->seat) - worth(walk, made->to, node->seat);
        const double frequency = walk->visits[at] * walk->policy[node->first_edge + i];
        if (cost > SAME_VALUE && frequency > 0) {
            pl_cause_count(&tallies[classify(walk, node, made, best)], &walk->tree->states[at],
                           made->move, best->move, cost, frequency);
        }
    }
}

/* Plays every game, with the bot in each seat for half of them. A NULL `rival` moves at random. */
static void count_mistakes(const TreeWalk *walk, const double rival[], CauseTally tallies[]) {
    const Tree *tree = walk->tree;
    for (int seat = 0; seat < 2; seat++) {
        memset(walk->visits, 0, (size_t)tree->node_count * sizeof *walk->visits);
        walk->visits[tree->node_count - 1] = 0.5;
        for (int at = tree->node_count - 1; at >= 0; at--) {
            const Node *node = &tree->nodes[at];
            const double *chances = node->seat == seat ? walk->policy : rival;
            const bool at_random = node->seat != seat && rival == NULL;
            for (int edge = node->first_edge; edge < node->first_edge + node->count; edge++) {
                walk->visits[tree->edges[edge].to] +=
                    walk->visits[at] * (at_random ? 1.0 / node->count : chances[edge]);
            }
            if (is_choice_of(node, seat) && walk->visits[at] > 0) {
                count_choice(walk, at, tallies);
            }
        }
    }
}

bool pl_tree_causes(const Tree *tree, const ParlorGame *game, const double policy[],
                    const double optimal[], const double values[], Probe *probe) {
    const TreeWalk walk = {tree, policy, values, calloc((size_t)tree->node_count, sizeof(double))};
    if (walk.visits == NULL) {
        return false;
    }
    CauseTally against_expert[TREE_MISTAKES] = {{0}};
    CauseTally against_random[TREE_MISTAKES] = {{0}};
    count_mistakes(&walk, optimal, against_expert);
    count_mistakes(&walk, NULL, against_random);
    free(walk.visits);

    for (int i = 0; i < TREE_MISTAKES; i++) {
        CauseTally *tally = &against_expert[i];
        if (!pl_cause_matters(tally)) {
            /* A perfect rival may never leave a win to miss, but a classmate will. */
            if (!pl_cause_matters(&against_random[i])) {
                continue;
            }
            tally = &against_random[i];
            tally->cost = 0;
        }
        pl_cause_add(probe, game, tally, mistakes[i].kind, mistakes[i].habit, mistakes[i].remedy);
    }
    return true;
}
