/* The generated parts of the man page and of the completion scripts. */
#ifndef UI_MANUAL_PARTS_H
#define UI_MANUAL_PARTS_H

#include <stdio.h>

/* Each of these writes whole lines of roff. */
void man_write_title(FILE *out);
void man_write_commands(FILE *out);
void man_write_games(FILE *out);
void man_write_flags(FILE *out);

/* These two break their own lines, so they belong between .nf and .fi. */
void man_write_synopsis(FILE *out);
void man_write_examples(FILE *out);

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
void completions_write_bash(FILE *out);
void completions_write_zsh(FILE *out);
void completions_write_fish(FILE *out);

#endif
