/* Reads standard input through the decoder and the filter for held keys. It never waits. */
#ifndef UI_TERMINAL_KEYBOARD_H
#define UI_TERMINAL_KEYBOARD_H

#include "terminal/decoder.h"
#include "terminal/repeat.h"

enum { MAX_LISTED_KEYS = 160 };

/* The decoder points into this, so it must not be copied. */
typedef struct Keyboard {
    ListedKey listed[MAX_LISTED_KEYS];
    unsigned char bytes[4096];
    size_t size;
    size_t next;
    double read_at;
    Decoder decoder;
    Presses decoded;
    RepeatFilter repeats;
    Presses ready;
    bool ended; /* the input has closed */
} Keyboard;

/* Learns the terminal's own keys. The terminal must be open, and stay so while this is in use. */
void keyboard_open(Keyboard *keyboard);

/* Returns false when there is no press waiting, or after a full read that held none. */
bool keyboard_read(Keyboard *keyboard, Press *press);

/* When to read again even if no input comes, as a time of pl_now(); zero for never. */
double keyboard_deadline(const Keyboard *keyboard);

#endif
