#include "widgets/pager.h"

#include "base/support.h"
#include "base/text.h"
#include "widgets/chooser.h"

#include <stdlib.h>
#include <string.h>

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
    size_t size = 0;
    FILE *out = open_memstream(&pager->text, &size);
    if (out == NULL) {
        return;
    }
    pager->write(pager->context, out, width);
    fclose(out);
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
