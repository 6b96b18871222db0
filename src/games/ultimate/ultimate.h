/* Ultimate tic-tac-toe, and the parts that rules.c gathers into it. */
#ifndef PARLOR_GAMES_ULTIMATE_ULTIMATE_H
#define PARLOR_GAMES_ULTIMATE_ULTIMATE_H

#include "games/ultimate/position.h"

extern const ParlorGame pl_ultimate;

/* These are members of pl_ultimate. */
void pl_ultimate_intuition(const ParlorState *state, const ParlorTurn *turn, int level,
                           double appeal[]);
extern const ParlorAdvisorMethod pl_ultimate_advisor;

#endif
