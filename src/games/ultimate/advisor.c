/* Tries to prove a late position, and leaves the rest to the tree search. */
#include "games/ultimate/endgame.h"
#include "games/ultimate/play_out.h"
#include "games/ultimate/ultimate.h"
#include "search/tree_search.h"

#include <parlor/internal/support.h>

/* A proof is worth a try with up to so many open squares, and for so many nodes. */
enum { PROOF_SQUARES = 32, PROOF_NODES = 1500000 };

static int estimate(const ParlorState *state, uint64_t seed, double values[]) {
    int moves = 0;
    const int winner = pl_ultimate_play_out(ultimate_of(state), seed, &moves);
    values[0] = winner == PARLOR_NOBODY ? 0.5 : winner == 0;
    values[1] = 1 - values[0];
    return moves;
}

static const SearchGuide guide = {
    .estimate = estimate, .exploration = 0.6, .leaf_visits = 4, .steps = 14000000};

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
    const ParlorRules rules = {.game = &pl_ultimate, .players = 2};
    return pl_tree_search(&rules, &guide, state, &rest, advice, error);
}

const ParlorAdvisorMethod pl_ultimate_advisor = {.advise = advise};
