#include "widgets/graph.h"

#include "report/chart.h"

#include <parlor/internal/history.h>
#include <parlor/internal/support.h>
#include <parlor/internal/text.h>

enum { FEWEST_ROWS = 3, AXIS = CHART_LABEL_WIDTH + 1 };

/* A line has the colour that its player has in the game: that of a side, if there are sides. */
static Role role_of(const Chart *chart, int player) {
    return seat_role(chart->words->sides != NULL ? pl_match_seat_of(chart->record->match, player)
                                                 : player);
}

/* "Chances of Ann (*), Bob (o)", on as many rows as it needs. Returns how many. */
static int draw_key(const Chart *chart, Canvas canvas) {
    const Table *table = &chart->record->table;
    int x = canvas_text(canvas, 0, 0, ROLE_FAINT, "Chances of ");
    int y = 0;
    for (int player = 0; player < table->rules.players; player++) {
        const Phrase entry =
            phrase("%s (%s)%s", table->entrants[player].name, chart_symbol(chart, player).text,
                   player + 1 < table->rules.players ? "," : "");
        if (x + pl_text_width(entry.text) > canvas.width) {
            x = 0;
            y++;
        }
        x = canvas_text(canvas, x, y, role_of(chart, player), entry.text) + 1;
    }
    return y + 1;
}

static void draw_plot(const Chart *chart, size_t marked, Canvas canvas) {
    const int marked_column = marked != SIZE_MAX ? chart_column(chart, marked) : -1;
    for (int row = 0; row < chart->rows; row++) {
        const char *label = chart_label(chart, row);
        canvas_text(canvas, 0, row, ROLE_FAINT,
                    phrase("%*s%s", CHART_LABEL_WIDTH, label, label[0] != '\0' ? "┤" : "│").text);
        for (int column = 0; column < chart->columns; column++) {
            const int player = chart_cell(chart, column, row);
            if (player != PARLOR_NOBODY) {
                canvas_repeat(canvas, AXIS + column, row, 1, role_of(chart, player),
                              chart_symbol(chart, player).text);
            } else if (column == marked_column) {
                canvas_repeat(canvas, AXIS + column, row, 1, ROLE_ACCENT, "│");
            }
        }
    }
}

void graph_draw(const Scene *scene, size_t marked, Canvas canvas) {
    if (scene->review == NULL || canvas.height <= FEWEST_ROWS) {
        return;
    }
    Chart chart = chart_new(scene->words, scene->record, scene->review, scene->step_count,
                            canvas.width - AXIS, 0);
    const int most_key_rows = canvas.height - FEWEST_ROWS;
    const int key_rows = pl_min(
        most_key_rows, draw_key(&chart, canvas_part(canvas, 0, 0, canvas.width, most_key_rows)));
    /* An odd number of rows has a middle one, for an even game. */
    chart.rows = (canvas.height - key_rows - 1) | 1;
    draw_plot(&chart, marked, canvas_below(canvas, key_rows));
}

void graph_draw_scene(const Scene *scene, Canvas canvas) {
    graph_draw(scene, SIZE_MAX, canvas);
}
