/* Each entry's pseudonym and the names of its pages, which stay the same from run to run. */
#ifndef PARLOR_GRADING_ALIASES_H
#define PARLOR_GRADING_ALIASES_H

#include "tournament/tournament.h"

enum { PAGE_NAME_SIZE = 128 };

/* A yardstick has only its `pseudonym`, which is its own name. */
typedef struct Alias {
    char pseudonym[NAME_SIZE];
    /* File names that are safe on any system, and differ even where letter case is ignored. */
    char page[PAGE_NAME_SIZE];
    char anonymous_page[PAGE_NAME_SIZE];
} Alias;

/* Returns one for each entry of the plan, for the caller to free, or NULL. The results folder keeps
 * the pseudonyms. They are drawn at random, so a name cannot be worked out from one. */
Alias *aliases_load(const TournamentPlan *plan, const char *folder, ParlorError *error);

#endif
