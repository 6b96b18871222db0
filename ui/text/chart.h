/* The layout of the graph of chances, which the screen and line mode both follow. */
#ifndef UI_TEXT_CHART_H
#define UI_TEXT_CHART_H

#include "text/game_view.h"

enum { CHART_LABEL_WIDTH = 4 };

/* A line for each player, across a grid of characters. */
typedef struct Chart {
    const GameView *view;
    const Record *record;
    const Review *review;
    int points; /* how many of the review's are shown */
    int rows;
    int columns;
} Chart;

/* The game as far as `steps`, in at most `width` columns. */
Chart chart_new(const GameView *view, const Record *record, const Review *review, size_t steps,
                int width, int rows);

/* The scale at `row`: a percentage, a word or nothing. */
const char *chart_label(const Chart *chart, int row);
/* A player's chances at `column`, from 0 to 1. */
double chart_value(const Chart *chart, int column, int player);
/* The row that is nearest to that value. */
int chart_row(const Chart *chart, int column, int player);
/* The column of the position after `steps` of the history. */
int chart_column(const Chart *chart, size_t steps);

#endif
