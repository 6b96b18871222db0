#include "terminal/repeat.h"

#include "terminal/keymap.h"

/* In seconds. Keyboards wait up to a second, and then repeat 10 to 60 times a second. */
static const double LONGEST_FIRST_GAP = 1.1;
static const double SLOWEST_REPEAT = 0.11;
static const double FASTEST_REPEAT = 0.015;
static const double INSTANT = 0.0005;
/* A held key may pause this long on a slow link. */
static const double LET_GO = 0.25;

enum { STEADY_GAPS = 4, FLOOD = 32 };

static void note_pace(RepeatFilter *filter, double gap) {
    const bool alike = gap > 0.75 * filter->gap && gap < 1.25 * filter->gap;
    const bool steady = alike && gap >= FASTEST_REPEAT && gap <= SLOWEST_REPEAT;
    filter->steady = steady ? filter->steady + 1 : 0;
    filter->together = gap < INSTANT ? filter->together + 1 : 0;
    filter->gap = gap;
    filter->held = (filter->held && (filter->guarding || gap <= LET_GO)) ||
                   filter->steady >= STEADY_GAPS || filter->together >= FLOOD;
}

static Presses release(RepeatFilter *filter) {
    const Presses out = {{filter->last}, filter->delaying ? 1 : 0};
    *filter = (RepeatFilter){.last = filter->last, .last_at = filter->last_at};
    return out;
}

void repeat_stop(RepeatFilter *filter) {
    filter->guarding = true;
}

Presses repeat_take(RepeatFilter *filter, Press press, double now) {
    Presses out = {.count = 0};
    const double gap = now - filter->last_at;
    /* A repaint makes no move, though it may be the last key before the tutor lets one pass. */
    const bool can_be_held = press.key != PRESS_CLICK && press.key != CONTROL('l') && !press.pasted;
    const bool again = can_be_held && press.key == filter->last.key && gap <= LONGEST_FIRST_GAP;
    if (again) {
        note_pace(filter, gap);
    }
    if (!again || (filter->guarding && !filter->held && gap < INSTANT && filter->delaying)) {
        out = release(filter);
    }
    filter->last = press;
    filter->last_at = now;
    if (!filter->guarding || (!filter->held && gap < INSTANT)) {
        out.items[out.count++] = press;
    } else if (filter->delaying || (filter->held && gap <= LET_GO)) {
        filter->held = true;
        filter->delaying = false;
    } else {
        filter->delaying = true;
    }
    return out;
}

Presses repeat_wait(RepeatFilter *filter, double now) {
    if (filter->delaying && now >= repeat_deadline(filter)) {
        return release(filter);
    }
    return (Presses){.count = 0};
}

double repeat_deadline(const RepeatFilter *filter) {
    return filter->delaying ? filter->last_at + SLOWEST_REPEAT : 0;
}
