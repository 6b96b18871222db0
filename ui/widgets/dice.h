/* The parts of a race with dice: a die, a lane for each score, and where they go on a screen of any
 * shape. Each is as large as its room allows. */
#ifndef UI_WIDGETS_DICE_H
#define UI_WIDGETS_DICE_H

#include "terminal/canvas.h"

#include <parlor/game.h>

enum { DIE_ROWS = 5 }; /* of the smallest die with pips; a smaller one shows a digit */

/* The columns that a die takes at a size from dice_layout(). */
int die_width(int rows);

/* Draws a die of that size at the top left. Face 0, for no roll yet, is a question mark. */
void die_draw(Canvas canvas, int rows, int face, Role role);

/* The face to show in a frame of a tumble: never the same twice running. */
int die_tumbling_face(int frame);

/* One player's lane. */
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

void race_draw(const Race *race, Canvas canvas);

typedef struct DiceLayout {
    Canvas race;
    Canvas dice; /* with the words on the turn */
    int die_rows;
    Canvas notes; /* the coach, and then the log; it may be empty */
    Canvas graph; /* empty without the coach, or without room */
} DiceLayout;

/* For `dice` dice side by side. */
DiceLayout dice_layout(const Race *race, int dice, bool coach, Canvas canvas);

#endif
