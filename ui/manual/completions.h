/* The lists of words that the completion scripts offer. Each function writes the branches of one
 * `case` or `switch` statement. A branch sets the array `list`, and has one of these keys:
 *
 *   commands, games
 *   flags COMMAND        COMMAND is empty for the menu
 *   rules GAME           its options and presets, as flags
 *   players GAME         a spec that needs an argument ends with its colon
 *   operands COMMAND     the kind of each in order; a last "..." repeats the one before it
 *   value --FLAG         the kind of its value; there is no such key if it takes none
 *   choices GAME --FLAG  the values of an option, unless they are too many to be useful
 *
 * A kind is "nothing", "file", "folder", "game", "player" or "choice". */
#ifndef UI_MANUAL_COMPLETIONS_H
#define UI_MANUAL_COMPLETIONS_H

#include <stdio.h>

void completions_write_bash(FILE *out);
void completions_write_zsh(FILE *out);
void completions_write_fish(FILE *out);

#endif
