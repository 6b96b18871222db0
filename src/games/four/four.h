/* Four in a Row, as the catalogue and the position editor see it. */
#ifndef PARLOR_GAMES_FOUR_FOUR_H
#define PARLOR_GAMES_FOUR_FOUR_H

#include "games/four/position.h"

enum { FOUR_MIN_SIDE = 4, FOUR_USUAL_WIDTH = 7, FOUR_USUAL_HEIGHT = 6 };

extern const ParlorGame pl_four;

/* The seat whose disc is on `cell`, or PARLOR_NOBODY. */
static inline int four_owner(const FourPosition *position, FourCells cell) {
    if ((position->discs[0] & cell) != 0) {
        return 0;
    }
    return (position->discs[1] & cell) != 0 ? 1 : PARLOR_NOBODY;
}

/* How many discs a column holds, which is also the row where the next one lands. */
static inline int four_column_height(const FourPosition *position, int column) {
    return four_count((position->discs[0] | position->discs[1]) & four_column(column));
}

/* For setting up a position: these leave the mover as it is. */
bool pl_four_add_disc(FourPosition *position, int column, int seat, ParlorError *error);
void pl_four_remove_top_disc(FourPosition *position, int column);

/* These are members of pl_four. */
void pl_four_intuition(const ParlorState *state, const ParlorTurn *turn, int level,
                       double appeal[]);
extern const ParlorAdvisorMethod pl_four_advisor;
ParlorMove pl_four_natural_move(const ParlorState *state, uint64_t style, uint64_t random);

#endif
