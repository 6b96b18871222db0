#include "games/ultimate/network/guide.h"

static void value_moves(const void *network, const ParlorState *state, float values[]) {
    pl_ultimate_value_moves(network, ultimate_of(state), values);
}

SearchGuide pl_ultimate_guide(const Network *network, uint64_t steps) {
    return (SearchGuide){
        .value_moves = value_moves, .context = network, .exploration = 0.11, .steps = steps};
}
