/* Plays games against itself, and notes what each position turned out to be worth. */
#include "base/random.h"
#include "games/ultimate/network/network.h"
#include "games/ultimate/ultimate.h"
#include "training.h"

#include <stdlib.h>

enum { MOST_RANDOM_OPENING_MOVES = 8 };

static const double SLIP_CHANCE = 0.05;    /* of any move at all, as searches meet odd positions */
static const double WHIM = 0.04;           /* a move this much worse than the best may be played */
static const float HINDSIGHT_SHARE = 0.6F; /* of a value that comes from the rest of the game */

static int pick_move(const ParlorAdvice *advice, uint64_t seed) {
    if (pl_random_unit(pl_random(seed, ULTIMATE_SQUARES)) < SLIP_CHANCE) {
        return (int)pl_random_below(seed, (uint32_t)advice->count);
    }
    int picked = 0;
    double highest = -1;
    for (int i = 0; i < advice->count; i++) {
        const double score =
            advice->moves[i].value + WHIM * pl_random_unit(pl_random(seed, (uint64_t)i));
        picked = score > highest ? i : picked;
        highest = score > highest ? score : highest;
    }
    return picked;
}

int play_for_lessons(const Network *network, uint64_t seed, uint64_t steps,
                     Lesson lessons[ULTIMATE_SQUARES]) {
    const ParlorRules rules = {.game = &pl_ultimate, .players = 2};
    const SearchGuide guide = pl_ultimate_guide(network, steps);
    ParlorState state = {0};
    *ultimate_to_change(&state) = (UltimatePosition){.target = ANY_BOARD, .tiebreak = seed & 1};
    const int opening = (int)pl_random_below(seed, MOST_RANDOM_OPENING_MOVES + 1);
    float played[ULTIMATE_SQUARES]; /* what the search thought of the move that was made */
    int count = 0;
    ParlorTurn turn;
    for (pl_ultimate.turn(&state, &turn); turn.count > 0; pl_ultimate.turn(&state, &turn)) {
        ParlorAdvice advice = {.count = turn.count};
        if (pl_tree_search(&rules, &guide, &state, &(ParlorInquiry){0}, &advice, NULL) !=
            PARLOR_OK) {
            abort();
        }
        const uint64_t bits = pl_random(seed, (uint64_t)count);
        const int move = count < opening ? (int)pl_random_below(bits, (uint32_t)turn.count)
                                         : pick_move(&advice, bits);
        lessons[count] = (Lesson){*ultimate_of(&state), (float)advice.values[turn.seat]};
        played[count++] = advice.exact ? -1 : (float)advice.moves[move].value;
        pl_ultimate.apply(&state, turn.moves[move]);
    }
    /* Where the move was about the best, what came of it corrects the search. */
    for (int i = count - 2; i >= 0; i--) {
        if (played[i] >= lessons[i].value - WHIM) {
            const float value =
                lessons[i].value + HINDSIGHT_SHARE * (1 - lessons[i + 1].value - played[i]);
            lessons[i].value = value < 0 ? 0 : value > 1 ? 1 : value;
        }
    }
    return count;
}
