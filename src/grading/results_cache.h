/* The work that a contest has finished, kept in an SQLite database for the next run. Each entry is
 * committed at once, so a kill or a full disk costs only the work that was not finished. */
#ifndef PARLOR_GRADING_RESULTS_CACHE_H
#define PARLOR_GRADING_RESULTS_CACHE_H

#include "tournament/tournament.h"

typedef struct ResultsCache ResultsCache;

/* Creates the database if need be. One that is damaged, or from another version of Parlor, is begun
 * again. The caller must see to it that no other process has it open. */
ResultsCache *results_cache_open(const char *path, ParlorError *error);

/* What the contest reads and writes through. It lasts as long as `cache`. */
const TournamentCache *results_cache_interface(ResultsCache *cache);

/* Removes the entries that have not been used since it was opened, if they take over `allowance`
 * bytes and over half of it. No other thread may be using the cache. */
void results_cache_prune(ResultsCache *cache, int64_t allowance);

void results_cache_close(ResultsCache *cache);

#endif
