#include "widgets/board_panel.h"

#include "base/support.h"
#include "base/text.h"
#include "text/reasons.h"
#include "widgets/coach_panel.h"
#include "widgets/graph.h"

enum { ROOMY_PANEL_ROWS = 12 };

static BoardLayout panel_beside(GridShape shape, Canvas canvas) {
    enum { NARROWEST = 10, RESERVED = 33, SHORTEST = 18, WIDE_SCREEN = 140 };
    const Grid grid =
        grid_that_fits(shape, canvas.width - pl_min(canvas.width * 2 / 5, RESERVED), canvas.height);
    const int gap = pl_clamp((canvas.width - grid.width) / 11, 1, 8);
    const int spare = pl_min(canvas.width - grid.width - gap, canvas.width < WIDE_SCREEN ? 38 : 52);
    const int width = spare >= NARROWEST ? spare : 0;
    const Canvas area = canvas_centre(canvas, grid.width + (width > 0 ? gap + width : 0),
                                      pl_max(grid.height, SHORTEST));
    const int top = area.height >= ROOMY_PANEL_ROWS ? grid.border : 0;
    return (BoardLayout){
        grid,
        canvas_centre(canvas_part(area, 0, 0, grid.width, area.height), grid.width, grid.height),
        canvas_part(area, grid.width + gap, top, width, area.height - 2 * top)};
}

BoardLayout board_layout(GridShape shape, Canvas canvas) {
    enum { ROOMY = 70, TALL = 22, RESERVED_ROWS = 6, PANEL_ROWS = 20 };
    if (canvas.width >= ROOMY || canvas.height < TALL) {
        return panel_beside(shape, canvas);
    }
    const Grid grid = grid_that_fits(shape, canvas.width, canvas.height - RESERVED_ROWS);
    const Canvas area = canvas_centre(canvas, canvas.width, grid.height + PANEL_ROWS);
    return (BoardLayout){
        grid,
        canvas_centre(canvas_part(area, 0, 0, area.width, grid.height), grid.width, grid.height),
        canvas_below(area, grid.height)};
}

static void draw_side(const Scene *scene, int seat, Canvas row) {
    const bool to_move =
        scene->turn.seat == seat && (scene->turn.phase != PARLOR_OVER || scene->editing);
    canvas_text(row, 0, 0, ROLE_ACCENT, to_move ? "▸" : "");
    const int x = canvas_text(row, 2, 0, seat_role(seat), scene->view->sides[seat]);
    canvas_text(row, x + 1, 0, to_move ? ROLE_STRONG : ROLE_TEXT, scene_name(scene, seat));
}

/* Returns the rows taken, with any gap after them. */
static int draw_sides(const Scene *scene, Canvas canvas) {
    enum { ROOM_FOR_BOTH = 30 };
    const bool roomy = canvas.height >= ROOMY_PANEL_ROWS;
    const bool one_row = !roomy && canvas.width >= ROOM_FOR_BOTH;
    if (!roomy && !one_row && scene->coach && scene->turn.phase != PARLOR_OVER) {
        return 0; /* the prompt names the mover, and the coach needs every row */
    }
    const int half = canvas.width / 2;
    for (int seat = 0; seat < 2; seat++) {
        draw_side(scene, seat,
                  one_row ? canvas_part(canvas, seat * half, 0, half - 1, 1)
                          : canvas_below(canvas, seat));
    }
    return one_row ? 1 : 3;
}

static void draw_recent_moves(const Scene *scene, Canvas canvas) {
    enum { ROOM_FOR_VERB = 15 };
    const Phrase verb =
        phrase("%s ", scene->view->move_verb != NULL ? scene->view->move_verb : "takes");
    const size_t rows = (size_t)canvas.height;
    const size_t first = scene->step_count > rows ? scene->step_count - rows : 0;
    for (size_t i = first; i < scene->step_count; i++) {
        const ParlorStep *step = &scene->steps[i];
        const Phrase name = words_move(scene, step->move);
        const char *bare = pl_text_after(name.text, scene->view->move_prefix);
        canvas_text(
            canvas, 0, (int)(i - first), i + 1 == scene->step_count ? ROLE_TEXT : ROLE_FAINT,
            phrase("%2zu. %s %s%s", i + 1, scene->view->sides[step->seat],
                   canvas.width >= ROOM_FOR_VERB ? verb.text : "", bare != NULL ? bare : name.text)
                .text);
    }
}

/* Returns what is left of the canvas. */
static Canvas draw_coach(const Scene *scene, Canvas canvas) {
    enum { USUAL_ROWS = 6, SHORTEST_GRAPH = 5, TALLEST_GRAPH = 10, NARROWEST_GRAPH = 20 };
    /* The graph keeps its place while sentences of the usual length come and go. */
    const int said =
        pl_max(coach_panel_draw(scene, canvas), scene->turn.phase == PARLOR_OVER ? 0 : USUAL_ROWS);
    const Canvas rest = canvas_below(canvas, said + (said > 0));
    if (rest.height < SHORTEST_GRAPH || rest.width < NARROWEST_GRAPH) {
        return rest;
    }
    const int rows =
        pl_clamp(rest.height / 2, pl_min(rest.height, SHORTEST_GRAPH + 1), TALLEST_GRAPH);
    graph_draw_scene(scene, canvas_part(rest, 0, 0, rest.width, rows));
    return canvas_below(rest, rows + 1);
}

void board_panel_draw(const Scene *scene, Canvas canvas) {
    if (canvas.width == 0) {
        return;
    }
    const Canvas rest = canvas_below(canvas, draw_sides(scene, canvas));
    const char *rules = scene->game->rules;
    if (scene->editing) {
        return;
    }
    if (scene->coach) {
        draw_recent_moves(scene, draw_coach(scene, rest));
    } else if (scene->welcome && wrap_count(rules, rest.width) <= rest.height) {
        canvas_paragraph(rest, 0, ROLE_FAINT, rules);
    } else {
        draw_recent_moves(scene, rest);
    }
}
