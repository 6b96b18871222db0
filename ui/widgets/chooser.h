/* A cursor on a list that may be longer than its room. */
#ifndef UI_WIDGETS_CHOOSER_H
#define UI_WIDGETS_CHOOSER_H

#include "terminal/canvas.h"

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

#endif
