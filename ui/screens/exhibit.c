#include "screens/exhibit.h"

#include <stdlib.h>

Exhibit exhibit_new(Record *record) {
    Coach *coach = calloc(1, sizeof *coach);
    if (coach != NULL) {
        coach_open(coach, parlor_advisor_new(&record->table.rules, NULL), record->match);
    }
    return (Exhibit){record, coach, true};
}

Exhibit exhibit_lend(Record *record, Coach *coach) {
    return (Exhibit){record, coach, false};
}

void exhibit_release(Exhibit *exhibit) {
    if (!exhibit->owned) {
        return;
    }
    if (exhibit->coach != NULL) {
        coach_release(exhibit->coach);
        parlor_advisor_free(exhibit->coach->advisor);
    }
    free(exhibit->coach);
    pl_record_free(exhibit->record);
}
