/* Exact match-ups and probes over a whole game tree. A policy is a chance for each edge. */
#include "base/support.h"
#include "exact/exact.h"
#include "exact/tree.h"
#include "exact/tree_causes.h"
#include "players/entrant.h"

#include <stdlib.h>

static void *open_tree(const ParlorRules *rules, ParlorError *error) {
    return pl_tree_new(rules, error);
}

static void close_tree(void *model) {
    pl_tree_free(model);
}

static bool offers_choice(const Node *node) {
    return node->phase == PARLOR_CHOICE && node->count > 1;
}

typedef struct Questions {
    ParlorState states[QUERY_BATCH];
    const Node *nodes[QUERY_BATCH];
    size_t count;
    double chances[QUERY_BATCH * PARLOR_MAX_MOVES];
} Questions;

static ParlorStatus ask(BotQuery *bot, Questions *questions, double policy[]) {
    const ParlorStatus status =
        pl_query_ask(bot, questions->states, questions->count, questions->chances);
    const double *chance = questions->chances;
    for (size_t i = 0; i < questions->count && status == PARLOR_OK; i++) {
        for (int move = 0; move < questions->nodes[i]->count; move++) {
            policy[questions->nodes[i]->first_edge + move] = *chance++;
        }
    }
    questions->count = 0;
    return status;
}

static ParlorStatus ask_all(const Tree *tree, BotQuery *bot, Questions *questions,
                            double policy[]) {
    ParlorStatus status = PARLOR_OK;
    questions->count = 0;
    for (int i = tree->node_count - 1; i >= 0 && status == PARLOR_OK; i--) {
        const Node *node = &tree->nodes[i];
        for (int move = 0; move < node->count; move++) {
            policy[node->first_edge + move] = 1.0 / node->count; /* for dice and forced moves */
        }
        if (offers_choice(node)) {
            questions->nodes[questions->count] = node;
            questions->states[questions->count++] = tree->states[i];
        }
        if (questions->count == QUERY_BATCH || i == 0) {
            bot->progress = 1 - (double)i / tree->node_count;
            status = ask(bot, questions, policy);
        }
    }
    return status;
}

static ParlorStatus learn(const void *model, BotQuery *bot, void **learnt) {
    const Tree *tree = model;
    double *policy = calloc((size_t)tree->edge_count + 1, sizeof *policy);
    Questions *questions = malloc(sizeof *questions);
    ParlorStatus status = PARLOR_FAILED;
    if (policy == NULL || questions == NULL) {
        pl_no_memory(bot->error);
    } else {
        status = ask_all(tree, bot, questions, policy);
    }
    free(questions);
    if (status == PARLOR_OK) {
        *learnt = policy;
    } else {
        free(policy);
    }
    return status;
}

static int opening_seat(const Tree *tree) {
    return tree->nodes[tree->node_count - 1].seat;
}

/* The value of the game to `first`, who opens against `second`. `values` is scratch. */
static double first_value(const Tree *tree, const double first[], const double second[],
                          double values[]) {
    for (int i = 0; i < tree->node_count; i++) {
        const Node *node = &tree->nodes[i];
        const double *policy = node->seat == opening_seat(tree) ? first : second;
        values[i] = 0;
        if (node->phase == PARLOR_OVER) {
            values[i] = node->winner == PARLOR_NOBODY ? 0.5 : node->winner == opening_seat(tree);
        }
        for (int edge = node->first_edge; edge < node->first_edge + node->count; edge++) {
            values[i] += policy[edge] * values[tree->edges[edge].to];
        }
    }
    return values[tree->node_count - 1];
}

static bool play(const void *model, const void *a, const void *b, MatchUp *match_up) {
    const Tree *tree = model;
    double *values = calloc((size_t)tree->node_count, sizeof *values);
    if (values == NULL) {
        return false;
    }
    match_up->a_first = first_value(tree, a, b, values);
    match_up->a_second = 1 - first_value(tree, b, a, values);
    match_up->sweeps = 2;
    free(values);
    return true;
}

/* The share of their choices that two policies have in common, over every position. */
static double overlap(const Tree *tree, const double a[], const double b[]) {
    double sum = 0;
    int choices = 0;
    for (const Node *node = tree->nodes; node < tree->nodes + tree->node_count; node++) {
        if (offers_choice(node)) {
            choices++;
            for (int edge = node->first_edge; edge < node->first_edge + node->count; edge++) {
                sum += a[edge] < b[edge] ? a[edge] : b[edge];
            }
        }
    }
    return sum < choices ? sum / choices : 1;
}

