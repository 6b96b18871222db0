#include "games/pig/pig_probe.h"

#include "base/support.h"
#include "games/pig/pig_shades.h"
#include "src/games/pig/findings.h"
#include "text/layout.h"

#include <parlor/pig.h>

/* The shade of a cell when a map is drawn `columns` by `rows`. Own score rises to the right, and
 * the rival's upwards. */
static int map_shade(const int16_t map[], int size, int column, int columns, int row, int rows) {
    const int own = (2 * column + 1) * size / (2 * columns);
    const int rival = (2 * (rows - 1 - row) + 1) * size / (2 * rows);
    return pig_shade(map[own * size + rival]);
}

void pig_print_maps(FILE *out, const void *findings, const char *bot_name) {
    const PigFindings *found = findings;
    enum { COLUMNS = 34, ROWS = 12 };
    static const char shades[MAP_SHADES] = {'.', ':', '+', '*', '#', '@'};
    const int16_t *maps[] = {found->holds, pig_optimal_holds(found)};
    const int top = found->goal - 1;
    fputs("\nThe turn total at which it holds\n\n rival ", out);
    print_cell(out, bot_name, COLUMNS + 2);
    fputs("The optimum\n", out);
    for (int row = 0; row < ROWS; row++) {
        fprintf(out, "%5s", row == 0 ? phrase("%d", top).text : row == ROWS - 1 ? "0" : "");
        for (int side = 0; side < 2; side++) {
            fputs("  ", out);
            for (int column = 0; column < COLUMNS; column++) {
                fputc(shades[map_shade(maps[side], found->goal, column, COLUMNS, row, ROWS)], out);
            }
        }
        fputc('\n', out);
    }
    fprintf(out, "       0%21s%12d  0%21s%12d\n\n    ", "own score", top, "own score", top);
    for (int shade = 0; shade < MAP_SHADES; shade++) {
        fprintf(out, "   %c %s", shades[shade], pig_shade_labels[shade]);
    }
    fputc('\n', out);
}

void pig_print_leaks(FILE *out, const void *findings, int width) {
    const PigFindings *found = findings;
    fputs("\nWhere it loses most\n", out);
    for (const PigLeak *leak = found->leaks; leak < found->leaks + found->leak_count; leak++) {
        print_term(out, leak->position.text,
                   phrase("%s, not %s: costs %.2f%% of a win, in 1 game of %.0f",
                          pl_move_text(&parlor_pig, leak->move).text,
                          pl_move_text(&parlor_pig, leak->best).text, 100 * leak->cost,
                          leak->frequency < 1 ? 1 / leak->frequency : 1)
                       .text,
                   15, width);
    }
    print_wrapped(out,
                  found->leak_count > 0
                      ? "Positions are own score, rival's score and turn total, in games against "
                        "expert."
                      : "Nowhere: against expert it gives nothing away.",
                  2, width);
}

/* A row for each own score, with a cell for each of the rival's. */
static void write_map(Json *json, const char *key, const int16_t map[], int goal) {
    json_array(json, key);
    for (int own = 0; own < goal; own++) {
        json_array(json, NULL);
        for (int at = own * goal; at < (own + 1) * goal; at++) {
            if (map[at] == PIG_NEVER_HOLDS) {
                json_string(json, NULL, NULL);
            } else {
                json_integer(json, NULL, (uint64_t)map[at]);
            }
        }
        json_close(json);
    }
    json_close(json);
}

void pig_write_findings(Json *json, const void *findings) {
    const PigFindings *found = findings;
    json_array(json, "leaks");
    for (const PigLeak *leak = found->leaks; leak < found->leaks + found->leak_count; leak++) {
        json_object(json, NULL);
        json_string(json, "position", leak->position.text);
        json_string(json, "move", pl_move_text(&parlor_pig, leak->move).text);
        json_string(json, "best", pl_move_text(&parlor_pig, leak->best).text);
        json_number(json, "cost", leak->cost);
        json_number(json, "frequency", leak->frequency);
        json_close(json);
    }
    json_close(json);
    write_map(json, "map", found->holds, found->goal);
    write_map(json, "optimal_map", pig_optimal_holds(found), found->goal);
}

/* Density as well as colour tells the shades apart. */
static const char *const shade_glyphs[MAP_SHADES] = {"·", "░", "▒", "▓", "█", "/"};

static void draw_map(const int16_t map[], int size, const char *name, Canvas canvas) {
    const Canvas plot = canvas_part(canvas, 0, 1, canvas.width, canvas.height - 2);
    canvas_text_centred(canvas, 0, ROLE_STRONG, name);
    for (int y = 0; y < plot.height; y++) {
        for (int x = 0; x < plot.width; x++) {
            const int shade = map_shade(map, size, x, plot.width, y, plot.height);
            canvas_repeat(plot, x, y, 1, (Role)(ROLE_SHADE + shade), shade_glyphs[shade]);
        }
    }
    const int axis = canvas.height - 1;
    canvas_text(canvas, 0, axis, ROLE_FAINT, "0");
    canvas_text_centred(canvas, axis, ROLE_FAINT, canvas.width > 18 ? "own score" : "own");
    canvas_text_right(canvas, axis, ROLE_FAINT, phrase("%d", size - 1).text);
}

static void draw_legend(Canvas row) {
    enum { FULL_WIDTH = 68 };
    const bool full = row.width >= FULL_WIDTH;
    int x = full ? canvas_text(row, (row.width - FULL_WIDTH) / 2, 0, ROLE_FAINT, "Holds at  ") : 0;
    for (int shade = 0; shade < MAP_SHADES; shade++) {
        x = canvas_repeat(row, x, 0, 1 + full, (Role)(ROLE_SHADE + shade), shade_glyphs[shade]);
        x = canvas_text(row, x + full, 0, ROLE_TEXT, pig_shade_labels[shade]) + 1 + full;
    }
}

void pig_draw_maps(const void *findings, const char *bot_name, Canvas canvas) {
    enum { AXIS = 6, GAP = 2 };
    const PigFindings *found = findings;
    const int rows = canvas.height - 1;
    const int width = pl_min((canvas.width - AXIS - GAP) / 2, 4 * rows);
    const Canvas area = canvas_centre(canvas, AXIS + GAP + 2 * width, canvas.height);
    const Canvas axis = canvas_part(area, 0, 1, AXIS - 1, rows - 2);
    canvas_text_right(axis, axis.height / 2, ROLE_FAINT, "rival");
    canvas_text_right(axis, 0, ROLE_FAINT, phrase("%d", found->goal - 1).text);
    canvas_text_right(axis, axis.height - 1, ROLE_FAINT, "0");
    draw_map(found->holds, found->goal, bot_name, canvas_part(area, AXIS, 0, width, rows));
    draw_map(pig_optimal_holds(found), found->goal, "The optimum",
             canvas_part(area, AXIS + width + GAP, 0, width, rows));
    draw_legend(canvas_below(canvas, rows));
}
