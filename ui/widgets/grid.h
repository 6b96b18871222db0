/* A board of cells: its size on screen, its lines, and a cursor that follows arrows, clicks and
 * typed numbers. Cells count from 0 in reading order, and are typed from 1. */
#ifndef UI_WIDGETS_GRID_H
#define UI_WIDGETS_GRID_H

#include "terminal/canvas.h"
#include "text/game_view.h"

typedef struct GridShape {
    int columns;
    int rows;
    bool coordinates; /* letters above the columns and numbers beside the rows; a1 is top left */
} GridShape;

/* A shape at one size. All lengths are in characters. */
typedef struct Grid {
    GridShape shape;
    int cell_width;
    int cell_height;
    int border; /* the room between cells: 1, or 0 in the most compact form */
    int left;   /* the room for coordinates */
    int top;
    int width;
    int height;
} Grid;

/* The largest grid that fits, or the most compact if none does. */
Grid grid_that_fits(GridShape shape, int width, int height);

/* Fills the canvas with the lines between cells of this size. */
void grid_draw_lines(Canvas canvas, int cell_width, int cell_height);
/* Draws the lines and coordinates, and makes a click on a cell mean REQUEST_PICK. The coordinates
 * of the `cursor` cell stand out; negative is none. */
void grid_draw(Grid grid, Canvas canvas, int cursor);
/* Draws a cell that holds nothing: its number, or with coordinates a dot at most. */
void grid_draw_empty(Grid grid, Canvas canvas, int cell);
/* The room inside a cell. */
Canvas grid_cell(Grid grid, Canvas canvas, int cell);
/* Frames a cell. In the compact form, that takes the cell's first and last columns. */
void grid_draw_cursor(Grid grid, Canvas canvas, int cell);

/* Adds the keys of any board of Xs and Os, with the game's `own`. In play, Enter chooses a square.
 * While editing, x, o and the full stop make a REQUEST_MARK of a seat or PARLOR_NOBODY. */
void grid_add_keys(Keymap *keymap, bool editing, const Binding own[]);

/* The cell under the cursor, which starts in the middle. */
int grid_cursor_cell(const Cursor *cursor, GridShape shape);
/* Moves the cursor. Returns the cell meant, which typing can put off the grid. */
int grid_point(Cursor *cursor, GridShape shape, Input input);
/* The same, and returns whether the input also chooses that cell. */
bool grid_choose(Cursor *cursor, GridShape shape, Input input, int *cell);

#endif
