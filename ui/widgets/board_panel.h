/* A board and the panel that goes with it: who plays which side, then the coach or the rules, then
 * the last moves. It is for any game of two named sides. */
#ifndef UI_WIDGETS_BOARD_PANEL_H
#define UI_WIDGETS_BOARD_PANEL_H

#include "text/game_view.h"
#include "widgets/grid.h"

typedef struct BoardLayout {
    Grid grid;
    Canvas board;
    Canvas panel; /* beside the board, or under it on a tall and narrow screen; it may be empty */
} BoardLayout;

/* It depends on the room alone, so the board stays still when the coach comes and goes. */
BoardLayout board_layout(GridShape shape, Canvas canvas);

void board_panel_draw(const Scene *scene, Canvas canvas);

#endif
