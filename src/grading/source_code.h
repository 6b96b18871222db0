/* Just enough reading of C, C++ and Java to find where a program starts. */
#ifndef PARLOR_GRADING_SOURCE_CODE_H
#define PARLOR_GRADING_SOURCE_CODE_H

#include "grading/file_names.h"

/* Whether the code defines main(), outside comments and strings. */
bool code_has_main(const char *code);

/* Each is "" if the file has none. */
typedef struct JavaNames {
    FileName package;
    FileName public_type; /* the file must have this name */
    FileName main_type;   /* the outermost type around main() */
} JavaNames;

JavaNames code_java_names(const char *code);

#endif
