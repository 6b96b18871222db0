/* What was found in a folder of submissions, in words. */
#ifndef UI_CONTEST_ROSTER_REPORT_H
#define UI_CONTEST_ROSTER_REPORT_H

#include "contest/submission.h"

#include <stdio.h>

/* Says what was skipped and why, what looks resubmitted, and how many are entered. */
void report_submissions(FILE *out, const Submissions *submissions, int width);

#endif
