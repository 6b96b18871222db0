/* Where a player is pointing, kept between frames. It starts zeroed. */
#ifndef UI_WIDGETS_CURSOR_H
#define UI_WIDGETS_CURSOR_H

#include <stdbool.h>

typedef struct Cursor {
    bool placed; /* it has been moved from where its widget starts it */
    int index;
    int typed; /* a number that is being typed */
    int digits;
} Cursor;

#endif
