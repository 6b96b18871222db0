/* The two things that may be longer than their room: a list with a cursor, and a report. */
#include "base/support.h"
#include "base/text.h"
#include "store/file.h"
#include "text/layout.h"
#include "widgets/controls.h"

#include <stdlib.h>
#include <string.h>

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

enum { LONGEST_LINE = 76, SIDEWAYS_STEP = 8 };

const Binding pager_keys[] = {
    {REQUEST_UP, {PRESS_UP, 'k'}, "←↑↓→", "scroll", "Scroll; so do the page keys and the wheel."},
    {REQUEST_DOWN, {PRESS_DOWN, 'j'}},
    {REQUEST_LEFT, {PRESS_LEFT, 'h'}},
    {REQUEST_RIGHT, {PRESS_RIGHT, 'l'}},
    {REQUEST_PAGE_UP, {PRESS_PAGE_UP}},
    {REQUEST_PAGE_DOWN, {PRESS_PAGE_DOWN, ' '}},
    {REQUEST_FIRST, {PRESS_HOME}},
    {REQUEST_LAST, {PRESS_END}},
    {REQUEST_NONE},
};

void pager_handle(Pager *pager, Input input) {
    const Request request = input.request;
    const int lines = (request == REQUEST_DOWN) - (request == REQUEST_UP);
    const int pages = (request == REQUEST_PAGE_DOWN) - (request == REQUEST_PAGE_UP);
    const int ends = (request == REQUEST_LAST) - (request == REQUEST_FIRST);
    const int sideways = (request == REQUEST_RIGHT) - (request == REQUEST_LEFT);
    pager->top = pl_clamp(pager->top + lines + pages * pager->rows + ends * pager->line_count, 0,
                          pager->line_count - pager->rows);
    pager->left = pl_clamp(pager->left + sideways * SIDEWAYS_STEP, 0, pager->widest);
}

void pager_release(Pager *pager) {
    free(pager->text);
    pager->text = NULL;
}

static void rewrite(Pager *pager, int width) {
    pager_release(pager);
    pager->width = width;
    pager->line_count = 0;
    pager->widest = 0;
    MemoryFile memory;
    if (!memory_file_open(&memory, NULL)) {
        return;
    }
    pager->write(pager->context, memory.out, width);
    memory_file_close(&memory, NULL);
    pager->text = memory.text;
    char *end = NULL;
    for (char *line = pager->text; line != NULL && (end = strchr(line, '\n')); line = end + 1) {
        *end = '\0';
        pager->line_count++;
        pager->widest = pl_max(pager->widest, pl_text_width(line));
    }
}

void pager_draw(Pager *pager, Canvas canvas) {
    const int width = pl_min(canvas.width - 2, LONGEST_LINE);
    if (pager->text == NULL || width != pager->width) {
        rewrite(pager, width);
    }
    const Canvas column = canvas_centre(canvas, pager->widest + 2, canvas.height);
    const Canvas body = canvas_part(column, 0, 0, column.width - 2, column.height);
    pager->rows = body.height;
    pager->top = pl_clamp(pager->top, 0, pager->line_count - body.height);
    pager->left = pl_clamp(pager->left, 0, pager->widest - body.width);
    const int end = pl_min(pager->line_count, pager->top + body.height);
    const char *line = pager->text;
    for (int i = 0; i < end; i++, line += strlen(line) + 1) {
        if (i >= pager->top) {
            canvas_text(body, -pager->left, i - pager->top, *line == ' ' ? ROLE_TEXT : ROLE_ACCENT,
                        line);
        }
    }
    draw_scroll_marks(column, pager->top > 0, end < pager->line_count);
}
