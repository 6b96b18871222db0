#include "room/levels_beaten.h"

#include "base/support.h"
#include "game/match.h"
#include "games/catalog.h"
#include "store/progress.h"

static bool is_trivial(const Record *record) {
    const ParlorState start = parlor_match_state_at(record->match, 0);
    return record->table.rules.game->is_trivial != NULL &&
           record->table.rules.game->is_trivial(&start);
}

int levels_strongest_beaten(const Record *record) {
    const ParlorMatch *match = record->match;
    const int winner = parlor_match_over(match) ? parlor_match_winner(match) : PARLOR_NOBODY;
    if (winner == PARLOR_NOBODY || !pl_entrant_is_human(&record->table.entrants[winner]) ||
        record->undos > 0 || pl_match_is_edited(match) ||
        parlor_match_forfeiter(match) != PARLOR_NOBODY || is_trivial(record)) {
        return 0;
    }
    int strongest = 0;
    for (int i = 0; i < record->table.rules.players; i++) {
        strongest = pl_max(strongest, record->table.entrants[i].traits->level);
    }
    return strongest;
}

bool levels_credit(const Record *record, ParlorError *error) {
    if (levels_strongest_beaten(record) == 0) {
        return true;
    }
    const Table *table = &record->table;
    const char *name = table->entrants[parlor_match_winner(record->match)].name;
    PersonProgress person;
    bool credited = progress_load(&person, name, error);
    const GameProgress known = progress_in(&person, table->rules.game);
    for (int i = 0; credited && i < table->rules.players; i++) {
        const int level = table->entrants[i].traits->level;
        credited = level == 0 || progress_has_beaten(&known, level) ||
                   progress_note_level(name, table->rules.game, level, error);
    }
    return credited;
}
