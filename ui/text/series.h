/* What both front ends say about the score of several games. */
#ifndef UI_TEXT_SERIES_H
#define UI_TEXT_SERIES_H

#include "record/record.h"
#include "text/layout.h"

/* "Ann: 2, Rules: 0, Draws: 1", with `separator` between the parts. */
Phrase words_tally(const Table *table, const Series *score, const char *separator);

/* "Ann 2 - 0 Rules", or "Ann 2, Bo 0, Cy 1". Without `names`, "2-0" or "2-0-1". */
Phrase words_score(const Table *table, const Series *score, bool names);

/* "Ann leads. First to 3 wins.", or "Ann wins the match!" The series must have a target. */
Phrase words_series_state(const Table *table, const Series *score);

/* "1st" */
Phrase words_place(int place);

/* "Easy" */
Phrase words_level(int level);

/* The players by place, with their wins. */
void report_series_standings(FILE *out, const Table *table, const Series *score);

#endif
