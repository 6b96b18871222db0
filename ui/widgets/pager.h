/* A report that scrolls. It is written again whenever the width changes. A line that starts in the
 * first column is a heading. */
#ifndef UI_WIDGETS_PAGER_H
#define UI_WIDGETS_PAGER_H

#include "terminal/canvas.h"

#include <stdio.h>

/* Start with `write` and `context` set, and the rest zero. */
typedef struct Pager {
    void (*write)(const void *context, FILE *out, int width);
    const void *context;

    char *text; /* its lines, each with a terminator */
    int width;  /* the width that the text was written for */
    int line_count;
    int widest;
    int top;
    int left;
    int rows; /* how many lines were shown last time */
} Pager;

extern const Binding pager_keys[];

void pager_handle(Pager *pager, Input input);
void pager_draw(Pager *pager, Canvas canvas);
void pager_release(Pager *pager);

#endif
