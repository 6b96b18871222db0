/* `parlor contest`. */
#ifndef UI_GRADING_COMMAND_H
#define UI_GRADING_COMMAND_H

#include "cli/arguments.h"

ExitCode run_contest(const Arguments *arguments, ParlorError *error);

#endif
