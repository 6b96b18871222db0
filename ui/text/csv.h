/* CSV that is safe to open in a spreadsheet. */
#ifndef UI_TEXT_CSV_H
#define UI_TEXT_CSV_H

#include <stdio.h>

/* Writes one cell, which stays text whatever it holds. */
void csv_text(FILE *out, const char *text);

#endif
