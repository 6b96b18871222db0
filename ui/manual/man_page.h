/* The parts of the man page that are generated. Each function writes whole lines of roff. */
#ifndef UI_MANUAL_MAN_PAGE_H
#define UI_MANUAL_MAN_PAGE_H

#include <stdio.h>

void man_write_title(FILE *out);
void man_write_commands(FILE *out);
void man_write_games(FILE *out);
void man_write_flags(FILE *out);

/* These two break their own lines, so they belong between .nf and .fi. */
void man_write_synopsis(FILE *out);
void man_write_examples(FILE *out);

#endif
