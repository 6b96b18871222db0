/* A diagram of cells as people type it, for any game that is played on a grid.
 *
 * A blank is . _ - b, a space, an empty field or the cell's number. Rows are parted by / ; | a
 * comma, a space, a newline or nothing, and cells may be parted too. The letter of the side to move
 * may come last. Labels, lines and borders are not cells. Text is read only if all the ways to read
 * it agree. */
#ifndef PARLOR_GAME_CELLS_H
#define PARLOR_GAME_CELLS_H

#include "game/cells_form.h"

#include <parlor/base.h>

/* On failure the error names the fault, or two of the meanings that the text could have. */
bool pl_cells_read(Cells *cells, const CellsForm *form, const char *text, ParlorError *error);

/* For a game that the first of two `letters` begins: if the text named no mover, the counts decide.
 * One that is named may move whatever they are, as in a position set up for a lesson. */
bool pl_cells_settle_mover(Cells *cells, const char *letters, ParlorError *error);
/* How many more cells the first side has than the second. */
int pl_cells_lead(const Cells *cells);

#endif
