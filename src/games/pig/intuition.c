/* When a person feels like holding. The weaker levels hold too early while all is well, and get
 * greedy once they fall behind. */
#include "games/pig/pig.h"

#include <parlor/internal/support.h>

static const struct {
    double content; /* the turn total at which it holds half of the time, when not behind */
    double greed;   /* how much that rises for each point that it is behind */
    double doubt;   /* the range of totals over which it cannot make up its mind */
    int dash;       /* it does not stop when this few points more would win */
} tempers[] = {
    [LEVEL_BEGINNER] = {5, 0.05, 8, 0},
    [LEVEL_EASY] = {8, 0.1, 8, 2},
    [LEVEL_MEDIUM] = {11, 0.15, 8, 4},
    [LEVEL_HARD] = {16, 0.22, 8, 6},
};

static void weigh(const ParlorState *state, const ParlorTurn *turn, Level level, double appeal[]) {
    const Pig *pig = pig_of(state);
    const int own = pig->scores[turn->seat];
    int behind = 0;
    for (int seat = 0; seat < pig->players; seat++) {
        behind = pl_max(behind, pig->scores[seat] - own);
    }
    const double enough = tempers[level].content + tempers[level].greed * behind;
    const double urge = 0.5 + (pig->turn_total - enough) / tempers[level].doubt;
    const bool dashes = pig->goal - own - pig->turn_total <= tempers[level].dash;
    appeal[PIG_HOLD_INDEX] = dashes || urge < 0 ? 0 : urge > 1 ? 1 : urge;
    appeal[PIG_ROLL_INDEX] = 1 - appeal[PIG_HOLD_INDEX];
}

const Intuition pl_pig_intuition = {weigh};
