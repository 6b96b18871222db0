/* Where the rack of discs and its panel go in the room that there is. */
#ifndef UI_GAMES_FOUR_FOUR_LAYOUT_H
#define UI_GAMES_FOUR_FOUR_LAYOUT_H

#include "terminal/canvas.h"

/* From the top: the room where a disc is held, the cells between two walls, and the base. */
typedef struct FourRack {
    int columns;
    int rows;
    int cell_width;
    int cell_height;
    int top; /* the height of the room above the cells, which the smallest rack lacks */
    Canvas canvas;
} FourRack;

typedef struct FourLayout {
    FourRack rack;
    Canvas panel; /* beside the rack, or under it on a tall and narrow screen; it may be empty */
} FourLayout;

/* It depends on the room alone, so the rack stays still when the coach comes and goes. */
FourLayout four_layout(int columns, int rows, Canvas canvas);

/* A column from the top of the room above it down to the base. */
Canvas four_rack_column(const FourRack *rack, int column);
/* How far down its column a row starts. Rows count from 0 at the bottom. */
int four_rack_depth(const FourRack *rack, int row);
/* The room of one disc at any depth in a column. */
Canvas four_rack_place(const FourRack *rack, int column, int depth);

#endif
