/* A contest's results as web pages that need nothing from outside: see docs/site.md. */
#ifndef UI_SITE_SITE_H
#define UI_SITE_SITE_H

#include "text/game_view.h"
#include "tournament/contest.h"

/* What the contest itself does not know about an entry. Any member may be NULL. */
typedef struct SiteEntry {
    const char *language;
    const char *build_log;
    const char *resubmitted_as; /* the name of what looks like a later version */
} SiteEntry;

/* A file that was not taken for a submission. */
typedef struct SiteSkip {
    const char *name;
    const char *reason;
} SiteSkip;

typedef struct SiteSource {
    Contest *contest; /* it has stopped, but need not be complete */
    const ContestResults *results;
    const GameView *view;
    const SiteEntry *entries; /* one for each entry of the plan, or NULL */
    const SiteSkip *skipped;
    int skipped_count;
    bool anonymous; /* write anonymous/ too; once it exists, it is kept up to date anyway */
} SiteSource;

/* Writes these into `folder`, and removes the pages of entries that have gone:
 *
 *     index.html, pages/    the standings, and a page for each entry but the yardsticks
 *     anonymous/            the same under pseudonyms, with no log
 *     anonymous-key.csv     who is who
 *     .parlor-pseudonyms    keeps the pseudonyms for the next run
 */
bool site_write(const SiteSource *source, const char *folder, ParlorError *error);

#endif
