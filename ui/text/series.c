#include "text/series.h"

#include "base/support.h"
#include "players/level.h"

Phrase words_tally(const Table *table, const Series *score, const char *separator) {
    Phrase tally = {""};
    for (int i = 0; i < table->rules.players; i++) {
        pl_text_append(tally.text, sizeof tally.text, "%s%s: %d", i > 0 ? separator : "",
                       table->entrants[i].name, score->wins[i]);
    }
    if (score->draws > 0) {
        pl_text_append(tally.text, sizeof tally.text, "%sDraws: %d", separator, score->draws);
    }
    return tally;
}

Phrase words_score(const Table *table, const Series *score, bool names) {
    if (names && table->rules.players == 2) {
        return phrase("%s %d - %d %s", table->entrants[0].name, score->wins[0], score->wins[1],
                      table->entrants[1].name);
    }
    Phrase line = {""};
    for (int i = 0; i < table->rules.players; i++) {
        if (names) {
            pl_text_append(line.text, sizeof line.text, "%s%s %d", i > 0 ? ", " : "",
                           table->entrants[i].name, score->wins[i]);
        } else {
            pl_text_append(line.text, sizeof line.text, "%s%d", i > 0 ? "-" : "", score->wins[i]);
        }
    }
    return line;
}

Phrase words_series_state(const Table *table, const Series *score) {
    const int leader = pl_series_leader(score);
    const int games = pl_series_games(score);
    if (pl_series_over(score, table->rules.players)) {
        if (leader == PARLOR_NOBODY) {
            return phrase("The match is drawn, at the limit of %d games.", games);
        }
        const char *name = table->entrants[leader].name;
        return score->wins[leader] >= score->first_to
                   ? phrase("%s wins the match!", name)
                   : phrase("%s wins the match, ahead at the limit of %d games.", name, games);
    }
    Phrase state = leader == PARLOR_NOBODY ? phrase("%s", "Nobody leads.")
                                           : phrase("%s leads.", table->entrants[leader].name);
    pl_text_append(state.text, sizeof state.text, " First to %s.",
                   counted(score->first_to, "win").text);
    if (games + 1 == pl_series_limit(score, table->rules.players)) {
        pl_text_append(state.text, sizeof state.text, " The next game is the last.");
    }
    return state;
}

Phrase words_place(int place) {
    static const char *const endings[] = {"th", "st", "nd", "rd"};
    const bool is_teen = place % 100 / 10 == 1;
    return phrase("%d%s", place, endings[is_teen || place % 10 > 3 ? 0 : place % 10]);
}

Phrase words_level(int level) {
    return capitalised(pl_level_spec(level));
}

void report_series_standings(FILE *out, const Table *table, const Series *score) {
    const int players = table->rules.players;
    int order[PARLOR_MAX_SEATS];
    pl_series_order(score, players, order);
    int width = 0;
    for (int i = 0; i < players; i++) {
        width = pl_max(width, pl_text_width(table->entrants[i].name));
    }
    const int games = pl_series_games(score);
    fprintf(out, "Standings after %s", counted(games, "game").text);
    if (score->draws > 0) {
        fprintf(out, ", %d of them drawn", score->draws);
    }
    fputs(":\n", out);
    for (int i = 0; i < players; i++) {
        const int wins = score->wins[order[i]];
        fprintf(out, "  %s  ", words_place(pl_series_place(score, order[i])).text);
        print_cell(out, table->entrants[order[i]].name, width);
        fprintf(out, "  %s\n", counted(wins, "win").text);
    }
}
