#include "screens/shell/coached_game.h"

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

void add_winning_line_key(Keymap *keymap, const Coach *coach, bool known) {
    static const char help[] = "Step through a forced win, if either side has one.";
    static const Binding shown[] = {
        {REQUEST_WINNING_LINE, {'w'}, "w", "show win", help},
        {REQUEST_NONE},
    };
    static const Binding quiet[] = {
        {REQUEST_WINNING_LINE, {'w'}, "w", NULL, help},
        {REQUEST_NONE},
    };
    if (coach_finds_lines(coach)) {
        keymap_add(keymap, known ? shown : quiet);
    }
}
