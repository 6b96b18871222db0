#include "text/progress.h"

#include "base/support.h"
#include "text/series.h"

static const char *plural(int count, const char *ending) {
    return count == 1 ? "" : ending;
}

static Phrase streak_line(const char *what, int now, int best) {
    return best > now ? phrase("%s in a row: %d (best %d).", what, now, best)
                      : phrase("%s in a row: %d.", what, now);
}

Phrase words_achievements(const Contender *person, int today) {
    Phrase text = phrase("Won %d of %d game%s", person->all.won, person->all.played,
                         plural(person->all.played, "s"));
    if (person->series_won > 0) {
        pl_text_append(text.text, sizeof text.text, ", and %d match%s", person->series_won,
                       plural(person->series_won, "es"));
    }
    pl_text_append(text.text, sizeof text.text, ". %s %s",
                   streak_line("Wins", person->streak, person->best_streak).text,
                   streak_line("Daily puzzles", progress_daily_streak(&person->progress, today),
                               person->progress.best_daily_streak)
                       .text);
    return text;
}

static int mean_percent(const int costs[], int count) {
    double sum = 0;
    for (int i = 0; i < count; i++) {
        sum += costs[i];
    }
    return (int)(sum / count / 10 + 0.5);
}

Phrase words_cost_trend(const int costs[], int count) {
    enum { FEWEST_TO_COMPARE = 6 };
    int known[RECENT_GAMES];
    int known_count = 0;
    for (int i = 0; i < count; i++) {
        if (costs[i] >= 0) {
            known[known_count++] = costs[i];
        }
    }
    if (known_count == 0) {
        return phrase("%s", "");
    }
    const int earlier = known_count >= FEWEST_TO_COMPARE ? known_count / 2 : 0;
    const int lately = mean_percent(known + earlier, known_count - earlier);
    if (earlier == 0) {
        return phrase("Choices cost %d%% of a win per game.", lately);
    }
    const int before = mean_percent(known, earlier);
    if (before == lately) {
        return phrase("Choices cost a steady %d%% of a win per game.", lately);
    }
    return phrase("Choices now cost %d%% of a win per game, %s from %d%%.", lately,
                  lately < before ? "down" : "up", before);
}

static Phrase levels_line(const GameProgress *progress) {
    Phrase line = phrase("Levels beaten:%s", progress->beaten == 0 ? " none yet" : "");
    const char *separator = " ";
    for (int level = 1; level <= PROGRESS_TOP_LEVEL; level++) {
        if (progress_has_beaten(progress, level)) {
            pl_text_append(line.text, sizeof line.text, "%s%s", separator, words_level(level).text);
            separator = ", ";
        }
    }
    return line;
}

static void print_costs(FILE *out, const Contender *person, const ParlorGame *game, int width) {
    int costs[RECENT_GAMES];
    const int count = contender_costs(person, game, costs);
    Phrase line = words_cost_trend(costs, count);
    if (line.text[0] == '\0') {
        return;
    }
    const char *separator = " Game by game, the latest last: ";
    for (int i = 0; i < count; i++) {
        if (costs[i] >= 0) {
            pl_text_append(line.text, sizeof line.text, "%s%.0f%%", separator, costs[i] / 10.0);
            separator = ", ";
        }
    }
    print_wrapped(out, phrase("%s.", line.text).text, 2, width);
}

void report_progress(FILE *out, const Contender *person, int today, int width) {
    fprintf(out, "Progress of %s\n", person->name);
    print_wrapped(out, words_achievements(person, today).text, 2, width);
    for (int i = 0; i < PROGRESS_MAX_GAMES && parlor_game_at(i) != NULL; i++) {
        const ParlorGame *game = parlor_game_at(i);
        const GameProgress progress = progress_in(&person->progress, game);
        if (person->by_game[i].played == 0 && progress.beaten == 0 && progress.puzzles_tried == 0) {
            continue;
        }
        fprintf(out, "%s\n", game->title);
        print_wrapped(out,
                      phrase("Won %d of %d. %s. Puzzles solved: %d of %d.", person->by_game[i].won,
                             person->by_game[i].played, levels_line(&progress).text,
                             progress.puzzles_solved, progress.puzzles_tried)
                          .text,
                      2, width);
        print_costs(out, person, game, width);
    }
}
