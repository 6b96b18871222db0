/* A board and the panel that goes with it: who plays which side, then the coach or the rules, then
 * the last moves. It is for any game of two named sides.
 *
 * A game fits its board into board_room(), and board_layout() then places both. They depend on the
 * canvas alone, so the board stays still when the coach comes and goes. */
#ifndef UI_WIDGETS_BOARD_PANEL_H
#define UI_WIDGETS_BOARD_PANEL_H

#include "terminal/canvas.h"
#include "text/game_view.h"

typedef struct PanelStyle {
    const char *verb; /* for the list of moves: "takes" */
    int columns;      /* that the board leaves for a panel beside it, if there is room */
    int gap;          /* blank rows above a panel that is under the board */
    /* A panel beside the board lines up with it in one of two ways, where there is room. */
    int border;     /* it is shorter by this many rows at each end */
    bool is_padded; /* it has a blank row above */
} PanelStyle;

typedef struct BoardLayout {
    Canvas board;
    Canvas panel; /* beside the board, or under it on a tall and narrow screen; it may be empty */
} BoardLayout;

/* The most room that the board should take. Only its size matters. */
Canvas board_room(Canvas canvas, const PanelStyle *style);
/* Places a board of `width` by `height`, and its panel. */
BoardLayout board_layout(Canvas canvas, const PanelStyle *style, int width, int height);

void board_panel_draw(const Scene *scene, const PanelStyle *style, Canvas canvas);

#endif
