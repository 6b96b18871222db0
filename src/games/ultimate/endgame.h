/* Proves late positions by alpha-beta search. */
#ifndef PARLOR_GAMES_ULTIMATE_ENDGAME_H
#define PARLOR_GAMES_ULTIMATE_ENDGAME_H

#include "games/ultimate/position.h"

#include <parlor/advisor.h>

/* The empty squares of the boards that are not closed. */
int pl_ultimate_open_squares(const UltimatePosition *position);

/* Searches at most `most_nodes` positions. If that proves the value, it fills `advice` as an
 * advisor does, with the lengths that it has nodes left for; otherwise it sets only the count of
 * nodes. */
ParlorStatus pl_ultimate_prove(const UltimatePosition *position, const ParlorInquiry *inquiry,
                               uint64_t most_nodes, ParlorAdvice *advice, ParlorError *error);

#endif
