#include "games/ultimate/ultimate_layout.h"

#include "base/support.h"
#include "base/text.h"

/* From the largest to the smallest. */
static const BoardScale scales[] = {
    {9, 4, 1, true, 1, 0},  {7, 3, 1, true, 1, 0},   {5, 2, 1, true, 1, 0},
    {3, 1, 1, true, 1, 0},  {3, 1, 0, true, 1, 0},   {3, 1, -1, true, 0, 0},
    {3, 1, 0, false, 0, 1}, {3, 1, -1, false, 0, 1}, {3, 1, -1, false, 0, 0},
};

static int between_rows(BoardScale scale) {
    return scale.across > 0;
}

static int frame_width(BoardScale scale) {
    return 3 * scale.cell_width + 2 * scale.across + 2;
}

static int frame_height(BoardScale scale) {
    return 3 * scale.cell_height + 2 * between_rows(scale) + 2 * scale.framed;
}

static int whole_width(BoardScale scale) {
    return 3 * frame_width(scale) + 2 * scale.gap_x;
}

static int whole_height(BoardScale scale) {
    return 3 * frame_height(scale) + 2 * scale.gap_y;
}

static BoardScale scale_that_fits(int width, int height) {
    int i = 0;
    while (i < PL_COUNT(scales) - 1 &&
           (whole_width(scales[i]) > width || whole_height(scales[i]) > height)) {
        i++;
    }
    return scales[i];
}

static UltimateLayout panel_beside(Canvas canvas) {
    enum { RESERVED = 33, SHORTEST = 18, WIDE_SCREEN = 140 };
    const BoardScale scale =
        scale_that_fits(canvas.width - pl_min(canvas.width * 2 / 5, RESERVED), canvas.height);
    const int width = whole_width(scale);
    const int gap = pl_clamp((canvas.width - width) / 11, 1, 8);
    const int panel = pl_clamp(canvas.width - width - gap, 0, canvas.width < WIDE_SCREEN ? 38 : 52);
    const Canvas area =
        canvas_centre(canvas, width + gap + panel, pl_max(whole_height(scale), SHORTEST));
    const int top = area.height >= SHORTEST;
    return (UltimateLayout){
        scale,
        canvas_centre(canvas_part(area, 0, 0, width, area.height), width, whole_height(scale)),
        canvas_part(area, width + gap, top, panel, area.height - top)};
}

UltimateLayout ultimate_layout(Canvas canvas) {
    enum { ROOMY = 70, TALL = 22, RESERVED_ROWS = 6, PANEL_ROWS = 20 };
    if (canvas.width >= ROOMY || canvas.height < TALL) {
        return panel_beside(canvas);
    }
    const BoardScale scale = scale_that_fits(canvas.width, canvas.height - RESERVED_ROWS);
    const int height = whole_height(scale);
    const Canvas area = canvas_centre(canvas, canvas.width, height + PANEL_ROWS);
    return (UltimateLayout){
        scale,
        canvas_centre(canvas_part(area, 0, 0, area.width, height), whole_width(scale), height),
        canvas_below(area, height)};
}

Canvas ultimate_frame(const UltimateLayout *layout, int board) {
    const BoardScale scale = layout->scale;
    return canvas_part(layout->boards, board % 3 * (frame_width(scale) + scale.gap_x),
                       board / 3 * (frame_height(scale) + scale.gap_y), frame_width(scale),
                       frame_height(scale));
}

Canvas ultimate_inside(const UltimateLayout *layout, int board) {
    const BoardScale scale = layout->scale;
    return canvas_part(ultimate_frame(layout, board), 1, scale.framed, frame_width(scale) - 2,
                       frame_height(scale) - 2 * scale.framed);
}

Canvas ultimate_cell(const UltimateLayout *layout, int board, int square) {
    const BoardScale scale = layout->scale;
    return canvas_part(ultimate_inside(layout, board),
                       square % 3 * (scale.cell_width + scale.across),
                       square / 3 * (scale.cell_height + between_rows(scale)), scale.cell_width,
                       scale.cell_height);
}
