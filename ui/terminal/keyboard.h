/* Turns the bytes from a terminal into keys, clicks and pasted text. It never waits for more than
 * the rest of an escape sequence. */
#ifndef UI_TERMINAL_KEYBOARD_H
#define UI_TERMINAL_KEYBOARD_H

#include <parlor/internal/text.h>

typedef struct Press {
    int key; /* see keymap.h; PRESS_NONE for bytes that mean nothing */
    int x;   /* of a click */
    int y;
    bool pasted;
} Press;

/* Zeroed, this is ready. */
typedef struct Keyboard {
    char partial[UTF8_SIZE]; /* the start of a character that a read has split */
    double paste_until;      /* what comes before this time was pasted */
} Keyboard;

/* Returns false when there is no input waiting. */
bool keyboard_read(Keyboard *keyboard, Press *press);

#endif
