#include "games/ready_tables.h"

#include <parlor/internal/rules.h>
#include <parlor/internal/text.h>

#include <string.h>

/* The table at `index` and its game; NULL past the last. */
static const ReadyTable *find(int index, const ParlorGame **game) {
    for (int i = 0; (*game = parlor_game_at(i)) != NULL; i++) {
        for (const ReadyTable *table = ready_tables_of(*game); table->id != NULL; table++) {
            if (index-- == 0) {
                return table;
            }
        }
    }
    return NULL;
}

const ReadyTable *ready_table(int index) {
    const ParlorGame *game = NULL;
    return find(index, &game);
}

const ParlorGame *ready_table_game(int index) {
    const ParlorGame *game = NULL;
    find(index, &game);
    return game;
}

int ready_table_count(void) {
    int count = 0;
    while (ready_table(count) != NULL) {
        count++;
    }
    return count;
}

Phrase name_for_spec(const char *spec, const PlayerTraits *traits) {
    Phrase name = capitalised(traits->runs_command ? "bot" : spec);
    char *colon = strchr(name.text, ':');
    if (colon != NULL) {
        *colon = ' ';
    }
    return name;
}

bool name_tidy(char *name, ParlorError *error) {
    const char *trimmed = pl_text_trim(name);
    memmove(name, trimmed, strlen(trimmed) + 1);
    return pl_name_check(name, error);
}

bool table_seat(Table *table, const Settings *settings, const char *spec, ParlorError *error) {
    Entrant *entrant = &table->entrants[table->rules.players];
    if (!pl_entrant_set(entrant, table->rules.game, NULL, spec, error)) {
        return false;
    }
    const Phrase name = pl_entrant_is_human(entrant)
                            ? phrase("%s", settings_name(settings, pl_table_humans(table)))
                            : name_for_spec(entrant->spec, entrant->traits);
    pl_text_fit(entrant->name, sizeof entrant->name, name.text, NAME_COLUMNS);
    entrant->is_unnamed = false;
    table->rules.players++;
    return true;
}

void ready_table_lay(int index, const Settings *settings, Table *table) {
    const ReadyTable *ready = ready_table(index);
    pl_table_clear(table, ready_table_game(index));
    for (int i = 0; i < PARLOR_MAX_SEATS && ready->specs[i] != NULL; i++) {
        table_seat(table, settings, ready->specs[i], NULL);
    }
    for (int i = 0; i < PARLOR_MAX_OPTIONS && ready->options[i] != 0; i++) {
        table->rules.options[i] = ready->options[i];
    }
    pl_rules_settle(&table->rules, NULL);
}

void ready_table_remember(int index, Settings *settings) {
    snprintf(settings->last_table, sizeof settings->last_table, "%s", ready_table(index)->id);
}

int ready_table_last_played(const Settings *settings) {
    for (int i = 0; ready_table(i) != NULL; i++) {
        if (pl_text_equal(ready_table(i)->id, settings->last_table)) {
            return i;
        }
    }
    return 0;
}
