#include "store/stats.h"

#include "store/record_folder.h"

#include <parlor/internal/history.h>
#include <parlor/internal/support.h>

#include <search.h>
#include <stdlib.h>
#include <string.h>

static int compare_rows(const void *a, const void *b) {
    const StatsRow *first = a;
    const StatsRow *second = b;
    int order = strcmp(first->name, second->name);
    order = order != 0 ? order : strcmp(first->game->name, second->game->name);
    return order != 0 ? order : strcmp(first->opponent, second->opponent);
}

static int compare_row_pointers(const void *a, const void *b) {
    return compare_rows(*(StatsRow *const *)a, *(StatsRow *const *)b);
}

/* A new row is one allocation, with its two names behind it. */
static StatsRow *find_row(Stats *stats, StatsRow key) {
    StatsRow *const *found = tfind(&key, &stats->index, compare_rows);
    if (found != NULL) {
        return *found;
    }
    StatsRow **rows = pl_grow(stats->rows, &stats->capacity, stats->count + 1, sizeof(StatsRow *));
    if (rows == NULL) {
        return NULL;
    }
    stats->rows = rows;
    const size_t name_size = strlen(key.name) + 1;
    const size_t opponent_size = strlen(key.opponent) + 1;
    StatsRow *row = malloc(sizeof *row + name_size + opponent_size);
    if (row == NULL) {
        return NULL;
    }
    char *names = (char *)(row + 1);
    *row = (StatsRow){.name = memcpy(names, key.name, name_size),
                      .game = key.game,
                      .opponent = memcpy(names + name_size, key.opponent, opponent_size)};
    rows[stats->count++] = row;
    return tsearch(row, &stats->index, compare_rows) != NULL ? row : NULL;
}

static void add_result(Results *results, double result) {
    results->played++;
    results->won += result == 1;
    results->lost += result == 0;
    results->drawn += result != 0 && result != 1;
}

static bool count_game(Stats *stats, const Record *record) {
    const Table *table = &record->table;
    const bool edited = pl_match_is_edited(record->match);
    for (int player = 0; player < table->rules.players; player++) {
        const double result = parlor_match_result(record->match, player);
        for (int other = 0; other < table->rules.players; other++) {
            StatsRow *row = find_row(
                stats, (StatsRow){.name = table->entrants[player].name,
                                  .game = table->rules.game,
                                  .opponent = other == player ? "" : table->entrants[other].name});
            if (row == NULL) {
                return false;
            }
            add_result(&row->all, result);
            if (edited || record->undos > 0) {
                add_result(&row->assisted, result);
            }
            row->with_undo += record->undos > 0;
            row->edited += edited;
        }
    }
    return true;
}

/* A position can be set up already won, which is nobody's result. */
static bool was_played(const ParlorMatch *match) {
    size_t steps = 0;
    parlor_match_steps(match, &steps);
    return steps > 0 || parlor_match_forfeiter(match) != PARLOR_NOBODY;
}

static bool count_file(Stats *stats, const char *path, ParlorError *error) {
    ParlorError *damage =
        pl_grow(stats->damage, &stats->damage_capacity, stats->damage_count + 1, sizeof *damage);
    if (damage == NULL) {
        return pl_no_memory(error);
    }
    stats->damage = damage;
    Record *record = record_load(path, &damage[stats->damage_count]);
    if (record == NULL && damage[stats->damage_count].lacks_resources) {
        return pl_no_resource(error, "%s", damage[stats->damage_count].message);
    }
    bool counted = true;
    if (record == NULL) {
        stats->damage_count++;
    } else if (!parlor_match_over(record->match)) {
        stats->unfinished++;
    } else if (was_played(record->match)) {
        counted = count_game(stats, record) || pl_no_memory(error);
    }
    pl_record_free(record);
    return counted;
}

ParlorStatus stats_gather(Stats *stats, const ParlorWatch *watch, ParlorError *error) {
    *stats = (Stats){0};
    RecordFolder folder;
    ParlorStatus status = record_folder_list(&folder, watch, error);
    for (size_t i = 0; i < folder.count && status == PARLOR_OK; i++) {
        if (!parlor_keep_going(watch, (double)i / (double)folder.count)) {
            status = PARLOR_CANCELLED;
        } else if (!count_file(stats, record_folder_path(&folder, i).text, error)) {
            status = PARLOR_FAILED;
        }
    }
    record_folder_clear(&folder);
    if (stats->count > 0) {
        qsort(stats->rows, stats->count, sizeof(StatsRow *), compare_row_pointers);
    }
    return status;
}

void stats_clear(Stats *stats) {
    for (size_t i = 0; i < stats->count; i++) {
        tdelete(stats->rows[i], &stats->index, compare_rows);
        free(stats->rows[i]);
    }
    free(stats->rows);
    free(stats->damage);
    *stats = (Stats){0};
}
