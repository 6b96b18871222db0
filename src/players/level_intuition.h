/* The intuition of the levels in a game that has none of its own. */
#ifndef PARLOR_PLAYERS_LEVEL_INTUITION_H
#define PARLOR_PLAYERS_LEVEL_INTUITION_H

#include "players/level.h"

/* Writes each move's appeal. Only LEVEL_HARD uses `advisor`; the others imagine random games. */
ParlorStatus pl_default_intuition(const ParlorGame *game, ParlorAdvisor *advisor, Level level,
                                  const ParlorQuestion *question, double appeal[]);

#endif
