/* One thing that the user did: a key, a click, or a character of a paste. */
#ifndef UI_TERMINAL_PRESS_H
#define UI_TERMINAL_PRESS_H

#include "terminal/keymap.h"

typedef struct Press {
    int key; /* see keymap.h */
    int x;   /* of a click */
    int y;
    bool pasted;
} Press;

/* What one byte, or one silence, has settled, in order. */
typedef struct Presses {
    Press items[4];
    int count;
} Presses;

#endif
