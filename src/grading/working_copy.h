/* A submission's files as they are built: tidied, and with the instructor's beside them. */
#ifndef PARLOR_GRADING_WORKING_COPY_H
#define PARLOR_GRADING_WORKING_COPY_H

#include "grading/recipe.h"

/* Reads the file or folder `source`, and the folder `with` unless it is NULL. Free `files`
 * whatever the outcome. */
IntakeOutcome working_copy_read(FileSet *files, const char *source, const char *with,
                                ParlorError *error);

#endif
