/* Asks a bot what it would do in many positions, with no game in progress. */
#ifndef PARLOR_EXACT_QUERY_H
#define PARLOR_EXACT_QUERY_H

#include <parlor/player.h>

/* The most positions in one call. */
enum { QUERY_BATCH = 512 };

typedef struct BotQuery {
    const ParlorGame *game;
    ParlorPlayer *bot;
    const ParlorWatch *watch;
    ParlorError *error;
    size_t asked;    /* positions so far */
    double progress; /* the caller sets it, and the watch is told it */

    /* The rest is kept only for an outside bot. */
    uint64_t answers_hash; /* of all its answers, in order */
    bool differed;         /* it gave `answers` to `position`, which are not the same */
    ParlorMove answers[2];
    bool faulted; /* it failed to answer `position` */
    ParlorState position;
} BotQuery;

/* Whether it is an outside bot. One is much quicker to ask in batches, and may keep state. */
bool pl_query_is_outside(const BotQuery *query);

/* Gets a move for each state from an outside bot. */
ParlorStatus pl_query_moves(BotQuery *query, const ParlorState states[], size_t count,
                            ParlorMove moves[]);
/* Fails, and notes why in `query`, unless two answers to one position are the same. */
ParlorStatus pl_query_compare(BotQuery *query, const ParlorState *state, ParlorMove first,
                              ParlorMove second);

/* Writes the chance of each move in each state, one state after another. Every state must offer
 * a choice. An outside bot is asked some of them twice, and must answer alike. */
ParlorStatus pl_query_ask(BotQuery *query, const ParlorState states[], size_t count,
                          double chances[]);

#endif
