/* The layout of the graph of chances, which the screen and line mode both follow. */
#ifndef UI_REPORT_CHART_H
#define UI_REPORT_CHART_H

#include "report/game_words.h"

enum { CHART_LABEL_WIDTH = 4 };

/* A line for each player, across a grid of characters. */
typedef struct Chart {
    const GameWords *words;
    const Record *record;
    const Review *review;
    int points; /* how many of the review's are shown */
    int rows;
    int columns;
} Chart;

/* The game as far as `steps`, in at most `width` columns. */
Chart chart_new(const GameWords *words, const Record *record, const Review *review, size_t steps,
                int width, int rows);

/* The scale at `row`: a percentage, a word or nothing. */
const char *chart_label(const Chart *chart, int row);
/* The one character that a player's line is made of, so that no colour is needed. */
Phrase chart_symbol(const Chart *chart, int player);
/* The player whose line is seen in this cell, or PARLOR_NOBODY. Lines that share a cell take turns
 * from column to column. */
int chart_cell(const Chart *chart, int column, int row);
/* The column of the position after `steps` of the history. */
int chart_column(const Chart *chart, size_t steps);

#endif
