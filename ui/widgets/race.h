/* Scores on their way to a goal: a lane for each player, as large as the room allows. */
#ifndef UI_WIDGETS_RACE_H
#define UI_WIDGETS_RACE_H

#include "terminal/canvas.h"

#include <parlor/game.h>

typedef struct Runner {
    const char *name;
    int score;
    int at_risk; /* points that are not theirs yet */
    bool active;
    int wiped; /* a score that they have just lost, or 0 */
} Runner;

typedef struct Race {
    int goal;
    int count;
    Runner runners[PARLOR_MAX_SEATS]; /* in the order of their colours */
} Race;

/* The rows that the largest lanes take in this room; never fewer than one for each runner. */
int race_rows(const Race *race, int width, int height);
void race_draw(const Race *race, Canvas canvas);

#endif
