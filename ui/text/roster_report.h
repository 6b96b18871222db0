/* What was found in a folder of submissions, in words. */
#ifndef UI_TEXT_ROSTER_REPORT_H
#define UI_TEXT_ROSTER_REPORT_H

#include "grading/submission.h"

#include <stdio.h>

/* Says what was skipped and why, what looks resubmitted, and how many are entered. */
void report_submissions(FILE *out, const Submissions *submissions, int width);

#endif
