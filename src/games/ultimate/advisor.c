/* Tries to prove a late position, and leaves the rest to the tree search. */
#include "base/support.h"
#include "coach/advice.h"
#include "games/ultimate/endgame.h"
#include "games/ultimate/network/network.h"
#include "games/ultimate/ultimate.h"

#include <pthread.h>
#include <stdlib.h>

/* A proof is worth a try with up to so many open squares, and for so many nodes. */
enum { PROOF_SQUARES = 32, PROOF_NODES = 1500000 };
enum { SEARCH_STEPS = 1500000 };

static Network network;
static pthread_once_t network_once = PTHREAD_ONCE_INIT;

static void lay_out_network(void) {
    pl_ultimate_network_init(&network, &pl_ultimate_weights);
}

/* The search's values lie nearer to even than `expert`'s results do. This curve was fitted to 480
 * of its games against itself, and bench_ultimate_estimate checks it on others. */
static double expected_result(double value) {
    static const double values[] = {0.5, 0.55, 0.61, 0.67, 0.74, 0.855, 1};
    static const double results[] = {0.5, 0.545, 0.63, 0.79, 0.885, 0.98, 0.999};
    const double higher = pl_max_real(value, 1 - value);
    int i = 1;
    while (values[i] < higher && values[i] < 1) {
        i++;
    }
    const double along = (higher - values[i - 1]) / (values[i] - values[i - 1]);
    const double result = results[i - 1] + along * (results[i] - results[i - 1]);
    return value < 0.5 ? 1 - result : result;
}

static ParlorStatus search(const ParlorRules *rules, const ParlorState *state,
                           const ParlorInquiry *inquiry, ParlorAdvice *advice, ParlorError *error) {
    pthread_once(&network_once, lay_out_network);
    const SearchGuide guide = pl_ultimate_guide(&network, SEARCH_STEPS);
    const ParlorStatus status = pl_tree_search(rules, &guide, state, inquiry, advice, error);
    for (ParlorMoveAdvice *move = advice->moves; move < advice->moves + advice->count; move++) {
        move->value = move->exact ? move->value : expected_result(move->value);
        if (move->best) {
            advice->values[ultimate_of(state)->mover] = move->value;
            advice->values[!ultimate_of(state)->mover] = 1 - move->value;
        }
    }
    return status;
}

/* Gives a value to each move that a proof of the position has left open. */
static ParlorStatus estimate_the_rest(const ParlorRules *rules, const ParlorState *state,
                                      const ParlorInquiry *inquiry, ParlorAdvice *advice,
                                      ParlorError *error) {
    if (pl_advice_proves_every_move(advice) || inquiry->detail != PARLOR_EVERY_MOVE) {
        return PARLOR_OK;
    }
    ParlorAdvice searched = {.count = advice->count};
    const ParlorStatus status = search(rules, state, inquiry, &searched, error);
    for (int i = 0; i < advice->count; i++) {
        if (!advice->moves[i].exact) {
            advice->moves[i].value = searched.moves[i].value;
            advice->moves[i].exact = searched.moves[i].exact;
        }
    }
    return status;
}

static ParlorStatus advise(void *memory, const ParlorState *state, const ParlorInquiry *inquiry,
                           ParlorAdvice *advice, ParlorError *error) {
    const ParlorRules *rules = memory;
    const UltimatePosition *position = ultimate_of(state);
    if (pl_ultimate_open_squares(position) > PROOF_SQUARES) {
        return search(rules, state, inquiry, advice, error);
    }
    const double start = pl_now();
    uint64_t nodes = PROOF_NODES;
    if (inquiry->seconds > 0 && inquiry->seconds < 1) {
        nodes = (uint64_t)((double)nodes * inquiry->seconds);
    }
    const ParlorStatus status = pl_ultimate_prove(position, inquiry, nodes, advice, error);
    if (status != PARLOR_OK) {
        return status;
    }
    ParlorInquiry rest = *inquiry;
    if (inquiry->seconds > 0) {
        const double left = inquiry->seconds - (pl_now() - start);
        rest.seconds = left > 0 ? left : 1e-9; /* zero would ask for the fixed effort */
    }
    return advice->exact ? estimate_the_rest(rules, state, &rest, advice, error)
                         : search(rules, state, &rest, advice, error);
}

const ParlorAdvisorMethod pl_ultimate_advisor = {
    .open = pl_copy_rules, .advise = advise, .close = free};
