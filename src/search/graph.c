/* Adds nodes to the graph, and proves them from their edges. */
#include "search/graph.h"

#include "base/random.h"

#include <stdlib.h>
#include <string.h>

enum { NODES = 1 << 18, EDGES_PER_NODE = 5, FIRST_BUCKETS = 256 };

/* The proofs of a draw and of each seat's win are shared. Only dice make others. */
enum { PROOF_DRAW = 1, PROOF_FIRST_WIN };

void pl_share_result(int winner, int players, double values[]) {
    for (int seat = 0; seat < players; seat++) {
        values[seat] = winner == PARLOR_NOBODY ? 1.0 / players : seat == winner;
    }
}

static double *proof_at(const SearchGraph *graph, uint32_t proof) {
    return graph->proofs + (size_t)proof * (size_t)graph->players;
}

bool pl_graph_init(SearchGraph *graph, int players, int scale) {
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
        pl_share_result(winner, players, proof_at(graph, graph->proof_count++));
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

uint32_t pl_graph_node(SearchGraph *graph, const ParlorState *state, const ParlorTurn *turn) {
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

void pl_graph_prove(SearchGraph *graph, GraphNode *node) {
    if (node->proof != GRAPH_NONE) {
        return;
    }
    if (node->is_chance) {
        prove_chance(graph, node);
    } else {
        prove_choice(graph, node);
    }
}
