#include "grading/roster.h"

#include "grading/build.h"

#include <string.h>

static bool is_taken(const Roster *roster, const char *name) {
    for (int i = 0; i < roster->count; i++) {
        if (strcmp(roster->entries[i].name, name) == 0) {
            return true;
        }
    }
    return false;
}

/* A student who hands in expert.py keeps that name. */
static void add_yardstick(Roster *roster, Entrant *kept, const Entrant *given) {
    *kept = *given;
    for (int number = 2; is_taken(roster, kept->name); number++) {
        memcpy(kept->name, given->name, NAME_SIZE);
        pl_text_append(kept->name, NAME_SIZE, " (%d)", number);
    }
    roster->entries[roster->count++] =
        (ContestEntry){.name = kept->name, .spec = kept->spec, .is_yardstick = true};
}

bool roster_find(Roster *roster, const IntakeSetup *setup, const Entrant yardsticks[],
                 int yardstick_count, int seats, ParlorError *error) {
    if (!submissions_find(&roster->submissions, setup, error)) {
        return false;
    }
    const int found = roster->submissions.count;
    for (roster->count = 0; roster->count < found; roster->count++) {
        roster->entries[roster->count].name = roster->submissions.items[roster->count].name;
    }
    for (int i = 0; i < yardstick_count; i++) {
        add_yardstick(roster, &roster->yardsticks[i], &yardsticks[i]);
    }
    return roster->count >= seats ||
           parlor_fail(error,
                       "'%s' holds only %d submission%s, and a game needs %d players. Name the "
                       "folder that has the class in it, or add a yardstick such as 'expert'.",
                       pl_excerpt(setup->folder).text, found, found == 1 ? "" : "s", seats);
}

ParlorStatus roster_prepare(Roster *roster, const IntakeSetup *setup, const ParlorWatch *watch,
                            ParlorError *error) {
    const ParlorStatus status = submissions_prepare(&roster->submissions, setup, watch, error);
    for (int i = 0; status == PARLOR_OK && i < roster->submissions.count; i++) {
        const Submission *submission = &roster->submissions.items[i];
        roster->entries[i].spec = submission->spec;
        roster->entries[i].fingerprint = submission->fingerprint;
        roster->entries[i].broken = submission->broken;
    }
    return status;
}
