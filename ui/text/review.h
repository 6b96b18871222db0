/* A reviewed game in words: the verdict, the mistakes and the graph of chances. */
#ifndef UI_TEXT_REVIEW_H
#define UI_TEXT_REVIEW_H

#include "text/game_view.h"

/* Whether the review's values may be shown as percentages: they are chances, and either proved or
 * checked against results. Otherwise they are put in words. */
bool review_has_percentages(const Record *record, const Review *review);

/* Whom the end of a game is about: the winner, or a person who lost a duel with a computer. */
int verdict_subject(const Record *record);
/* A kind word about that player: "Well played, Ann! You made no mistakes." */
Phrase words_verdict(const Record *record, const Review *review);
/* How `player` played, and what the dice did for them. */
Phrase words_assessment(const Record *record, const Review *review, int player);
/* "Bot forfeited at move 3." The review must have a forfeiter. */
Phrase words_forfeit(const Record *record, const Review *review);

/* What stands above the list of mistakes, or in its place. */
const char *words_mistakes_heading(const Review *review);
/* "Move 2, Bo: square 4 lets X win with square 3. Square 3 was better: it blocks X." */
Phrase words_mistake(const GameView *view, const Record *record, const Mistake *mistake);

enum { CHART_LABEL_WIDTH = 4 };

/* The layout of the graph, which the screen and line mode both follow: a line for each player,
 * across a grid of characters. */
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

/* The whole review, as a page of text and as JSON. */
void report_review(FILE *out, const GameView *view, const Record *record, const Review *review);
void write_review_json(FILE *out, const Record *record, const Review *review);

#endif