typedef struct Route {
    int length; /* in moves to a lost game; past PROBE_MAX_LINE if there is no way */
    int edge;
} Route;

/* The shortest game that a bot in `seat` can lose. `routes` is scratch. */
static LosingLine find_loss(const Tree *tree, const double policy[], int seat, Route routes[]) {
    for (int i = 0; i < tree->node_count; i++) {
        const Node *node = &tree->nodes[i];
        const bool lost = node->winner != PARLOR_NOBODY && node->winner != seat;
        routes[i] = (Route){lost ? 0 : PROBE_MAX_LINE + 1, 0};
        for (int edge = node->first_edge; edge < node->first_edge + node->count; edge++) {
            const int length = routes[tree->edges[edge].to].length + 1;
            if ((node->seat != seat || policy[edge] > 0) && length < routes[i].length) {
                routes[i] = (Route){length, edge};
            }
        }
    }
    LosingLine line = {0};
    for (Route at = routes[tree->node_count - 1]; at.length > 0 && at.length <= PROBE_MAX_LINE;
         at = routes[tree->edges[at.edge].to]) {
        line.moves[line.count++] = tree->edges[at.edge].move;
    }
    return line;
}

static bool find_causes(const Tree *tree, const ParlorGame *game, const double policy[],
                        const double optimal[], Probe *probe) {
    double *values = calloc((size_t)tree->node_count, sizeof *values);
    if (values == NULL) {
        return false;
    }
    first_value(tree, optimal, optimal, values);
    const bool found = pl_tree_causes(tree, game, policy, optimal, values, probe);
    free(values);
    return found;
}

static ParlorStatus explain(const void *model, const void *policy, const void *optimal,
                            const ParlorPlayerSetup *setup, Probe *probe, const ParlorWatch *watch,
                            ParlorError *error) {
    const Tree *tree = model;
    const ParlorStrategy *known = NULL;
    for (int i = 0; (known = pl_probe_candidate(&setup->rules, i)) != NULL; i++) {
        void *other = NULL;
        const ParlorStatus status =
            known == &pl_expert
                ? PARLOR_OK
                : pl_policy_learn(&pl_tree_method, tree, known->name, setup, &other, watch, error);
        if (status != PARLOR_OK) {
            return status;
        }
        pl_probe_offer(probe, known->name, overlap(tree, policy, other != NULL ? other : optimal));
        free(other);
    }
    Route *routes = calloc((size_t)tree->node_count, sizeof *routes);
    if (routes == NULL || !find_causes(tree, setup->rules.game, policy, optimal, probe)) {
        free(routes);
        pl_no_memory(error);
        return PARLOR_FAILED;
    }
    probe->has_lines = true;
    probe->lines[0] = find_loss(tree, policy, opening_seat(tree), routes);
    probe->lines[1] = find_loss(tree, policy, 1 - opening_seat(tree), routes);
    free(routes);
    return PARLOR_OK;
}

static int choose(const void *model, const void *policy, const ParlorState *state) {
    const Node *node = pl_tree_find(model, state);
    const double *chances = (const double *)policy + node->first_edge;
    int move = 0;
    while (move < node->count - 1 && chances[move] == 0) {
        move++;
    }
    return move;
}

static void pack(const void *model, const void *policy, Packer *out) {
    const Tree *tree = model;
    for (int edge = 0; edge < tree->edge_count; edge++) {
        pl_pack_real(out, ((const double *)policy)[edge]);
    }
}

static void *unpack(const void *model, Unpacker *in) {
    const Tree *tree = model;
    double *policy = calloc((size_t)tree->edge_count + 1, sizeof *policy);
    for (int edge = 0; policy != NULL && edge < tree->edge_count; edge++) {
        policy[edge] = pl_unpack_real(in, 1);
    }
    if (in->damaged) {
        free(policy);
        return NULL;
    }
    return policy;
}

const ExactMethod pl_tree_method = {
    .open = open_tree,
    .close = close_tree,
    .learn = learn,
    .forget = free,
    .play = play,
    .explain = explain,
    .choose = choose,
    .pack = pack,
    .unpack = unpack,
};
