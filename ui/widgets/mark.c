#include "widgets/mark.h"

#include <stdlib.h>

const char *half_blocks(bool upper, bool lower) {
    static const char *const glyphs[2][2] = {{" ", "▄"}, {"▀", "█"}};
    return glyphs[upper][lower];
}

/* Whether a pixel is inked in a mark that is `size` pixels square. */
static bool is_inked(MarkShape mark, int size, int x, int y) {
    if (x < 0 || y < 0 || x >= size || y >= size) {
        return false;
    }
    const int dx = 2 * x - (size - 1); /* from the centre, in half pixels */
    const int dy = 2 * y - (size - 1);
    const int stroke = 1 + size / 9;
    if (mark == MARK_CROSS) {
        return abs(abs(dx) - abs(dy)) <= 2 * (size / 9);
    }
    const int inner = size - 2 * stroke;
    return dx * dx + dy * dy <= size * size && dx * dx + dy * dy > inner * inner;
}

static void draw_smooth_mark(Canvas cell, MarkShape mark, Role role) {
    const int size =
        cell.height <= 4 ? 2 * cell.height - 1 : 2 * (cell.height - 1 - cell.height / 9) - 1;
    const int left = (cell.width - size) / 2;
    const int top = (2 * cell.height - size + 1) / 2;
    for (int y = 0; y < cell.height; y++) {
        for (int x = 0; x < size; x++) {
            const char *glyph = half_blocks(is_inked(mark, size, x, 2 * y - top),
                                            is_inked(mark, size, x, 2 * y + 1 - top));
            canvas_repeat(cell, left + x, y, 1, role, glyph);
        }
    }
}

static void draw_line_mark(Canvas cell, MarkShape mark, Role role) {
    const int size = cell.height;
    if (mark == MARK_RING) {
        canvas_outline(canvas_centre(cell, size == 2 ? 3 : cell.width - 2 - size / 4 * 2, size),
                       role, outline_round);
        return;
    }
    const bool smooth = canvas_has_blocks(cell);
    const int left = (cell.width - size + 1) / 2;
    for (int y = 0; y < size; y++) {
        canvas_text(cell, left + y, y, role, smooth ? "╲" : "\\");
        canvas_text(cell, left + size - 1 - y, y, role,
                    2 * y + 1 == size ? "X"
                    : smooth          ? "╱"
                                      : "/");
    }
}

void mark_draw(Canvas cell, MarkShape mark, Role role) {
    if (cell.height >= 3 && canvas_has_blocks(cell)) {
        draw_smooth_mark(cell, mark, role);
    } else {
        draw_line_mark(cell, mark, role);
    }
}
