/* How often a turn starts from each pair of scores, in a game between a bot and the optimum. */
#ifndef PARLOR_GAMES_PIG_EXACT_VISITS_H
#define PARLOR_GAMES_PIG_EXACT_VISITS_H

#include "games/pig/exact/policy.h"

typedef struct Visits {
    double bot;
    double optimum;
} Visits;

/* By [the bot's score * goal + the optimum's], when each side starts half of the games. The caller
 * frees it. Returns NULL when memory runs out. */
Visits *pl_pig_count_visits(const PigModel *model, const PigPolicy *bot, const PigPolicy *optimum);

#endif
