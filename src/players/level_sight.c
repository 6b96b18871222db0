#include "players/level_sight.h"

/* One seat, or all the others together. */
typedef struct SightSide {
    const ParlorGame *game;
    int seat;
    bool is_the_others;
} SightSide;

static bool includes(const SightSide *side, int seat) {
    return seat != PARLOR_NOBODY && (seat == side->seat) != side->is_the_others;
}

/* NOLINTNEXTLINE(misc-no-recursion): at most SIGHT_MAX_PLIES deep. */
static bool can_force_win(const SightSide *side, const ParlorState *state, int plies) {
    ParlorTurn turn;
    side->game->turn(state, &turn);
    if (turn.phase != PARLOR_CHOICE || plies == 0) {
        return includes(side, turn.winner);
    }
    const bool chooses = includes(side, turn.seat);
    for (int i = 0; i < turn.count; i++) {
        ParlorState next = *state;
        side->game->apply(&next, turn.moves[i]);
        if (can_force_win(side, &next, plies - 1) == chooses) {
            return chooses;
        }
    }
    return !chooses;
}

Prospect pl_sight_prospect(const ParlorGame *game, const ParlorState *state, int mover,
                           ParlorMove move, int plies) {
    ParlorState next = *state;
    game->apply(&next, move);
    if (can_force_win(&(SightSide){game, mover, false}, &next, plies - 1)) {
        return PROSPECT_WINS;
    }
    return can_force_win(&(SightSide){game, mover, true}, &next, plies - 1) ? PROSPECT_LOSES
                                                                            : PROSPECT_OPEN;
}
