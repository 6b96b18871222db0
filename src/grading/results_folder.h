/* The folder that a contest writes to, and where it keeps its seed for the next run. One contest
 * at a time may have it open. */
#ifndef PARLOR_GRADING_RESULTS_FOLDER_H
#define PARLOR_GRADING_RESULTS_FOLDER_H

#include "store/file.h"

/* What Parlor keeps there for itself. The dots keep these out of a casual copy. */
#define RESULTS_CACHE ".parlor-cache"
#define RESULTS_WORK ".parlor-work"

/* Zeroed, this is closed. */
typedef struct ResultsFolder {
    Path path; /* absolute, with no symbolic link in it */
    uint64_t seed;
    bool is_open;
    int lock;
} ResultsFolder;

/* Fails if one of the two folders is inside the other. Neither need exist. `role` says what
 * `other` is, as in "the submissions". */
bool results_folder_check_apart(const char *path, const char *other, const char *role,
                                ParlorError *error);

/* Makes the folder if need be, and locks it. It must be empty or a contest's already. A seed that
 * it holds is used, unless `replace_seed` is set. */
bool results_folder_open(ResultsFolder *folder, const char *path, uint64_t seed, bool replace_seed,
                         ParlorError *error);

void results_folder_close(ResultsFolder *folder);

#endif
