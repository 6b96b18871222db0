#include "record/series.h"

int pl_series_games(const Series *series) {
    int games = series->draws;
    for (int player = 0; player < PARLOR_MAX_SEATS; player++) {
        games += series->wins[player];
    }
    return games;
}

void pl_series_add(Series *series, int winner) {
    int *count = winner == PARLOR_NOBODY ? &series->draws : &series->wins[winner];
    *count += *count < SERIES_MAX_GAMES;
}

int pl_series_limit(const Series *series, int players) {
    return 3 * series->first_to * players;
}

bool pl_series_over(const Series *series, int players) {
    bool over = pl_series_games(series) >= pl_series_limit(series, players);
    for (int player = 0; player < players; player++) {
        over = over || series->wins[player] >= series->first_to;
    }
    return over && series->first_to > 0;
}

int pl_series_place(const Series *series, int player) {
    int place = 1;
    for (int other = 0; other < PARLOR_MAX_SEATS; other++) {
        place += series->wins[other] > series->wins[player];
    }
    return place;
}

int pl_series_leader(const Series *series) {
    int order[PARLOR_MAX_SEATS] = {0};
    pl_series_order(series, PARLOR_MAX_SEATS, order);
    return series->wins[order[0]] > series->wins[order[1]] ? order[0] : PARLOR_NOBODY;
}

void pl_series_order(const Series *series, int players, int order[]) {
    for (int player = 0; player < players; player++) {
        int at = player;
        for (; at > 0 && series->wins[order[at - 1]] < series->wins[player]; at--) {
            order[at] = order[at - 1];
        }
        order[at] = player;
    }
}
