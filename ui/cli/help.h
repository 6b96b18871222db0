/* --help, and the parts of it that `list` shares. */
#ifndef UI_CLI_HELP_H
#define UI_CLI_HELP_H

#include "cli/arguments.h"
#include "text/layout.h"

/* The column where descriptions start. */
enum { HELP_INDENT = 22 };

void print_help(const Command *command);

/* A game's options and presets, as flags. */
void print_rule_flags(const ParlorGame *game);

#endif
