/* What --help and `parlor list` print, made from the lists of commands, flags and games. */
#ifndef UI_CLI_HELP_H
#define UI_CLI_HELP_H

#include "cli/syntax.h"

void print_help(const Command *command);

#endif
