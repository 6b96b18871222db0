/* What a finished contest leaves for people to read. */
#ifndef UI_SITE_RESULTS_FILES_H
#define UI_SITE_RESULTS_FILES_H

#include "grading/submission.h"
#include "site/site.h"

/* Writes standings.csv and the site. `source` needs neither its entries nor its skipped files:
 * they come from `submissions`, which are the first entries of the plan. */
bool results_files_write(const char *folder, SiteSource source, const Submissions *submissions,
                         ParlorError *error);

#endif
