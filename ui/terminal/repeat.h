/* Stops a held key at the end of a turn. A terminal never says that a key went up, so holding is
 * told from the pace: a held key comes again faster than a finger can tap, while keys that a script
 * sends together come in the same instant. Like the decoder, this reads no clock. */
#ifndef UI_TERMINAL_REPEAT_H
#define UI_TERMINAL_REPEAT_H

#include "terminal/press.h"

/* Zeroed, this is ready. */
typedef struct RepeatFilter {
    Press last;
    double last_at;
    double gap;   /* between the last two presses */
    int steady;   /* gaps in a row that were a keyboard's own, and alike */
    int together; /* presses in a row that came in one instant */
    bool held;
    bool guarding;
    bool delaying; /* `last` is kept back, to see whether repeats follow it */
} RepeatFilter;

/* The last key has done its work: it counts again only once it has been let go. */
void repeat_stop(RepeatFilter *filter);

/* These work as the decoder's three functions do. */
Presses repeat_take(RepeatFilter *filter, Press press, double now);
Presses repeat_wait(RepeatFilter *filter, double now);
double repeat_deadline(const RepeatFilter *filter);

#endif
