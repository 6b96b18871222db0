/* The end of a game: a banner that opens, confetti, and the score of the series. The first two are
 * drawn from their `progress` alone, which runs from 0 to 1, where they are at rest. */
#ifndef UI_WIDGETS_CELEBRATION_H
#define UI_WIDGETS_CELEBRATION_H

#include "record/record.h"
#include "terminal/canvas.h"

typedef enum Mood {
    MOOD_CALM, /* a draw, a forfeit, or a computer has beaten the people */
    MOOD_JOYFUL
} Mood;

/* Fills the canvas, which is one row tall or three. The text is whole from the first frame. */
void banner_draw(Canvas canvas, Mood mood, double progress, const char *text);

/* Draw it last: it keeps clear of all that is on the canvas. At rest it draws nothing. */
void confetti_draw(Canvas canvas, double progress);

/* The score of a series in large figures, or its standings once it is over. */
void scoreboard_draw(Canvas canvas, const Table *table, const Series *score);

#endif
