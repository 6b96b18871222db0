/* Asks a bot what it would do in many positions, with no game in progress. */
#ifndef PARLOR_ARENA_QUERY_H
#define PARLOR_ARENA_QUERY_H

#include <parlor/player.h>

/* The most positions in one call. */
enum { QUERY_BATCH = 512 };

typedef struct BotQuery {
    const ParlorGame *game;
    ParlorPlayer *bot;
    const ParlorWatch *watch;
    ParlorError *error;
    size_t asked; /* positions so far */
} BotQuery;

/* Whether asking many positions in one call is much quicker than asking them singly. */
bool pl_query_prefers_batches(const BotQuery *query);

/* Writes the chance of each move in each state, one state after another. Every state must offer
 * a choice. An outside bot is asked some of them twice, and fails if it changes its mind. */
ParlorStatus pl_query_ask(BotQuery *query, const ParlorState states[], size_t count,
                          double chances[]);

#endif
