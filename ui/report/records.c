/* Reports about saved games. */
#include "report/reports.h"

#include <parlor/internal/support.h>
#include <parlor/internal/text.h>

static void print_results(FILE *out, const char *label, int label_width, const Results *results) {
    fputs("  ", out);
    print_cell(out, label, label_width);
    fprintf(out, "%7d%6d%6d%6d\n", results->played, results->won, results->drawn, results->lost);
}

static void print_total(FILE *out, const StatsRow *row, int label_width) {
    fprintf(out, "%s at %s\n  %*s%7s%6s%6s%6s\n", row->name, row->game->title, label_width, "",
            "Played", "Won", "Drawn", "Lost");
    print_results(out, "All games", label_width, &row->all);
    if (row->assisted.played > 0) {
        const Results clean = {
            row->all.played - row->assisted.played, row->all.won - row->assisted.won,
            row->all.drawn - row->assisted.drawn, row->all.lost - row->assisted.lost};
        print_results(out, "  with no undo or edit", label_width, &clean);
        print_results(out, "  with undo or an edit", label_width, &row->assisted);
    }
}

void report_stats(FILE *out, const Stats *stats, int width) {
    enum { FIGURES = 27, NARROWEST = 10 };
    const int label_width = pl_clamp(width - FIGURES, NARROWEST, NAME_COLUMNS + 4);
    for (size_t i = 0; i < stats->count; i++) {
        const StatsRow *row = stats->rows[i];
        if (stats_row_is_total(row)) {
            fputs(i > 0 ? "\n" : "", out);
            print_total(out, row, label_width);
        } else {
            print_results(out, phrase("against %s", row->opponent).text, label_width, &row->all);
        }
    }
    if (stats->count == 0) {
        print_wrapped(out, "No finished games yet. Play one, and it will be counted here.", 2,
                      width);
    }
    if (stats->unfinished > 0) {
        fprintf(out, "\n  Unfinished, so not counted: %d\n", stats->unfinished);
    }
}

void report_damage(FILE *out, const Stats *stats, int width) {
    fputs(stats->damage_count > 0 ? "\nFiles that could not be read\n" : "", out);
    for (size_t i = 0; i < stats->damage_count; i++) {
        print_wrapped(out, stats->damage[i].message, 2, width);
    }
}

void report_commands(FILE *out, const Record *record, int width) {
    print_wrapped(out,
                  "This game has an outside bot. To play on, Parlor must run its command with "
                  "your own rights. Agree only if you trust it.",
                  2, width);
    for (int i = 0; i < record->table.rules.players; i++) {
        const Entrant *entrant = &record->table.entrants[i];
        if (entrant->traits->runs_command) {
            fprintf(out, "\n%s runs:\n", entrant->name);
            print_wrapped(out, pl_entrant_argument(entrant), 2, width);
        }
    }
}
