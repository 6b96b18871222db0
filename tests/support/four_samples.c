#include "support/four_samples.h"

#include "base/random.h"
#include "games/four/four.h"

FourPosition four_sample(int width, int height, int discs, uint64_t seed) {
    const FourPosition start = {.width = (uint8_t)width, .height = (uint8_t)height};
    FourPosition position = start;
    const uint64_t stream = pl_random(seed, (uint64_t)discs);
    for (uint64_t draw = 0; four_count(position.discs[0] | position.discs[1]) < discs; draw++) {
        const FourCells empty = four_empty(&position);
        const FourCells safe =
            four_safe_landings(empty, four_threats(position.discs[!position.mover], empty));
        const int column = (int)pl_random_below(pl_random(stream, draw), (uint32_t)width);
        if (safe == 0) {
            position = start;
        } else if ((safe & four_column(column)) != 0) {
            four_drop(&position, column);
        }
    }
    return position;
}

ParlorState four_state(const FourPosition *position) {
    ParlorState state = {0};
    FourPosition *copy = four_to_change(&state);
    /* Member by member, so that the padding stays zero. */
    copy->discs[0] = position->discs[0];
    copy->discs[1] = position->discs[1];
    copy->width = position->width;
    copy->height = position->height;
    copy->mover = position->mover;
    return state;
}

ParlorRules four_rules(const FourPosition *position) {
    return (ParlorRules){
        .game = &pl_four, .players = 2, .options = {position->width, position->height}};
}
