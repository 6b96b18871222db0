/* One disc, at any size. X is solid, with a cross cut out where that fits, and O is a ring. */
#ifndef UI_GAMES_FOUR_FOUR_DISC_H
#define UI_GAMES_FOUR_FOUR_DISC_H

#include "terminal/canvas.h"

typedef enum DiscNote { DISC_PLAIN, DISC_LAST_PLAYED, DISC_IN_LINE } DiscNote;

/* Covers whatever was in `cell`. */
void four_disc_draw(Canvas cell, int seat, DiscNote note);
/* The shadow of a disc that would land there. */
void four_disc_draw_ghost(Canvas cell, int seat);
void four_disc_draw_hole(Canvas cell);

#endif
