/* Reports about a probed bot. */
#include "report/reports.h"

#include "games/view.h"

#include <parlor/internal/support.h>

const char *const map_shade_labels[MAP_SHADES] = {"1-14",  "15-19", "20-24",
                                                  "25-34", "35+",   "never"};

int map_shade(const int16_t map[], int size, int column, int columns, int row, int rows) {
    static const int lowest_total[MAP_SHADES - 1] = {1, 15, 20, 25, 35};
    const int own = (2 * column + 1) * size / (2 * columns);
    const int rival = (2 * (rows - 1 - row) + 1) * size / (2 * rows);
    const int total = map[own * size + rival];
    if (total == NEVER_HOLDS) {
        return MAP_SHADES - 1;
    }
    int shade = MAP_SHADES - 2;
    while (total < lowest_total[shade]) {
        shade--;
    }
    return shade;
}

void report_probe_summary(FILE *out, const Probe *probe, int width) {
    print_wrapped(out,
                  phrase("Closest known strategy: %s (%.1f%% of choices agree).", probe->closest,
                         100 * probe->agreement)
                      .text,
                  2, width);
    print_wrapped(
        out,
        phrase("Exact score against expert: %.3f%%, over both seats.", 100 * probe->score).text, 2,
        width);
}

void report_probe_maps(FILE *out, const Probe *probe, const char *name) {
    enum { COLUMNS = 34, ROWS = 12 };
    static const char shades[MAP_SHADES] = {'.', ':', '+', '*', '#', '@'};
    const int16_t *maps[] = {probe->holds, probe->optimal_holds};
    const int top = probe->map_size - 1;
    fputs("\nThe turn total at which it holds\n\n rival ", out);
    print_cell(out, name, COLUMNS + 2);
    fputs("The optimum\n", out);
    for (int row = 0; row < ROWS; row++) {
        fprintf(out, "%5s", row == 0 ? phrase("%d", top).text : row == ROWS - 1 ? "0" : "");
        for (int side = 0; side < 2; side++) {
            fputs("  ", out);
            for (int column = 0; column < COLUMNS; column++) {
                fputc(shades[map_shade(maps[side], probe->map_size, column, COLUMNS, row, ROWS)],
                      out);
            }
        }
        fputc('\n', out);
    }
    fprintf(out, "       0%21s%12d  0%21s%12d\n\n    ", "own score", top, "own score", top);
    for (int shade = 0; shade < MAP_SHADES; shade++) {
        fprintf(out, "   %c %s", shades[shade], map_shade_labels[shade]);
    }
    fputc('\n', out);
}

static void print_leaks(FILE *out, const ParlorGame *game, const Probe *probe, int width) {
    fputs("\nWhere it loses most\n", out);
    for (const Leak *leak = probe->leaks; leak < probe->leaks + probe->leak_count; leak++) {
        print_term(out, leak->position.text,
                   phrase("%s, not %s: costs %.2f points, in 1 game of %.0f",
                          pl_move_text(game, leak->move).text, pl_move_text(game, leak->best).text,
                          100 * leak->cost, leak->frequency < 1 ? 1 / leak->frequency : 1)
                       .text,
                   15, width);
    }
    print_wrapped(out,
                  probe->leak_count > 0
                      ? "Positions are own score, rival's score and turn total, in games against "
                        "expert."
                      : "Nowhere: against expert it gives nothing away.",
                  2, width);
}

static void print_line(FILE *out, const ParlorRules *rules, const LosingLine *line, int bot_place) {
    ParlorRules settled = *rules;
    Scene scene = {0};
    parlor_start(&settled, NULL, &scene.state, NULL);
    for (int i = 0; i < line->count; i++) {
        fprintf(out, "%s%s %s", i > 0 ? ", " : "  ", i % 2 == bot_place ? "bot" : "you",
                pl_move_text(rules->game, line->moves[i]).text);
        rules->game->apply(&scene.state, line->moves[i]);
    }
    fputs("\n\n", out);
    view_of(rules->game)->print(&scene, out);
}

void report_probe_flaws(FILE *out, const ParlorRules *rules, const Probe *probe, int width) {
    if (!probe->has_lines) {
        print_leaks(out, rules->game, probe, width);
        return;
    }
    for (int place = 0; place < 2; place++) {
        fprintf(out, "\nTo beat it when it moves %s\n", place == 0 ? "first" : "second");
        if (probe->lines[place].count > 0) {
            print_line(out, rules, &probe->lines[place], place);
        } else {
            print_wrapped(out, "No line of play beats it: none exists.", 2, width);
        }
    }
}
