/* A searcher's graph, and the two ways down it: Monte Carlo play-outs for any game, and best-first
 * for a game that can value its moves. */
#include "search/searcher.h"

#include "base/random.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { NODES = 1 << 18, EDGES_PER_NODE = 5, FIRST_BUCKETS = 256 };

/* The proofs of a draw and of each seat's win are shared. Only dice make others. */
enum { PROOF_DRAW = 1, PROOF_FIRST_WIN };

/* Gives each seat its share of a game that `winner`, or nobody, has won. */
static void share_result(int winner, int players, double values[]) {
    for (int seat = 0; seat < players; seat++) {
        values[seat] = winner == PARLOR_NOBODY ? 1.0 / players : seat == winner;
    }
}

static double *proof_at(const SearchGraph *graph, uint32_t proof) {
    return graph->proofs + (size_t)proof * (size_t)graph->players;
}

static bool init_graph(SearchGraph *graph, int players, int scale) {
    const size_t capacity = (size_t)NODES * (size_t)scale;
    *graph = (SearchGraph){
        .players = players,
        .nodes = malloc(capacity * sizeof(GraphNode)),
        .edges = malloc(capacity * EDGES_PER_NODE * sizeof(GraphEdge)),
        .buckets = malloc(capacity * sizeof(uint32_t)),
        .proofs = malloc(capacity * sizeof(double)),
        .capacity = (uint32_t)capacity,
        .node_count = 1,
        .bucket_count = FIRST_BUCKETS,
        .proof_count = PROOF_DRAW,
    };
    if (graph->nodes == NULL || graph->edges == NULL || graph->buckets == NULL ||
        graph->proofs == NULL) {
        return false;
    }
    memset(graph->buckets, 0, FIRST_BUCKETS * sizeof(uint32_t));
    for (int winner = PARLOR_NOBODY; winner < players; winner++) {
        share_result(winner, players, proof_at(graph, graph->proof_count++));
    }
    return true;
}

void pl_graph_free(SearchGraph *graph) {
    free(graph->nodes);
    free(graph->edges);
    free(graph->buckets);
    free(graph->proofs);
}

static uint32_t *bucket_of(const SearchGraph *graph, uint64_t key) {
    return &graph->buckets[key & (graph->bucket_count - 1)];
}

static void put_in_bucket(SearchGraph *graph, uint32_t index) {
    uint32_t *bucket = bucket_of(graph, graph->nodes[index].key);
    graph->nodes[index].next = *bucket;
    *bucket = index;
}

static void double_buckets(SearchGraph *graph) {
    graph->bucket_count *= 2;
    memset(graph->buckets, 0, graph->bucket_count * sizeof(uint32_t));
    for (uint32_t index = 1; index < graph->node_count; index++) {
        put_in_bucket(graph, index);
    }
}

/* The node of `state`, which is added if it is new; GRAPH_NONE if there is no room for it. */
static uint32_t node_for(SearchGraph *graph, const ParlorState *state, const ParlorTurn *turn) {
    const uint64_t key = pl_hash_words(state->bytes, sizeof state->bytes);
    for (uint32_t index = *bucket_of(graph, key); index != GRAPH_NONE;
         index = graph->nodes[index].next) {
        if (graph->nodes[index].key == key) {
            return index;
        }
    }
    if (graph->node_count == graph->capacity ||
        graph->edge_count + (uint32_t)turn->count > graph->capacity * EDGES_PER_NODE) {
        return GRAPH_NONE;
    }
    if (graph->node_count == graph->bucket_count) {
        double_buckets(graph);
    }
    const uint32_t index = graph->node_count++;
    graph->nodes[index] = (GraphNode){
        .key = key,
        .first_edge = graph->edge_count,
        .proof =
            turn->phase == PARLOR_OVER ? (uint32_t)(PROOF_FIRST_WIN + turn->winner) : GRAPH_NONE,
        .count = (uint16_t)turn->count,
        .seat = (uint8_t)turn->seat,
        .is_chance = turn->phase == PARLOR_CHANCE,
    };
    put_in_bucket(graph, index);
    for (int i = 0; i < turn->count; i++) {
        graph->edges[graph->edge_count++] = (GraphEdge){.doubt = 1, .move = turn->moves[i]};
    }
    return index;
}

