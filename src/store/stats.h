/* Results by player, game and opponent, counted afresh from the finished records. */
#ifndef PARLOR_STORE_STATS_H
#define PARLOR_STORE_STATS_H

#include "store/leaderboard.h"
#include "store/record_folder.h"

/* Rows go by the names in the records, exactly as they are written there. */
typedef struct StatsRow {
    const char *name;
    const ParlorGame *game;
    const char *opponent; /* empty in the row that totals a player's games */
    Results all;
    Results assisted; /* those of `all` with an undo or an edited start */
    int with_undo;
    int edited;
} StatsRow;

typedef struct Stats {
    StatsRow **rows; /* by name and game; each total comes before its opponents */
    size_t count;
    size_t capacity;
    void *index;       /* a tsearch() tree of the rows */
    Leaderboard board; /* the same games, for people to read */
    RecordFolder folder;
    int unfinished;
    size_t unreadable;   /* records */
    ParlorError *damage; /* one for each file that could not be read */
    size_t damage_count;
    size_t damage_capacity;
} Stats;

/* Clear `stats` afterwards, whatever the outcome. */
ParlorStatus stats_gather(Stats *stats, const ParlorWatch *watch, ParlorError *error);
void stats_clear(Stats *stats);

/* Works out and keeps the cost of a recent game, which is slow. It changes nothing in `stats`. */
ParlorStatus stats_study(const Stats *stats, const RecentGame *game, int *cost,
                         const ParlorWatch *watch, ParlorError *error);

static inline bool stats_row_is_total(const StatsRow *row) {
    return row->opponent[0] == '\0';
}

#endif
