#include "games/four/solver/estimate.h"

#include "base/random.h"
#include "games/four/four.h"
#include "search/tree_search.h"

enum { STEPS = 4500000 };

static FourCells random_cell(FourCells cells, uint64_t bits) {
    int count = 0;
    FourCells each[FOUR_MAX_WIDTH] = {0};
    for (; cells != 0; cells &= cells - 1) {
        each[count++] = four_lowest(cells);
    }
    return each[((bits >> 32) * (uint64_t)count) >> 32];
}

/* Random moves that neither lose at once nor, if it can be helped, waste a threat. So a play-out
 * ends as real games do, when someone runs out of safe moves. */
static int play_out(const ParlorState *state, uint64_t seed, double values[]) {
    const FourPosition *position = four_of(state);
    FourCells discs[2] = {position->discs[0], position->discs[1]};
    FourCells empty = four_empty(position);
    FourCells threats[2] = {four_threats(discs[0], empty), four_threats(discs[1], empty)};
    int mover = position->mover;
    int winner = (threats[mover] & four_landings(empty)) != 0 ? mover : PARLOR_NOBODY;
    int made = 0;
    for (; winner == PARLOR_NOBODY && empty != 0; mover ^= 1, made++) {
        const FourCells safe = four_safe_landings(empty, threats[!mover] & empty);
        const FourCells thrifty = safe & ~(threats[mover] >> FOUR_UP);
        const FourCells disc =
            random_cell(thrifty != 0 ? thrifty : safe, pl_random(seed, (uint64_t)made));
        winner = safe == 0 ? !mover : PARLOR_NOBODY;
        discs[mover] |= disc;
        empty ^= disc;
        threats[mover] = four_threats(discs[mover], empty);
    }
    values[0] = winner == PARLOR_NOBODY ? 0.5 : winner == 0;
    values[1] = 1 - values[0];
    return made;
}

ParlorStatus pl_four_estimate(const ParlorState *state, double share, const ParlorWatch *watch,
                              ParlorAdvice *advice, ParlorError *error) {
    const ParlorRules rules = {.game = &pl_four, .players = 2};
    const SearchGuide guide = {.estimate = play_out,
                               .exploration = 0.5,
                               .leaf_visits = 2,
                               .steps = 1 + (uint64_t)(share * STEPS)};
    const ParlorInquiry inquiry = {.detail = PARLOR_EVERY_MOVE, .watch = watch};
    return pl_tree_search(&rules, &guide, state, &inquiry, advice, error);
}