static void set_proof(GraphNode *node, uint32_t proof, uint16_t plies_after) {
    node->proof = proof;
    node->plies = plies_after < UINT16_MAX ? (uint16_t)(plies_after + 1) : plies_after;
}

static void prove_chance(SearchGraph *graph, GraphNode *node) {
    const GraphEdge *edges = graph->edges + node->first_edge;
    double sums[PARLOR_MAX_SEATS] = {0};
    uint16_t longest = 0;
    for (int i = 0; i < node->count; i++) {
        if (!pl_edge_is_proved(&edges[i])) {
            return;
        }
        for (int seat = 0; seat < graph->players; seat++) {
            sums[seat] += pl_graph_values(graph, edges[i].child)[seat];
        }
        const uint16_t plies = graph->nodes[edges[i].child].plies;
        longest = plies > longest ? plies : longest;
    }
    if ((graph->proof_count + 1) * (uint32_t)graph->players <= graph->capacity) {
        for (int seat = 0; seat < graph->players; seat++) {
            proof_at(graph, graph->proof_count)[seat] = sums[seat] / node->count;
        }
        set_proof(node, graph->proof_count++, longest);
    }
}

static bool lead_to_same_values(const SearchGraph *graph, const GraphEdge *a, const GraphEdge *b) {
    bool same = true;
    for (int seat = 0; seat < graph->players; seat++) {
        same = same &&
               pl_graph_values(graph, a->child)[seat] == pl_graph_values(graph, b->child)[seat];
    }
    return same;
}

static void prove_choice(const SearchGraph *graph, GraphNode *node) {
    const GraphEdge *edges = graph->edges + node->first_edge;
    const GraphEdge *best = NULL;
    bool all_proved = true;
    for (const GraphEdge *edge = edges; edge < edges + node->count; edge++) {
        if (!pl_edge_is_proved(edge)) {
            all_proved = false;
        } else if (best == NULL || edge->mean > best->mean ||
                   (edge->mean == best->mean &&
                    graph->nodes[edge->child].plies > graph->nodes[best->child].plies)) {
            best = edge;
        }
    }
    if (best == NULL || (best->mean < 1 && !all_proved)) {
        return;
    }
    /* A mover who gains nothing by choosing which rival wins may choose either: no proof. */
    for (int i = 0; graph->players > 2 && best->mean < 1 && i < node->count; i++) {
        if (edges[i].mean == best->mean && !lead_to_same_values(graph, &edges[i], best)) {
            return;
        }
    }
    set_proof(node, graph->nodes[best->child].proof, graph->nodes[best->child].plies);
}

/* Proves `node` if its proved edges are enough. */
static void prove(SearchGraph *graph, GraphNode *node) {
    if (node->proof != GRAPH_NONE) {
        return;
    }
    if (node->is_chance) {
        prove_chance(graph, node);
    } else {
        prove_choice(graph, node);
    }
}

enum {
    DEFAULT_STEPS = 4000000,
    STEPS_PER_NODE = 4, /* choosing an edge costs more than a random move does */
    LONGEST_PLAY_OUT = 2000
};

static const double DEFAULT_EXPLORATION = 0.6;

