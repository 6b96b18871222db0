#include "room/seating.h"

#include "base/support.h"
#include "games/catalog.h"

#include <stdlib.h>
#include <string.h>

void seating_default_name(char name[NAME_SIZE], const char *spec, const PlayerTraits *traits,
                          const Settings *settings, int humans_before) {
    if (traits->is_human) {
        pl_text_fit(name, NAME_SIZE, settings_name(settings, humans_before), NAME_COLUMNS);
        return;
    }
    pl_text_fit(name, NAME_SIZE, traits->runs_command ? "bot" : spec, NAME_COLUMNS);
    if (name[0] >= 'a' && name[0] <= 'z') {
        name[0] = (char)(name[0] - 'a' + 'A');
    }
    char *colon = strchr(name, ':');
    if (colon != NULL) {
        *colon = ' ';
    }
}

bool seating_tidy_name(char *name, ParlorError *error) {
    const char *trimmed = pl_text_trim(name);
    memmove(name, trimmed, strlen(trimmed) + 1);
    return pl_name_check(name, error);
}

bool seating_add(Table *table, const Settings *settings, const char *spec, ParlorError *error) {
    Entrant *entrant = &table->entrants[table->rules.players];
    if (!pl_entrant_set(entrant, table->rules.game, NULL, spec, error)) {
        return false;
    }
    seating_default_name(entrant->name, entrant->spec, entrant->traits, settings,
                         pl_table_humans(table));
    entrant->is_unnamed = false;
    table->rules.players++;
    return true;
}

bool seating_add_defaults(Table *table, const char *position, ParlorError *error) {
    ParlorRules rules = table->rules;
    rules.players = PARLOR_AUTO;
    ParlorState start;
    if (!parlor_start(&rules, position, &start, error)) {
        return false;
    }
    Settings *settings = pl_allocate(sizeof *settings, error);
    if (settings == NULL) {
        return false;
    }
    /* The front end reports a damaged file. */
    bool seated = (settings_load(settings, error) || !error->lacks_resources) &&
                  seating_add(table, settings, pl_human.name, error);
    while (seated && table->rules.players < rules.players) {
        seated = seating_add(table, settings, pl_default_opponent(&rules), error);
    }
    free(settings);
    return seated;
}
