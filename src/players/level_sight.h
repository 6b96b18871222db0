/* Looking a few moves ahead in any game, from its rules alone. */
#ifndef PARLOR_PLAYERS_LEVEL_SIGHT_H
#define PARLOR_PLAYERS_LEVEL_SIGHT_H

#include <parlor/game.h>

enum { SIGHT_MAX_PLIES = 4 };

/* From worst to best. Nothing is seen beyond a roll of the dice. */
typedef enum Prospect { PROSPECT_LOSES, PROSPECT_OPEN, PROSPECT_WINS } Prospect;

/* What is certain for the mover within `plies` moves by all players, counting `move`. */
Prospect pl_sight_prospect(const ParlorGame *game, const ParlorState *state, int mover,
                           ParlorMove move, int plies);

#endif