bool pl_searcher_init(Searcher *searcher, const ParlorRules *rules, const SearchGuide *guide,
                      const ParlorState *state, uint64_t seed, int scale) {
    searcher->game = rules->game;
    searcher->guide = *guide;
    searcher->guide.exploration = guide->exploration > 0 ? guide->exploration : DEFAULT_EXPLORATION;
    searcher->guide.leaf_visits = guide->leaf_visits > 0 ? guide->leaf_visits : 1;
    searcher->guide.steps = guide->steps > 0 ? guide->steps : DEFAULT_STEPS;
    searcher->start = *state;
    searcher->seed = seed;
    if (!init_graph(&searcher->graph, rules->players, scale)) {
        return false;
    }
    ParlorTurn turn;
    rules->game->turn(state, &turn);
    searcher->root = &searcher->graph.nodes[node_for(&searcher->graph, state, &turn)];
    return true;
}

/* Within 0.06 of the natural logarithm. The last bit of log() differs between systems, while
 * this and sqrt() do not. */
static double rough_log(uint32_t number) {
    static const double log_of_two = 0.6931471805599453;
    const int exponent = number != 0 ? 32 - __builtin_clz(number) : 0;
    const double fraction = number / (double)((uint64_t)1 << exponent);
    return (exponent - 2 + 2 * fraction) * log_of_two;
}

/* Picks by UCB1 (Auer and others, 2002), and among dice the fall seen least. It passes over proved
 * edges, so that every descent works towards a proof. `edge` is NULL if all are proved. */
static DescentStep choose(const Searcher *searcher, GraphNode *node, uint64_t bits) {
    GraphEdge *edges = searcher->graph.edges + node->first_edge;
    const double weight = searcher->guide.exploration * sqrt(rough_log(node->visits + 1));
    DescentStep step = {.node = node};
    double highest = -1;
    /* A random start keeps the order of the moves from favouring any. */
    uint32_t index = (uint32_t)(((bits >> 32) * node->count) >> 32);
    for (int left = node->count; left > 0; left--) {
        GraphEdge *edge = &edges[index];
        index = index + 1 == node->count ? 0 : index + 1;
        if (pl_edge_is_proved(edge)) {
            step.safer = step.safer == NULL || edge->mean > step.safer->mean ? edge : step.safer;
            continue;
        }
        if (edge->visits == 0) {
            return (DescentStep){node, edge, NULL};
        }
        const double score = node->is_chance ? edge->doubt : edge->mean + weight * edge->doubt;
        step.edge = score > highest ? edge : step.edge;
        highest = score > highest ? score : highest;
    }
    if (step.edge != NULL && step.safer != NULL && step.safer->mean <= step.edge->mean) {
        step.safer = NULL;
    }
    return step;
}

/* Values a leaf, and uses up `state` and `turn`. A game that goes on too long counts as a draw. */
static void estimate(Searcher *searcher, ParlorState *state, ParlorTurn *turn, uint64_t seed,
                     double values[]) {
    if (searcher->guide.estimate != NULL && turn->phase != PARLOR_OVER) {
        searcher->steps += (uint64_t)searcher->guide.estimate(state, seed, values);
        return;
    }
    uint64_t made = 0;
    for (; turn->phase != PARLOR_OVER && made < LONGEST_PLAY_OUT; made++) {
        const uint32_t index = pl_random_below(pl_random(seed, made), (uint32_t)turn->count);
        searcher->game->apply(state, turn->moves[index]);
        searcher->game->turn(state, turn);
    }
    searcher->steps += made;
    share_result(turn->winner, searcher->graph.players, values);
}

static void copy_values(const SearchGraph *graph, uint32_t node, double values[]) {
    memcpy(values, pl_graph_values(graph, node), (size_t)graph->players * sizeof values[0]);
}

