#include "widgets/bars.h"

#include "base/support.h"
#include "text/layout.h"

enum { SCALE_WIDTH = 6, WIDEST_BAR = 6, EIGHTHS = 8 };

/* The top of the scale: the first of 10, 20, 40, 100, 200... percent that no bar is above. */
static int scale_top(const int thousandths[], int count) {
    enum { HIGHEST = 9999 };
    int top = 10;
    for (int i = 0, step = 0; i < count; i++) {
        while (top < HIGHEST / 3 && top * 10 < thousandths[i]) {
            top = step++ % 3 == 2 ? top * 5 / 2 : top * 2;
        }
    }
    return top;
}

static void draw_bar(Canvas column, double share, Role role) {
    static const char *const parts[] = {" ", "▁", "▂", "▃", "▄", "▅", "▆", "▇", "█"};
    /* Even a game that cost nothing has a sliver, to show that it was played. */
    const int eighths = pl_max(1, (int)((share < 1 ? share : 1) * column.height * EIGHTHS + 0.5));
    for (int row = 0; row * EIGHTHS < eighths; row++) {
        canvas_repeat(column, 0, column.height - 1 - row, column.width, role,
                      parts[pl_min(eighths - row * EIGHTHS, EIGHTHS)]);
    }
}

static void draw_scale(Canvas canvas, int top) {
    const Canvas labels = canvas_part(canvas, 0, 0, SCALE_WIDTH - 1, canvas.height);
    for (int y = 0; y < canvas.height; y++) {
        const bool is_middle = canvas.height >= 5 && y == canvas.height / 2;
        const bool marked = y == 0 || y == canvas.height - 1 || is_middle;
        canvas_text(canvas, SCALE_WIDTH - 1, y, ROLE_FAINT, marked ? "┤" : "│");
        if (marked) {
            const int value = y == 0 ? top : is_middle ? top / 2 : 0;
            canvas_text_right(labels, y, ROLE_FAINT, phrase("%d%%", value).text);
        }
    }
}

void bars_draw(Canvas canvas, const int thousandths[], int count) {
    const bool has_axis = canvas.height >= 6;
    const Canvas plot =
        canvas_part(canvas, SCALE_WIDTH, 0, canvas.width - SCALE_WIDTH, canvas.height - has_axis);
    const int shown = pl_min(count, plot.width);
    if (shown <= 0 || plot.height < 2) {
        return;
    }
    const int *values = thousandths + count - shown;
    const int top = scale_top(values, shown);
    const int step = pl_min(plot.width / shown, WIDEST_BAR);
    draw_scale(canvas_part(canvas, 0, 0, canvas.width, plot.height), top);
    for (int i = 0; i < shown; i++) {
        const Canvas column =
            canvas_part(plot, i * step + (step > 1), 0, pl_max(1, step - 1), plot.height);
        if (values[i] < 0) {
            canvas_text(column, 0, plot.height - 1, ROLE_FAINT, "·");
        } else {
            draw_bar(column, values[i] / (10.0 * top), values[i] == 0 ? ROLE_GOOD : ROLE_ACCENT);
        }
    }
    if (has_axis) {
        canvas_text(canvas, SCALE_WIDTH + 1, plot.height, ROLE_FAINT,
                    shown == 1 ? "One game" : phrase("%d games, the latest last", shown).text);
    }
}
