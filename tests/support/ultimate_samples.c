#include "support/ultimate_samples.h"

#include "base/random.h"
#include "games/ultimate/ultimate.h"

ParlorState ultimate_sample(int tiebreak, int open, uint64_t seed, ParlorRules *rules) {
    *rules = parlor_rules(&pl_ultimate);
    rules->options[ULTIMATE_OPTION_TIEBREAK] = tiebreak;
    ParlorState opening;
    parlor_start(rules, NULL, &opening, NULL);
    ParlorState state = opening;
    for (uint64_t n = 0;; n++) {
        ParlorTurn turn;
        pl_ultimate.turn(&state, &turn);
        if (turn.phase == PARLOR_OVER) {
            state = opening;
        } else if (pl_ultimate_open_squares(ultimate_of(&state)) <= open) {
            return state;
        } else {
            const uint32_t index = pl_random_below(pl_random(seed, n), (uint32_t)turn.count);
            pl_ultimate.apply(&state, turn.moves[index]);
        }
    }
}
