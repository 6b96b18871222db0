/* Examining a bot alone, before it meets any other: its trial games, its policy and its probe. They
 * are cached as one. An arena only learns the policy. */
#ifndef PARLOR_TOURNAMENT_EXAMINATION_H
#define PARLOR_TOURNAMENT_EXAMINATION_H

#include "tournament/state.h"

/* Fills a bot's examination. `from_cache` says whether it came from the cache. */
ParlorStatus pl_examine(const Worker *worker, int bot, bool *from_cache);

void pl_examination_clear(Examination *examination);

#endif
