/* The keys that narrow the list of past games, and the line that shows how it is narrowed. */
#ifndef UI_SCREENS_STUDY_PAST_FILTER_H
#define UI_SCREENS_STUDY_PAST_FILTER_H

#include "screens/study/past_list.h"
#include "terminal/canvas.h"

/* Zeroed, nothing is being typed. */
typedef struct FilterBar {
    bool typing;
} FilterBar;

void filter_bar_keys(const FilterBar *bar, const PastFilter *filter, Keymap *keymap);

/* `selected` is the game under the cursor, or NULL. Returns whether the filter was changed. */
bool filter_bar_handle(FilterBar *bar, PastFilter *filter, const PastGame *selected, Input input);

void filter_bar_draw(const FilterBar *bar, const PastFilter *filter, Canvas row);

#endif
