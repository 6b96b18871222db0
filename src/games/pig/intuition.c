/* When a person feels like holding. The weaker levels hold too early while all is well, and get
 * greedy once they fall behind. */
#include "base/support.h"
#include "games/pig/pig.h"

static const struct {
    double nerve;  /* how far towards the break-even total it goes, when not behind */
    double greed;  /* how much later it holds for each point that it is behind */
    double spread; /* the range of totals over which it cannot make up its mind */
    int dash;      /* it does not stop when this few points more would win */
} tempers[] = {
    [LEVEL_BEGINNER] = {0.35, 0.05, 8, 0},
    [LEVEL_EASY] = {0.55, 0.1, 8, 2},
    [LEVEL_MEDIUM] = {0.7, 0.15, 8, 4},
    [LEVEL_HARD] = {0.95, 0.25, 8, 6},
};

void pl_pig_weigh_by_feel(const Pig *pig, double timid, double break_even, Level level,
                          double appeal[]) {
    const int own = pig->scores[pig->mover];
    int behind = 0;
    for (int seat = 0; seat < pig->players; seat++) {
        behind = pl_max(behind, pig->scores[seat] - own);
    }
    const double enough =
        timid + tempers[level].nerve * (break_even - timid) + tempers[level].greed * behind;
    const double urge = 0.5 + (pig->turn_total - enough) / tempers[level].spread;
    const bool dashes = pig->goal - own - pig->turn_total <= tempers[level].dash;
    appeal[PIG_HOLD_INDEX] = dashes || urge < 0 ? 0 : urge > 1 ? 1 : urge;
    appeal[PIG_ROLL_INDEX] = 1 - appeal[PIG_HOLD_INDEX];
}

static void weigh(const ParlorState *state, const ParlorTurn *turn, Level level, double appeal[]) {
    (void)turn;
    const Pig *pig = pig_of(state);
    const int safe_faces = PIG_FACES * (PIG_FACES + 1) / 2 - pig->bust;
    pl_pig_weigh_by_feel(pig, 0, safe_faces, level, appeal);
}

const Intuition pl_pig_intuition = {weigh};
