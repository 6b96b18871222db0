/* Tries to prove a late position, and leaves the rest to the tree search. */
#include "games/ultimate/endgame.h"
#include "games/ultimate/network/guide.h"
#include "games/ultimate/ultimate.h"

#include <parlor/internal/support.h>

#include <pthread.h>

/* A proof is worth a try with up to so many open squares, and for so many nodes. */
enum { PROOF_SQUARES = 32, PROOF_NODES = 1500000 };
enum { SEARCH_STEPS = 1500000 };

static Network network;
static pthread_once_t network_once = PTHREAD_ONCE_INIT;

static void lay_out_network(void) {
    pl_ultimate_network_init(&network, &pl_ultimate_weights);
}

static ParlorStatus advise(void *memory, const ParlorState *state, const ParlorInquiry *inquiry,
                           ParlorAdvice *advice, ParlorError *error) {
    (void)memory;
    const UltimatePosition *position = ultimate_of(state);
    const int open = pl_ultimate_open_squares(position);
    ParlorInquiry rest = *inquiry;
    if (open <= PROOF_SQUARES) {
        const double start = pl_now();
        uint64_t nodes = PROOF_NODES;
        if (inquiry->seconds > 0 && inquiry->seconds < 1) {
            nodes = (uint64_t)((double)nodes * inquiry->seconds);
        }
        const ParlorStatus status = pl_ultimate_prove(position, inquiry, nodes, advice, error);
        if (status != PARLOR_OK || advice->exact) {
            return status;
        }
        if (inquiry->seconds > 0) {
            const double left = inquiry->seconds - (pl_now() - start);
            rest.seconds = left > 0 ? left : 1e-9; /* zero would ask for the fixed effort */
        }
    }
    pthread_once(&network_once, lay_out_network);
    const SearchGuide guide = pl_ultimate_guide(&network, SEARCH_STEPS);
    const ParlorRules rules = {.game = &pl_ultimate, .players = 2};
    return pl_tree_search(&rules, &guide, state, &rest, advice, error);
}

const ParlorAdvisorMethod pl_ultimate_advisor = {.advise = advise};
