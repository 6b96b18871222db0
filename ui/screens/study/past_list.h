/* The saved games that pass a filter. A record is read only when it is shown or must be tested, and
 * only once. */
#ifndef UI_SCREENS_STUDY_PAST_LIST_H
#define UI_SCREENS_STUDY_PAST_LIST_H

#include "store/record_folder.h"

typedef struct PastGame {
    const ParlorGame *game; /* NULL if it cannot be read */
    bool unfinished;
    const char *players; /* as shown */
    const char *result;
    const char *names;    /* each between two newlines */
    const char *haystack; /* all that typed text is sought in, in lower case */
} PastGame;

/* Zeroed, this lets everything pass. */
typedef struct PastFilter {
    const ParlorGame *game;
    char player[NAME_SIZE];
    bool unfinished;
    char text[128]; /* each of its words must be found */
} PastFilter;

/* Start with it zeroed. */
typedef struct PastList {
    RecordFolder folder;
    PastGame **games; /* by file; NULL until read */
    PastFilter filter;
    size_t *passed; /* files, the latest first */
    size_t passed_count;
    size_t tested; /* files so far */
} PastList;

ParlorStatus past_list_open(PastList *list, const ParlorWatch *watch, ParlorError *error);
void past_list_clear(PastList *list);

bool past_filter_is_set(const PastFilter *filter);
/* Starts again, after a change to the filter. */
void past_list_refilter(PastList *list);
/* Tests more files, for a few milliseconds. Returns whether any are left. */
bool past_list_advance(PastList *list);

/* These take an index into `passed`. */
const PastGame *past_list_game(PastList *list, size_t index);
Path past_list_path(const PastList *list, size_t index);
/* Drops a game whose file has been deleted. */
void past_list_forget(PastList *list, size_t index);

#endif
