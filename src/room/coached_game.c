#include "room/coached_game.h"

#include <stdlib.h>

CoachedGame coached_game_new(Record *record) {
    Coach *coach = calloc(1, sizeof *coach);
    if (coach != NULL) {
        coach_open(coach, parlor_advisor_new(&record->table.rules, NULL), record->match);
    }
    return (CoachedGame){record, coach, true};
}

CoachedGame coached_game_lend(Record *record, Coach *coach) {
    return (CoachedGame){record, coach, false};
}

void coached_game_release(CoachedGame *game) {
    if (!game->owned) {
        return;
    }
    if (game->coach != NULL) {
        coach_release(game->coach);
        parlor_advisor_free(game->coach->advisor);
    }
    free(game->coach);
    pl_record_free(game->record);
}