/* Walks from the root to a leaf and values it. Returns the length of the path. */
static int walk_down(Searcher *searcher, double values[]) {
    SearchGraph *graph = &searcher->graph;
    const uint64_t seed = pl_random(searcher->seed, searcher->descents++);
    ParlorState state = searcher->start;
    ParlorTurn turn;
    GraphNode *node = searcher->root;
    int depth = 0;
    /* A position met twice on one path is a leaf, or the walk would go round for ever. */
    while (depth < DESCENT_MAX_DEPTH && !node->is_on_path) {
        const DescentStep step = choose(searcher, node, pl_random(~seed, (uint64_t)depth));
        GraphEdge *edge = step.edge;
        if (edge == NULL) {
            if (step.safer == NULL || node->is_chance) {
                break;
            }
            copy_values(graph, step.safer->child, values);
            return depth;
        }
        node->is_on_path = true;
        searcher->path[depth++] = step;
        searcher->game->apply(&state, edge->move);
        if (edge->child == GRAPH_NONE) {
            searcher->game->turn(&state, &turn);
            if (turn.phase == PARLOR_OVER || edge->visits >= searcher->guide.leaf_visits) {
                edge->child = node_for(graph, &state, &turn);
            }
            if (edge->child == GRAPH_NONE) {
                estimate(searcher, &state, &turn, seed, values);
                return depth;
            }
        }
        node = &graph->nodes[edge->child];
        if (node->proof != GRAPH_NONE) {
            copy_values(graph, edge->child, values);
            return depth;
        }
    }
    searcher->game->turn(&state, &turn);
    estimate(searcher, &state, &turn, seed, values);
    return depth;
}

/* Turns the result of one unproved fall of the dice into an estimate over all the falls. */
static void mix_in_proved_falls(const SearchGraph *graph, const GraphNode *node, double values[]) {
    const GraphEdge *edges = graph->edges + node->first_edge;
    for (int seat = 0; seat < graph->players; seat++) {
        double sum = 0;
        for (int i = 0; i < node->count; i++) {
            sum += pl_edge_is_proved(&edges[i]) ? pl_graph_values(graph, edges[i].child)[seat]
                                                : values[seat];
        }
        values[seat] = sum / node->count;
    }
}

/* Records `values` on the step's edge, and turns them into what its node is worth. */
static void back_up(SearchGraph *graph, const DescentStep *step, double values[]) {
    GraphNode *node = step->node;
    GraphEdge *edge = step->edge;
    node->is_on_path = false;
    node->visits++;
    edge->visits++;
    if (edge->child != GRAPH_NONE && graph->nodes[edge->child].proof != GRAPH_NONE) {
        edge->mean = pl_graph_values(graph, edge->child)[node->seat];
        edge->doubt = 0;
        prove(graph, node);
    } else {
        edge->mean += (values[node->seat] - edge->mean) / edge->visits;
        edge->doubt = 1 / sqrtf((float)edge->visits);
    }
    if (node->proof != GRAPH_NONE) {
        copy_values(graph, (uint32_t)(node - graph->nodes), values);
    } else if (node->is_chance) {
        mix_in_proved_falls(graph, node, values);
    } else if (step->safer != NULL) {
        copy_values(graph, step->safer->child, values);
    }
}

/* One descent that ends in a play-out. Returns false if there is nothing left to prove. */
static bool descend_to_play_out(Searcher *searcher) {
    SearchGraph *graph = &searcher->graph;
    double values[PARLOR_MAX_SEATS] = {0};
    int depth = walk_down(searcher, values);
    if (depth == 0) {
        return false;
    }
    searcher->steps += (uint64_t)depth * STEPS_PER_NODE;
    while (--depth > 0) {
        back_up(graph, &searcher->path[depth], values);
    }
    double *totals = searcher->totals[searcher->path[0].edge - graph->edges];
    for (int seat = 0; seat < graph->players; seat++) {
        totals[seat] += values[seat];
    }
    back_up(graph, &searcher->path[0], values);
    return true;
}

/* The descent for a game that can value its moves. No random move is played: a new node's edges
 * start from the game's values, and a node is worth mostly its best edge. */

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

