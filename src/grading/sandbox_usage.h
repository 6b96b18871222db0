/* The sandbox's limits, and measuring from inside what its processes use together. */
#ifndef PARLOR_GRADING_SANDBOX_USAGE_H
#define PARLOR_GRADING_SANDBOX_USAGE_H

#include "grading/sandbox_init.h"

enum {
    SANDBOX_RUN_MB = 512,
    SANDBOX_BUILD_MB = 2048,
    SANDBOX_THREADS = 128, /* a process counts as one or more */
    SANDBOX_FILE_MB = 128,
    SANDBOX_FILES = 10000
};

/* If not, `excess` gets a phrase such as "it used over 512 MB of memory." */
bool sandbox_is_within_limits(SandboxPurpose purpose, ParlorError *excess);

#endif
