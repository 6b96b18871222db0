/* What is drawn on and beside any game's board: the coach's marks and words, and the panel. */
#ifndef UI_WIDGETS_PANEL_H
#define UI_WIDGETS_PANEL_H

#include "terminal/canvas.h"
#include "text/game_view.h"

/* Marks the place of `move` with its badge, and with "!" if the opponent threatens to win there.
 * Returns whether it drew anything. */
bool coach_mark_cell(const Scene *scene, Canvas cell, ParlorMove move);

/* Draws the best few moves, each with its badge and its reason, and then the outlook, once the
 * scene has its explanation. It says as much as fits, keeping the best move's reason to the last.
 * Returns the rows taken. */
int coach_panel_draw(const Scene *scene, Canvas canvas);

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

/* The most room that a board should take; only its size matters. Like the layout, it depends on
 * the canvas alone, so the board stays still when the coach comes and goes. */
Canvas board_room(Canvas canvas, const PanelStyle *style);
/* Places a board of `width` by `height`, and its panel. */
BoardLayout board_layout(Canvas canvas, const PanelStyle *style, int width, int height);

/* For a game of two named sides: who plays which, the coach or the rules, and the last moves. */
void board_panel_draw(const Scene *scene, const PanelStyle *style, Canvas canvas);

#endif
