/* Copies each submission to a work folder of its own, and builds several at once. */
#ifndef PARLOR_GRADING_BUILD_H
#define PARLOR_GRADING_BUILD_H

#include "grading/submission.h"

/* Copies and builds each one. A student's mistake only makes that submission broken. It fails for
 * what the instructor must mend, such as a missing compiler or a sandbox that does not work. Only
 * the calling thread consults `watch`. */
ParlorStatus submissions_prepare(Submissions *submissions, const IntakeSetup *setup,
                                 const ParlorWatch *watch, ParlorError *error);

#endif
