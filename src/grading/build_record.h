/* How a submission's last build ended, kept in its work folder for the next run. */
#ifndef PARLOR_GRADING_BUILD_RECORD_H
#define PARLOR_GRADING_BUILD_RECORD_H

#include "grading/job.h"

/* Fills in `job` as it ended, if the folder holds a finished build with this fingerprint. */
bool build_record_read(const char *folder, uint64_t fingerprint, Job *job);
bool build_record_write(const char *folder, uint64_t fingerprint, const Job *job,
                        ParlorError *error);

/* The output as valid UTF-8 with no control character but newlines; NULL if memory runs out. */
char *build_log_text(const Job *job);

/* Why a build failed, with the line of its log that says most. */
void build_explain(const Job *job, const char *log, double seconds, ParlorError *reason);

#endif
