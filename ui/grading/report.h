/* What the command and the screens both tell of a contest. */
#ifndef UI_GRADING_REPORT_H
#define UI_GRADING_REPORT_H

#include "grading/driver.h"
#include "text/layout.h"

/* Says what was skipped and why, what looks resubmitted, and how many are entered. */
void report_submissions(FILE *out, const Submissions *submissions, int width);

/* What a running contest is doing. */
Phrase report_activity(const ContestDriver *driver, const DriverView *view);

/* A request's `publish`: it writes the standings and the site. */
bool report_outcome(const ContestOutcome *outcome, ParlorError *error);

#endif
