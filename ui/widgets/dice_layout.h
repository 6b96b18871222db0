/* Where the parts of a race with dice go, on a screen of any shape. */
#ifndef UI_WIDGETS_DICE_LAYOUT_H
#define UI_WIDGETS_DICE_LAYOUT_H

#include "widgets/race.h"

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
