/* Everyone in a contest: the submissions, and then the yardsticks. */
#ifndef PARLOR_GRADING_ROSTER_H
#define PARLOR_GRADING_ROSTER_H

#include "grading/submission.h"
#include "tournament/contest.h"

typedef struct Roster {
    Submissions submissions;
    Entrant yardsticks[CONTEST_MAX_YARDSTICKS];
    ContestEntry entries[CONTEST_MAX_ENTRIES];
    int count;
} Roster;

/* Finds the submissions, and gives each entry a name of its own. Fails if there are too few to
 * fill `seats`. Call submissions_free() whatever the outcome. */
bool roster_find(Roster *roster, const IntakeSetup *setup, const Entrant yardsticks[],
                 int yardstick_count, int seats, ParlorError *error);

/* Builds the submissions, and completes their entries. */
ParlorStatus roster_prepare(Roster *roster, const IntakeSetup *setup, const ParlorWatch *watch,
                            ParlorError *error);

#endif
