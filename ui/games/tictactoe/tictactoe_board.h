/* Drawing a tic-tac-toe board on a grid. */
#ifndef UI_GAMES_TICTACTOE_TICTACTOE_BOARD_H
#define UI_GAMES_TICTACTOE_TICTACTOE_BOARD_H

#include "text/scene.h"
#include "widgets/grid.h"

GridShape board_shape(const ParlorState *state);

/* `cursor` is a square, or negative for none. */
void board_draw(const Scene *scene, Grid grid, int cursor, Canvas canvas);

#endif
