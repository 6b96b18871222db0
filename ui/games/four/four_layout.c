#include "games/four/four_layout.h"

#include "base/support.h"

enum { WALLS = 2, BASE = 1 };

static int rack_width(const FourRack *rack) {
    return rack->columns * rack->cell_width + WALLS;
}

static int rack_height(const FourRack *rack) {
    return rack->top + rack->rows * rack->cell_height + BASE;
}

/* The largest rack that fits, or the smallest if none does. */
static FourRack rack_that_fits(int columns, int rows, int width, int height) {
    enum { TALLEST_CELL = 8 };
    /* A character is twice as tall as wide, and there is room for a sign beside each disc. */
    for (int tall = TALLEST_CELL; tall >= 2; tall--) {
        for (int gap = tall <= 3 ? 2 : 1; gap >= 1; gap--) {
            const FourRack rack = {columns, rows, 2 * tall + gap, tall, tall};
            if (rack_width(&rack) <= width && rack_height(&rack) <= height) {
                return rack;
            }
        }
    }
    FourRack rack = {columns, rows, 3, 1, 1};
    rack.top = rack_height(&rack) <= height;
    return rack;
}

static FourLayout panel_beside(int columns, int rows, Canvas canvas) {
    enum { NARROWEST = 10, RESERVED = 28, SHORTEST = 18, WIDE_SCREEN = 140 };
    FourRack rack = rack_that_fits(
        columns, rows, canvas.width - pl_min(canvas.width * 2 / 5, RESERVED), canvas.height);
    const int width = rack_width(&rack);
    const int gap = pl_clamp((canvas.width - width) / 11, 1, 8);
    const int spare = pl_min(canvas.width - width - gap, canvas.width < WIDE_SCREEN ? 38 : 52);
    const int panel = spare >= NARROWEST ? spare : 0;
    const Canvas area = canvas_centre(canvas, width + (panel > 0 ? gap + panel : 0),
                                      pl_max(rack_height(&rack), SHORTEST));
    rack.canvas =
        canvas_centre(canvas_part(area, 0, 0, width, area.height), width, rack_height(&rack));
    const int top = area.height >= SHORTEST;
    return (FourLayout){rack, canvas_part(area, width + gap, top, panel, area.height - top)};
}

FourLayout four_layout(int columns, int rows, Canvas canvas) {
    enum { ROOMY = 70, TALL = 22, RESERVED_ROWS = 7, PANEL_ROWS = 20 };
    if (canvas.width >= ROOMY || canvas.height < TALL) {
        return panel_beside(columns, rows, canvas);
    }
    FourRack rack = rack_that_fits(columns, rows, canvas.width, canvas.height - RESERVED_ROWS);
    const int height = rack_height(&rack);
    const Canvas area = canvas_centre(canvas, canvas.width, height + PANEL_ROWS);
    rack.canvas =
        canvas_centre(canvas_part(area, 0, 0, area.width, height), rack_width(&rack), height);
    return (FourLayout){rack, canvas_below(area, height + 1)};
}

Canvas four_rack_column(const FourRack *rack, int column) {
    return canvas_part(rack->canvas, WALLS / 2 + column * rack->cell_width, 0, rack->cell_width,
                       rack_height(rack));
}

int four_rack_depth(const FourRack *rack, int row) {
    return rack->top + (rack->rows - 1 - row) * rack->cell_height;
}

Canvas four_rack_place(const FourRack *rack, int column, int depth) {
    return canvas_part(four_rack_column(rack, column), 0, depth, rack->cell_width,
                       rack->cell_height);
}
