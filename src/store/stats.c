#include "store/stats.h"

#include "base/support.h"
#include "game/match.h"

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
            results_add(&row->all, result);
            if (edited || record->undos > 0) {
                results_add(&row->assisted, result);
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

/* Fails if the file could not be read only for lack of resources. */
static bool note_damage(Stats *stats, const ParlorError *reason, ParlorError *error) {
    if (reason->lacks_resources) {
        return pl_no_resource(error, "%s", reason->message);
    }
    ParlorError *damage =
        pl_grow(stats->damage, &stats->damage_capacity, stats->damage_count + 1, sizeof *damage);
    if (damage == NULL) {
        return pl_no_memory(error);
    }
    stats->damage = damage;
    damage[stats->damage_count++] = *reason;
    return true;
}

static bool count_file(Stats *stats, size_t file, ParlorError *error) {
    ParlorError reason;
    Record *record = record_load(record_folder_path(&stats->folder, file).text, &reason);
    if (record == NULL) {
        stats->unreadable++;
        return note_damage(stats, &reason, error);
    }
    bool counted = true;
    if (!parlor_match_over(record->match)) {
        stats->unfinished++;
    } else if (was_played(record->match)) {
        counted = (count_game(stats, record) && leaderboard_count(&stats->board, record, file)) ||
                  pl_no_memory(error);
    }
    pl_record_free(record);
    return counted;
}

static bool finish_leaderboard(Stats *stats, ParlorError *error) {
    Household household;
    CostList costs = {0};
    ParlorError reason;
    const bool finished =
        (household_load(&household, &reason) || note_damage(stats, &reason, error)) &&
        (costs_load(&costs, &reason) || note_damage(stats, &reason, error)) &&
        (leaderboard_finish(&stats->board, &household, &costs) || pl_no_memory(error));
    household_clear(&household);
    costs_clear(&costs);
    return finished;
}

ParlorStatus stats_gather(Stats *stats, const ParlorWatch *watch, ParlorError *error) {
    *stats = (Stats){0};
    ParlorStatus status = record_folder_list(&stats->folder, watch, error);
    for (size_t i = 0; i < stats->folder.count && status == PARLOR_OK; i++) {
        if (!parlor_keep_going(watch, (double)i / (double)stats->folder.count)) {
            status = PARLOR_CANCELLED;
        } else if (!count_file(stats, i, error)) {
            status = PARLOR_FAILED;
        }
    }
    if (stats->count > 0) {
        qsort(stats->rows, stats->count, sizeof(StatsRow *), compare_row_pointers);
    }
    return status == PARLOR_OK && !finish_leaderboard(stats, error) ? PARLOR_FAILED : status;
}

ParlorStatus stats_study(const Stats *stats, const RecentGame *game, int *cost,
                         const ParlorWatch *watch, ParlorError *error) {
    GameCosts costs = {0};
    const ParlorStatus status =
        costs_study(record_folder_path(&stats->folder, game->file).text, &costs, watch, error);
    if (status == PARLOR_OK) {
        costs_note(&costs, NULL); /* if it cannot be kept, it is worked out again next time */
    }
    /* The file may have been played on since it was counted. */
    *cost = status == PARLOR_OK && costs.key == game->key ? costs.thousandths[game->player]
                                                          : COST_UNAVAILABLE;
    return status;
}

void stats_clear(Stats *stats) {
    for (size_t i = 0; i < stats->count; i++) {
        tdelete(stats->rows[i], &stats->index, compare_rows);
        free(stats->rows[i]);
    }
    free(stats->rows);
    free(stats->damage);
    leaderboard_clear(&stats->board);
    record_folder_clear(&stats->folder);
    *stats = (Stats){0};
}
