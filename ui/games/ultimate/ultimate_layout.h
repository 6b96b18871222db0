/* Where the nine boards and the panel go. It depends on the room alone. */
#ifndef UI_GAMES_ULTIMATE_ULTIMATE_LAYOUT_H
#define UI_GAMES_ULTIMATE_ULTIMATE_LAYOUT_H

#include "terminal/canvas.h"

enum { ULTIMATE_FEWEST_ROWS = 9 };

/* One size of the small boards. */
typedef struct BoardScale {
    int cell_width;
    int cell_height;
    int across;  /* between cells: 1 for a line, 0 for nothing, or -1 where they share a column */
    bool framed; /* above and below, as well as at the sides */
    int gap_x;   /* between boards */
    int gap_y;
} BoardScale;

typedef struct UltimateLayout {
    BoardScale scale;
    Canvas boards;
    Canvas panel; /* it may be empty */
} UltimateLayout;

UltimateLayout ultimate_layout(Canvas canvas);

/* A small board with its frame; the room inside that frame; and one square. */
Canvas ultimate_frame(const UltimateLayout *layout, int board);
Canvas ultimate_inside(const UltimateLayout *layout, int board);
Canvas ultimate_cell(const UltimateLayout *layout, int board, int square);

#endif
