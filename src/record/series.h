/* The score of several games at one table. Users call a series with a target a "match", and one
 * without is the tally of rematches. */
#ifndef PARLOR_RECORD_SERIES_H
#define PARLOR_RECORD_SERIES_H

#include <parlor/game.h>

enum { SERIES_MAX_WINS = 99, SERIES_MAX_GAMES = 1000000 };

/* Zeroed, this is a tally with no games in it. */
typedef struct Series {
    int first_to;               /* the wins that end it; zero if nothing does */
    uint64_t id;                /* tells a series with a target from all others */
    int wins[PARLOR_MAX_SEATS]; /* by player */
    int draws;
} Series;

int pl_series_games(const Series *series);

/* Counts a game. `winner` is PARLOR_NOBODY for a draw. */
void pl_series_add(Series *series, int winner);

/* The games after which a series with a target ends at the latest, since all could be drawn. */
int pl_series_limit(const Series *series, int players);
bool pl_series_over(const Series *series, int players);

/* The player's place, from 1. Those with equal wins share one. */
int pl_series_place(const Series *series, int player);
/* The one player in first place, or PARLOR_NOBODY. */
int pl_series_leader(const Series *series);
/* Fills `order` with the players, best first. */
void pl_series_order(const Series *series, int players, int order[]);

#endif
