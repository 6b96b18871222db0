/* The work that a contest has finished, kept in one file that only grows while it runs. An entry
 * that a kill or a full disk cut short is dropped, and costs nothing but its own work. */
#ifndef PARLOR_GRADING_RESULTS_CACHE_H
#define PARLOR_GRADING_RESULTS_CACHE_H

#include "tournament/contest.h"

typedef struct ResultsCache ResultsCache;

/* Creates the file if need be, and empties one from another version of Parlor. The caller must
 * see to it that no other process has it open. */
ResultsCache *results_cache_open(const char *path, ParlorError *error);

/* What the contest reads and writes through. It lasts as long as `cache`. */
const ContestCache *results_cache_interface(ResultsCache *cache);

/* Rewrites the file without the entries that have not been used since it was opened, if they take
 * over `allowance` bytes and over half of it. After this the cache may only be closed. */
void results_cache_prune(ResultsCache *cache, uint64_t allowance);

void results_cache_close(ResultsCache *cache);

#endif
