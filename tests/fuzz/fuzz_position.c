#include "fuzz.h"
#include "game/rules.h"

static void try_position(const ParlorGame *game, const char *text) {
    ParlorRules rules = parlor_rules(game);
    ParlorState state;
    ParlorError error = {""};
    if (!parlor_start(&rules, text, &state, &error)) {
        expect_reason(&error);
        return;
    }
    ParlorState again;
    expect(parlor_start(&rules, pl_position_text(game, &state).text, &again, NULL));
    expect(memcmp(state.bytes, again.bytes, sizeof state.bytes) == 0);
    ParlorTurn turn;
    game->turn(&state, &turn);
    expect(turn.phase != PARLOR_CHANCE && (turn.count > 0) == (turn.phase == PARLOR_CHOICE));
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    char *text = text_of(data, size);
    for (int i = 0; parlor_game_at(i) != NULL; i++) {
        try_position(parlor_game_at(i), text);
    }
    free(text);
    return 0;
}
