#include "widgets/chooser.h"

#include "base/support.h"

const Binding chooser_keys[] = {
    {REQUEST_UP, {PRESS_UP, 'k'}, "↑↓", "move", "Move; so do j, k, the page keys and the wheel."},
    {REQUEST_DOWN, {PRESS_DOWN, 'j'}},
    {REQUEST_PAGE_UP, {PRESS_PAGE_UP}},
    {REQUEST_PAGE_DOWN, {PRESS_PAGE_DOWN}},
    {REQUEST_FIRST, {PRESS_HOME}},
    {REQUEST_LAST, {PRESS_END}},
    {REQUEST_NONE},
};

bool chooser_handle(Chooser *chooser, int count, Input input) {
    if (count == 0) {
        return false;
    }
    int cursor = chooser->cursor;
    switch (input.request) {
    case REQUEST_UP:
        cursor = (cursor + count - 1) % count;
        break;
    case REQUEST_DOWN:
        cursor = (cursor + 1) % count;
        break;
    case REQUEST_PAGE_UP:
        cursor -= chooser->rows;
        break;
    case REQUEST_PAGE_DOWN:
        cursor += chooser->rows;
        break;
    case REQUEST_FIRST:
        cursor = 0;
        break;
    case REQUEST_LAST:
        cursor = count - 1;
        break;
    case REQUEST_PICK:
        cursor = input.value;
        break;
    default:
        break;
    }
    chooser->cursor = pl_clamp(cursor, 0, count - 1);
    return input.request == REQUEST_CHOOSE || input.request == REQUEST_PICK;
}

int chooser_fit(Chooser *chooser, int count, int rows) {
    chooser->rows = pl_max(rows, 1);
    chooser->cursor = pl_clamp(chooser->cursor, 0, count - 1);
    chooser->top = pl_clamp(chooser->top, chooser->cursor - chooser->rows + 1, chooser->cursor);
    chooser->top = pl_clamp(chooser->top, 0, count - chooser->rows);
    return pl_min(count, chooser->top + chooser->rows);
}

void chooser_draw_item(Canvas canvas, int index, bool selected, Role role, const char *text) {
    const Canvas row = canvas_part(canvas, 0, 0, canvas.width, 1);
    if (selected) {
        canvas_fill(row, ROLE_SELECTED);
        canvas_text(row, 0, 0, ROLE_SELECTED, "▸");
    }
    canvas_text(row, 2, 0, selected ? ROLE_SELECTED : role, text);
    canvas_on_click(row, (Input){REQUEST_PICK, index});
}

void draw_scroll_marks(Canvas canvas, bool above, bool below) {
    if (above) {
        canvas_text_right(canvas, 0, ROLE_ACCENT, "↑");
    }
    if (below) {
        canvas_text_right(canvas, canvas.height - 1, ROLE_ACCENT, "↓");
    }
}
