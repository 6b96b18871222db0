#include "widgets/graph.h"

#include "report/words.h"

#include <parlor/internal/support.h>

enum { EIGHTHS = 8, FEWEST_BARS = 10 };

static void draw_bar(Canvas canvas, int x, double value, Role role) {
    static const char *const blocks[EIGHTHS] = {"▁", "▂", "▃", "▄", "▅", "▆", "▇", "█"};
    /* Even no chance at all gets a thin bar, to show that the game got this far. */
    int rest = pl_max(1, (int)(value * canvas.height * EIGHTHS + 0.5));
    for (int y = canvas.height - 1; rest > 0; y--, rest -= EIGHTHS) {
        canvas_repeat(canvas, x, y, 1, role, blocks[pl_min(rest, EIGHTHS) - 1]);
    }
}

void graph_draw(Canvas canvas, const Review *review, int player, size_t steps, size_t marked) {
    int count = 0;
    while ((size_t)count < review->point_count && review->points[count].steps <= steps) {
        count++;
    }
    /* The axis gives the scale, from no chance at the bottom to certainty at the top. */
    for (int y = 0; y < canvas.height; y++) {
        canvas_repeat(canvas, 0, y, 1, ROLE_FAINT, "│");
    }
    canvas = canvas_part(canvas, 1, 0, canvas.width, canvas.height);
    const int columns = pl_min(canvas.width, count * canvas.width / FEWEST_BARS);
    for (int x = 0; x < columns; x++) {
        /* A column covers these points, and shows the last: so the newest is always seen. */
        const int first = (int)((int64_t)x * count / columns);
        const int last = pl_max(first, (int)((int64_t)(x + 1) * count / columns) - 1);
        const double value = review->points[last].values[player];
        Role role = value >= review->points[0].values[player] ? ROLE_GOOD : ROLE_BAD;
        if (review->points[first].steps <= marked && marked <= review->points[last].steps) {
            role = ROLE_STRONG;
        }
        draw_bar(canvas, x, value, role);
        if (role == ROLE_STRONG && value * canvas.height < canvas.height - 1) {
            canvas_repeat(canvas, x, 0, 1, ROLE_ACCENT, "↓");
        }
    }
}

void graph_draw_scene(const Scene *scene, Canvas canvas) {
    if (scene->review == NULL) {
        return;
    }
    const Table *table = &scene->record->table;
    const int mover = parlor_match_player_at(scene->record->match, scene->turn.seat);
    const int player = pl_entrant_is_human(&table->entrants[mover]) ? mover : viewpoint(table);
    canvas_text(canvas, 0, 0, ROLE_FAINT,
                phrase("%s of %s", scene->review->exact ? "Chances" : "Est. chances",
                       table->entrants[player].name)
                    .text);
    graph_draw(canvas_below(canvas, 1), scene->review, player, scene->step_count, SIZE_MAX);
}
