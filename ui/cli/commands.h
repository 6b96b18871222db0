/* One function for each command. On a failure, the message that it leaves in `error` is printed. */
#ifndef UI_CLI_COMMANDS_H
#define UI_CLI_COMMANDS_H

#include "cli/arguments.h"

ExitCode run_menu(const Arguments *arguments, ParlorError *error);
ExitCode run_play(const Arguments *arguments, ParlorError *error);
ExitCode run_resume(const Arguments *arguments, ParlorError *error);
ExitCode run_list(const Arguments *arguments, ParlorError *error);
ExitCode run_replay(const Arguments *arguments, ParlorError *error);
ExitCode run_stats(const Arguments *arguments, ParlorError *error);
ExitCode run_solve(const Arguments *arguments, ParlorError *error);
ExitCode run_review(const Arguments *arguments, ParlorError *error);
ExitCode run_puzzle(const Arguments *arguments, ParlorError *error);
ExitCode run_arena(const Arguments *arguments, ParlorError *error);
ExitCode run_probe(const Arguments *arguments, ParlorError *error);
ExitCode run_starter(const Arguments *arguments, ParlorError *error);

/* What --help prints in place of running the command. */
void print_help(const Command *command);

#endif
