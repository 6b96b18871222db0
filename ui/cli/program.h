/* What the main() of each of Parlor's executables does. */
#ifndef UI_CLI_PROGRAM_H
#define UI_CLI_PROGRAM_H

#include "cli/arguments.h"

/* Carries out a command. If it fails, it leaves a message in `error`. */
typedef ExitCode CommandRunner(const Arguments *arguments, ParlorError *error);

/* Prepares the standard streams, the signals and the locale. It comes first. */
void program_begin(void);

/* Parses the arguments, sees to --help, --version and --log, and returns the exit status. */
int program_run(int argc, char *argv[], CommandRunner *run_command);

/* Prints the error of a failure, flushes the output, and returns the exit status. */
int program_end(ExitCode code, const ParlorError *error);

#endif
