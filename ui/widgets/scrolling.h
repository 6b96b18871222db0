/* The two things that may be longer than their room: a list with a cursor, and a report. */
#ifndef UI_WIDGETS_SCROLLING_H
#define UI_WIDGETS_SCROLLING_H

#include "terminal/drawing.h"

#include <stdio.h>

/* A cursor on a list. */
typedef struct Chooser {
    int cursor;
    int top;  /* the first item shown */
    int rows; /* how many were shown last time */
} Chooser;

/* Up, down, pages and ends. The screen adds its own binding for REQUEST_CHOOSE. */
extern const Binding chooser_keys[];

/* Moves the cursor among `count` items. Returns true when the item under it is chosen. */
bool chooser_handle(Chooser *chooser, int count, Input input);

/* Scrolls the cursor into view, and returns the index after the last item that fits. */
int chooser_fit(Chooser *chooser, int count, int rows);

/* Draws an item on the first row of `canvas`, marked if `selected`, and makes it clickable. */
void chooser_draw_item(Canvas canvas, int index, bool selected, Role role, const char *text);

/* Arrows at the right edge, where there is more above or below. */
void draw_scroll_marks(Canvas canvas, bool above, bool below);

/* A report, which is written again whenever the width changes. A line that starts in the first
 * column is a heading. Start with `write` and `context` set, and the rest zero. */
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
