#include "store/series_files.h"

#include <inttypes.h>
#include <unistd.h>

static bool path_of_game(Path *path, const Series *series, int number, const ParlorGame *game,
                         ParlorError *error) {
    Path folder;
    char name[256];
    snprintf(name, sizeof name, "match-%" PRIu64 "-%03d-%s.parlor", series->id, number, game->name);
    return path_of_records(&folder, error) && path_join(path, folder.text, name, error);
}

bool series_file_path(Path *path, const Series *series, const ParlorGame *game,
                      ParlorError *error) {
    return path_of_game(path, series, pl_series_games(series) + 1, game, error);
}

static bool find_game(const Record *record, int number, Path *path) {
    return path_of_game(path, &record->series, number, record->table.rules.game, NULL) &&
           access(path->text, F_OK) == 0;
}

bool series_find_latest(const Record *record, Path *path) {
    /* From the far end, since games between may have been deleted or never saved. */
    const int own = pl_series_games(&record->series) + 1;
    int number = pl_series_limit(&record->series, record->table.rules.players);
    while (number > own && !find_game(record, number, path)) {
        number--;
    }
    return number > own;
}

bool series_has_moved_on(const Record *record) {
    Path later;
    return record->continued || series_find_latest(record, &later);
}

bool record_is_unfinished(const Record *record) {
    return !parlor_match_over(record->match) ||
           (pl_record_in_open_series(record) && !series_has_moved_on(record));
}
