/* The household's results as a page of text. */
#include "base/support.h"
#include "text/reports.h"
#include "text/series.h"

enum { PLACE_WIDTH = 5, RESULTS_WIDTH = 12, LOSSES_WIDTH = 12, EXTRAS_WIDTH = 24 };

typedef struct BoardColumns {
    int name; /* its width */
    bool losses;
    bool extras;
} BoardColumns;

static BoardColumns fit_columns(const Leaderboard *board, int width) {
    int name = pl_text_width("Leaderboard") - PLACE_WIDTH;
    for (size_t i = 0; i < board->count; i++) {
        name = pl_max(name, pl_min(pl_text_width(board->contenders[i]->name), NAME_COLUMNS));
    }
    const int spare = width - 2 - PLACE_WIDTH - RESULTS_WIDTH - name;
    return (BoardColumns){name + pl_min(spare, 0), spare >= LOSSES_WIDTH,
                          spare >= LOSSES_WIDTH + EXTRAS_WIDTH};
}

static int levels_beaten(const PersonProgress *progress) {
    int count = 0;
    for (int game = 0; game < progress->game_count; game++) {
        for (int level = 1; level <= PROGRESS_TOP_LEVEL; level++) {
            count += progress_has_beaten(&progress->games[game], level);
        }
    }
    return count;
}

static void print_row(FILE *out, const Contender *contender, const char *place,
                      BoardColumns columns) {
    fprintf(out, "  %-*s", PLACE_WIDTH, place);
    print_cell(out, contender->name, columns.name);
    fprintf(out, "%7d%5d", contender->all.played, contender->all.won);
    if (columns.losses) {
        fprintf(out, "%6d%6d", contender->all.drawn, contender->all.lost);
    }
    if (columns.extras && contender->is_person) {
        fprintf(out, "%9d%8d%7d", contender->series_won, levels_beaten(&contender->progress),
                contender->best_streak);
    }
    fputc('\n', out);
}

static void print_board(FILE *out, const Leaderboard *board, int width) {
    const BoardColumns columns = fit_columns(board, width);
    print_cell(out, "Leaderboard", 2 + PLACE_WIDTH + columns.name);
    fprintf(out, " Played  Won%s%s\n", columns.losses ? " Drawn  Lost" : "",
            columns.extras ? "  Matches  Levels Streak" : "");
    for (size_t i = 0; i < board->count; i++) {
        fputs(i == board->people ? "Computers\n" : "", out);
        print_row(out, board->contenders[i],
                  i < board->people ? words_place(leaderboard_place(board, i)).text : "", columns);
    }
    print_wrapped(out,
                  phrase("Places go by games won with no undo or edit.%s",
                         columns.extras ? " The last columns count matches won, levels beaten, and "
                                          "the most wins in a row."
                                        : "")
                      .text,
                  2, width);
}

static void print_person(FILE *out, const Contender *person, int index, int width) {
    enum { MOST_RIVALS = 8 };
    const Results *results = &person->by_game[index];
    Phrase line = phrase("%s won %d of %d", person->name, results->won, results->played);
    if (results->drawn > 0) {
        pl_text_append(line.text, sizeof line.text, " and drew %d", results->drawn);
    }
    if (person->assisted[index] > 0) {
        pl_text_append(line.text, sizeof line.text, " (%d played with undo or an edit)",
                       person->assisted[index]);
    }
    int rivals = 0;
    for (size_t i = 0; i < person->rivalry_count; i++) {
        const Rivalry *rivalry = &person->rivalries[i];
        if (rivalry->game == parlor_game_at(index) && rivals++ < MOST_RIVALS) {
            pl_text_append(line.text, sizeof line.text, "%s %d of %d against %s",
                           rivals == 1 ? ":" : ",", rivalry->results.won, rivalry->results.played,
                           rivalry->opponent->name);
        }
    }
    if (rivals > MOST_RIVALS) {
        pl_text_append(line.text, sizeof line.text, ", and played %d more", rivals - MOST_RIVALS);
    }
    print_wrapped(out, phrase("%s.", line.text).text, 2, width);
}

void report_stats(FILE *out, const Stats *stats, int width) {
    const Leaderboard *board = &stats->board;
    if (board->count == 0) {
        print_wrapped(out, "No finished games yet. Play one, and it will be counted here.", 2,
                      width);
    } else {
        print_board(out, board, width);
    }
    for (int game = 0; game < PROGRESS_MAX_GAMES && parlor_game_at(game) != NULL; game++) {
        bool titled = false;
        for (size_t i = 0; i < board->people; i++) {
            if (board->contenders[i]->by_game[game].played == 0) {
                continue;
            }
            if (!titled) {
                fprintf(out, "\n%s\n", parlor_game_at(game)->title);
            }
            titled = true;
            print_person(out, board->contenders[i], game, width);
        }
    }
    if (stats->unfinished > 0) {
        fprintf(out, "\n  Unfinished, so not counted: %d\n", stats->unfinished);
    }
}
