/* Results by player, game and opponent, counted afresh from the finished records. */
#ifndef UI_STORE_STATS_H
#define UI_STORE_STATS_H

#include <parlor/game.h>

typedef struct Results {
    int played;
    int won;
    int drawn;
    int lost;
} Results;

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
    void *index; /* a tsearch() tree of the rows */
    int unfinished;
    ParlorError *damage; /* one for each file that could not be read */
    size_t damage_count;
    size_t damage_capacity;
} Stats;

/* Clear `stats` afterwards, whatever the outcome. */
ParlorStatus stats_gather(Stats *stats, const ParlorWatch *watch, ParlorError *error);
void stats_clear(Stats *stats);

static inline bool stats_row_is_total(const StatsRow *row) {
    return row->opponent[0] == '\0';
}

#endif
