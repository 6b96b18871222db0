#include "site/results_files.h"

#include "base/support.h"
#include "store/shared_file.h"
#include "text/contest.h"

#include <stdlib.h>

/* Without the byte-order mark, Excel takes UTF-8 for a local code page and garbles accents. */
static void write_standings(const void *context, FILE *out) {
    const SiteSource *source = context;
    fputs("\xef\xbb\xbf", out);
    write_contest_csv(out, pl_contest_plan(source->contest), source->results);
}

static bool write_site(const char *folder, SiteSource source, const Submissions *submissions,
                       ParlorError *error) {
    SiteEntry *entries = calloc((size_t)source.results->count, sizeof *entries);
    SiteSkip *skipped = calloc((size_t)submissions->skipped_count + 1, sizeof *skipped);
    bool written = false;
    if (entries == NULL || skipped == NULL) {
        pl_no_memory(error);
    } else {
        for (int i = 0; i < submissions->count; i++) {
            const Submission *item = &submissions->items[i];
            entries[i] = (SiteEntry){item->language, item->build_log, item->resubmitted_as};
        }
        for (int i = 0; i < submissions->skipped_count; i++) {
            skipped[i] = (SiteSkip){submissions->skipped[i].name, submissions->skipped[i].reason};
        }
        source.entries = entries;
        source.skipped = skipped;
        source.skipped_count = submissions->skipped_count;
        written = site_write(&source, folder, error);
    }
    free(entries);
    free(skipped);
    return written;
}

bool results_files_write(const char *folder, SiteSource source, const Submissions *submissions,
                         ParlorError *error) {
    Path standings;
    return path_join(&standings, folder, "standings.csv", error) &&
           shared_file_replace(standings.text, write_standings, &source, true, error) &&
           write_site(folder, source, submissions, error);
}
