/* Reads standard input through the decoder and a filter for held keys. It never waits. */
#ifndef UI_TERMINAL_KEYBOARD_H
#define UI_TERMINAL_KEYBOARD_H

#include "terminal/decoder.h"

/* Stops a held key at the end of a turn. A terminal never says that a key went up, so holding is
 * told from the pace: a held key comes again faster than a finger can tap, while keys that a script
 * sends together come in the same instant. It reads no clock, and starts zeroed. */
typedef struct RepeatFilter {
    Press last;
    double last_at;
    double gap;   /* between the last two presses */
    int steady;   /* gaps in a row that were a keyboard's own, and alike */
    int together; /* presses in a row that came in one instant */
    bool held;
    bool guarding; /* repeat_stop() was called, and the key has not been let go since */
    bool delaying; /* `last` is kept back, to see whether repeats follow it */
} RepeatFilter;

/* The last key has done its work: it counts again only once it has been let go. */
void repeat_stop(RepeatFilter *filter);

/* Returns the presses that may pass now. Times are in seconds, and never go back. */
Presses repeat_take(RepeatFilter *filter, Press press, double now);
/* Tells it that no press has come by `now`. */
Presses repeat_wait(RepeatFilter *filter, double now);
/* When repeat_wait() will next let a press pass, or zero for never. */
double repeat_deadline(const RepeatFilter *filter);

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
