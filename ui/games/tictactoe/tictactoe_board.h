/* Drawing a tic-tac-toe board at the largest size that fits. */
#ifndef UI_GAMES_TICTACTOE_TICTACTOE_BOARD_H
#define UI_GAMES_TICTACTOE_TICTACTOE_BOARD_H

#include "games/view.h"

typedef struct Grid {
    int cell_width;
    int cell_height;
    int rule; /* the thickness of the lines between cells: 1, or 0 in the most compact form */
    int width;
    int height;
} Grid;

/* The most compact grid if none fits. */
Grid grid_that_fits(const ParlorState *state, int width, int height);

/* `cursor` is a square, or negative for none. */
void board_draw(const Scene *scene, Grid grid, int cursor, Canvas canvas);

#endif
