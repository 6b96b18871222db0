/* Player specs are only parsed here. No command is ever started. */
#include "fuzz.h"
#include "players/entrant.h"

static void try_player(const ParlorGame *game, const char *text) {
    Entrant entrants[2];
    ParlorError error = {""};
    if (!pl_entrant_parse(&entrants[0], game, text, &error)) {
        expect_reason(&error);
        return;
    }
    expect(pl_entrant_set(&entrants[1], game, entrants[0].name, entrants[0].spec, NULL));
    expect(strcmp(entrants[0].spec, entrants[1].spec) == 0);
    pl_entrants_number(entrants, 2);
    expect(strcmp(entrants[0].name, entrants[1].name) != 0 &&
           pl_name_check(entrants[1].name, NULL));
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    char *text = text_of(data, size);
    for (int i = 0; parlor_game_at(i) != NULL; i++) {
        try_player(parlor_game_at(i), text);
    }
    free(text);
    return 0;
}
