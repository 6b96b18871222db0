/* The work that a tournament's threads do: examining each bot, and then settling its pairings. */
#ifndef PARLOR_TOURNAMENT_WORK_H
#define PARLOR_TOURNAMENT_WORK_H

#include "tournament/state.h"

/* Fills a bot's examination. `from_cache` says whether it came from the cache. */
ParlorStatus pl_examine(const Worker *worker, int bot, bool *from_cache);

void pl_examination_clear(Examination *examination);

/* Whether a pairing must be played: nobody in it is broken, and it cannot be computed. Its bots
 * must have been examined. */
bool pl_pairing_needs_games(const Tournament *tournament, size_t index);

/* The seconds that a bot's trials say it will add to a played pairing. */
double pl_expected_seconds(const Tournament *tournament, int bot);
/* The same for all the bots of a pairing. */
double pl_pairing_expected_seconds(const Tournament *tournament, size_t index);

/* Reads a bot's exact results from the cache. */
void pl_pairings_load_exact(Tournament *tournament, int bot);
/* Settles its exact pairings with the bots that have been examined. */
ParlorStatus pl_pairings_compute(const Worker *worker, int bot);

/* Whether the cache had a pairing that needs games. It is then settled. */
bool pl_pairing_load(Tournament *tournament, size_t index);

/* The deals of a pairing from `first` up to `end`. */
typedef struct DealRange {
    size_t pairing;
    uint32_t first;
    uint32_t end;
} DealRange;

/* Plays them with new players, and adds them to the results. */
ParlorStatus pl_pairing_play(const Worker *worker, DealRange range);

/* An outside bot may remember earlier games, so one process must play them all, in order. */
bool pl_pairing_has_outside_bot(const Tournament *tournament, size_t index);

#endif
