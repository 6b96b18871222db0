/* A board of cells: its size on screen, its lines, and a cursor that follows arrows, clicks and
 * typed numbers. Cells count from 0 in reading order, and are typed from 1. */
#ifndef UI_WIDGETS_GRID_H
#define UI_WIDGETS_GRID_H

#include "terminal/canvas.h"
#include "widgets/cursor.h"

typedef struct GridShape {
    int columns;
    int rows;
} GridShape;

typedef struct Grid {
    GridShape shape;
    int cell_width;
    int cell_height;
    int border; /* the thickness of the lines between cells: 1, or 0 in the most compact form */
    int width;
    int height;
} Grid;

/* The largest grid that fits, or the most compact if none does. */
Grid grid_that_fits(GridShape shape, int width, int height);

/* Draws the lines, and makes a click on a cell mean REQUEST_PICK. */
void grid_draw(Grid grid, Canvas canvas);
/* The room inside a cell. */
Canvas grid_cell(Grid grid, Canvas canvas, int cell);
/* Frames a cell. In the compact form, that takes the cell's first and last columns. */
void grid_draw_cursor(Grid grid, Canvas canvas, int cell);

/* The cell under the cursor, which starts in the middle. */
int grid_cursor_cell(const Cursor *cursor, GridShape shape);
/* Moves the cursor. Returns the cell meant, which typing can put off the grid. */
int grid_point(Cursor *cursor, GridShape shape, Input input);
/* The same, and returns whether the input also chooses that cell. */
bool grid_choose(Cursor *cursor, GridShape shape, Input input, int *cell);

#endif