static void value_edges(Searcher *searcher, GraphNode *node, const ParlorState *state) {
    float values[PARLOR_MAX_MOVES];
    searcher->guide.value_moves(searcher->guide.context, state, values);
    GraphEdge *edges = searcher->graph.edges + node->first_edge;
    for (int i = 0; i < node->count; i++) {
        edges[i].mean = values[i];
    }
    for (int i = 0; searcher->seed != 0 && i < node->count; i++) {
        const double shake = pl_random_unit(pl_random(node->key + searcher->seed, (uint64_t)i));
        edges[i].mean += SHAKE * (shake - 0.5) * values[i] * (1 - values[i]);
    }
    node->visits = 1;
    node->average = (float)best_mean(&searcher->graph, node);
    searcher->steps += node->count;
}

/* The unproved edge with the best value plus doubt; NULL if all are proved. Doubt grows as a root
 * of the node's visits, which played far better than the logarithm of UCB1. */
static GraphEdge *choose_best_first(const Searcher *searcher, const GraphNode *node) {
    GraphEdge *edges = searcher->graph.edges + node->first_edge;
    const double weight = searcher->guide.exploration * sqrtf(sqrtf((float)node->visits));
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
static int walk_down_best_first(Searcher *searcher) {
    SearchGraph *graph = &searcher->graph;
    ParlorState state = searcher->start;
    GraphNode *node = searcher->root;
    for (int depth = 1; depth <= DESCENT_MAX_DEPTH; depth++) {
        GraphEdge *edge = choose_best_first(searcher, node);
        if (edge == NULL) {
            return 0;
        }
        searcher->path[depth - 1] = (DescentStep){.node = node, .edge = edge};
        searcher->game->apply(&state, edge->move);
        if (edge->child == GRAPH_NONE) {
            ParlorTurn turn;
            searcher->game->turn(&state, &turn);
            edge->child = node_for(graph, &state, &turn);
        }
        if (edge->child == GRAPH_NONE) {
            return 0;
        }
        node = &graph->nodes[edge->child];
        if (node->proof != GRAPH_NONE) {
            return depth;
        }
        if (node->visits == 0) {
            value_edges(searcher, node, &state);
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

/* One best-first descent. Returns false if it found no way down. */
static bool descend_best_first(Searcher *searcher) {
    SearchGraph *graph = &searcher->graph;
    const DescentStep *path = searcher->path;
    int depth = walk_down_best_first(searcher);
    if (depth == 0) {
        return false;
    }
    searcher->descents++;
    searcher->steps += (uint64_t)depth;
    double leaf = worth_of(graph, path[depth - 1].edge->child, 0); /* for seat 0 */
    while (depth-- > 0) {
        GraphNode *node = path[depth].node;
        GraphEdge *edge = path[depth].edge;
        edge->mean = worth_of(graph, edge->child, node->seat);
        edge->visits++;
        edge->doubt = 1 / sqrtf((float)edge->visits + 1);
        if (graph->nodes[edge->child].proof != GRAPH_NONE) {
            edge->doubt = 0;
            prove(graph, node);
            /* A refuted move says nothing against the others. */
            leaf = node->seat == 0 ? best_mean(graph, node) : 1 - best_mean(graph, node);
        }
        node->visits++;
        const double value = node->seat == 0 ? leaf : 1 - leaf;
        node->average += (float)(value - node->average) / (float)node->visits;
    }
    return true;
}

bool pl_descend(Searcher *searcher, ParlorDetail detail) {
    const bool is_best_first = searcher->guide.value_moves != NULL;
    if (is_best_first && searcher->root->visits == 0) {
        value_edges(searcher, searcher->root, &searcher->start);
    }
    const uint64_t effort = searcher->guide.steps;
    const uint64_t until = searcher->steps + (effort < STEPS_PER_POLL ? effort : STEPS_PER_POLL);
    while (searcher->steps < until) {
        const bool moved =
            is_best_first ? descend_best_first(searcher) : descend_to_play_out(searcher);
        if (!moved || (searcher->root->proof != GRAPH_NONE && detail != PARLOR_EVERY_MOVE)) {
            return false;
        }
    }
    return searcher->root->visits < INT32_MAX; /* so that no count overflows */
}
