/* Pig's die or dice, and beside them the turn in progress or how the last one ended. */
#ifndef UI_GAMES_PIG_PIG_DIE_ROW_H
#define UI_GAMES_PIG_PIG_DIE_ROW_H

#include "games/pig/pig_turns.h"
#include "terminal/canvas.h"

/* `rows` is the die's size, from die_rows(). A die of one row may be given two, for the words. */
void pig_draw_die_row(const Scene *scene, const PigTurn *turn, int rows, Canvas canvas);

#endif
