/* What is drawn on and beside any game's board: the coach's marks and words, and the panel. */
#include "base/support.h"
#include "base/text.h"
#include "text/coaching.h"
#include "widgets/board.h"

/* "①", "②" or "③" for one of the best moves, and otherwise "". Where the terminal lacks those it is
 * "#1", since a bare digit would pass for a square's number. */
static const char *coach_badge(const Scene *scene, Canvas canvas, ParlorMove move) {
    static const char *const badges[BEST_SHOWN][2] = {{"#1", "①"}, {"#2", "②"}, {"#3", "③"}};
    for (int i = 0; scene->explanation != NULL && i < scene->explanation->best.count; i++) {
        if (scene->explanation->best.moves[i] == move) {
            return badges[i][canvas_has_blocks(canvas)];
        }
    }
    return "";
}

bool coach_mark_cell(const Scene *scene, Canvas cell, ParlorMove move) {
    const Explanation *explanation = scene->explanation;
    const char *badge = coach_badge(scene, cell, move);
    const bool threat =
        pl_moves_include(explanation != NULL ? &explanation->threats : &scene->threats, move);
    if (badge[0] == '\0' && !threat) {
        return false;
    }
    const int badge_width = pl_text_width(badge);
    const bool is_first = explanation != NULL && explanation->best.moves[0] == move;
    const char *word = threat ? "threat!" : is_first ? "best" : "";
    Phrase after = phrase("%s%s", badge_width > 0 && word[0] != '\0' ? " " : "", word);
    if (badge_width + pl_text_width(after.text) > cell.width) {
        after = phrase("%s", threat ? "!" : "");
    }
    const int x = (cell.width - badge_width - pl_text_width(after.text)) / 2;
    const int y = pl_min((cell.height + 1) / 2, cell.height - 1); /* under a square's number */
    canvas_text(cell, canvas_text(cell, x, y, ROLE_GOOD, badge), y,
                threat ? ROLE_WARNING : ROLE_GOOD, after.text);
    return true;
}

/* The best moves. Where there are only a few moves at all, the others follow for comparison. */
static MoveList moves_to_tell(const Scene *scene) {
    MoveList moves = scene->explanation->best;
    for (int i = 0; scene->turn.count <= BEST_SHOWN && i < scene->turn.count; i++) {
        if (!pl_moves_include(&moves, scene->turn.moves[i])) {
            moves.moves[moves.count++] = scene->turn.moves[i];
        }
    }
    return moves;
}

/* The move's name and its reason, for a panel of this width. */
static Phrase line_of(const Scene *scene, ParlorMove move, int width) {
    enum { NARROWEST_FOR_EFFECTS = 16 };
    Scene told = *scene;
    told.terse = width < NARROWEST_FOR_EFFECTS;
    Phrase line = words_opening(words_move(scene, move).text);
    add_text(&line, " %s", words_reason(&told, move).text);
    return line;
}

/* Draws the line of `move` from row `y`, with its name in bold. Returns the row after it. */
static int draw_line(const Scene *scene, ParlorMove move, const char *line, Canvas text, int y) {
    const Phrase name = words_opening(words_move(scene, move).text);
    const int end = canvas_paragraph(text, y, ROLE_TEXT, line);
    if (pl_text_width(name.text) <= text.width) {
        canvas_text(text, 0, y, ROLE_STRONG, name.text);
    }
    return end;
}

int coach_panel_draw(const Scene *scene, Canvas canvas) {
    const int indent = canvas_has_blocks(canvas) ? 2 : 3;
    if (scene->explanation == NULL || scene->explanation->best.count == 0 ||
        canvas.width <= 2 * indent) {
        return 0;
    }
    const MoveList moves = moves_to_tell(scene);

    const Canvas text = canvas_part(canvas, indent, 0, canvas.width, canvas.height);
    Phrase lines[BEST_SHOWN] = {{""}};
    int rows[BEST_SHOWN + 1] = {0}; /* rows[n] is the height of the first n lines */
    for (int i = 0; i < moves.count; i++) {
        lines[i] = line_of(scene, moves.moves[i], canvas.width);
        rows[i + 1] = rows[i] + wrap_count(lines[i].text, text.width);
    }

    /* The title gives way first, then the later moves, then the outlook. */
    Phrase outlook = words_outlook(scene);
    if (!fit_sentences(&outlook, canvas.width, canvas.height - rows[1])) {
        outlook.text[0] = '\0';
    }
    const int room = canvas.height - wrap_count(outlook.text, canvas.width);
    int y = 0;
    if (rows[moves.count] < room) {
        canvas_text(canvas, 0, y++, ROLE_ACCENT, "Coach");
    }
    for (int i = 0; i < moves.count && (i == 0 || rows[i + 1] <= room); i++) {
        canvas_text(canvas, 0, y, ROLE_GOOD, coach_badge(scene, canvas, moves.moves[i]));
        y = draw_line(scene, moves.moves[i], lines[i].text, text, y);
    }
    return pl_min(canvas_paragraph(canvas, y, ROLE_TEXT, outlook.text), canvas.height);
}

enum { ROOMY_PANEL_ROWS = 12 };

static bool panel_is_beside(Canvas canvas) {
    enum { WIDE = 70, TALL = 22 };
    return canvas.width >= WIDE || canvas.height < TALL;
}

Canvas board_room(Canvas canvas, const PanelStyle *style) {
    enum { PANEL_ROWS = 6 };
    if (panel_is_beside(canvas)) {
        const int kept = pl_min(canvas.width * 2 / 5, style->columns);
        return canvas_part(canvas, 0, 0, canvas.width - kept, canvas.height);
    }
    return canvas_part(canvas, 0, 0, canvas.width, canvas.height - style->gap - PANEL_ROWS);
}

BoardLayout board_layout(Canvas canvas, const PanelStyle *style, int width, int height) {
    enum { NARROWEST = 10, SHORTEST = 18, TALLEST = 20, WIDE_SCREEN = 140 };
    if (!panel_is_beside(canvas)) {
        const Canvas area = canvas_centre(canvas, canvas.width, height + TALLEST);
        return (BoardLayout){
            canvas_centre(canvas_part(area, 0, 0, area.width, height), width, height),
            canvas_below(area, height + style->gap)};
    }
    const int gap = pl_clamp((canvas.width - width) / 11, 1, 8);
    const int spare = pl_min(canvas.width - width - gap, canvas.width < WIDE_SCREEN ? 38 : 52);
    const int panel = spare >= NARROWEST ? spare : 0;
    const Canvas area =
        canvas_centre(canvas, width + (panel > 0 ? gap + panel : 0), pl_max(height, SHORTEST));
    const int border = area.height >= ROOMY_PANEL_ROWS ? style->border : 0;
    const int top = style->is_padded && area.height >= SHORTEST ? 1 : border;
    return (BoardLayout){canvas_centre(canvas_part(area, 0, 0, width, area.height), width, height),
                         canvas_part(area, width + gap, top, panel, area.height - top - border)};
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

static void draw_recent_moves(const Scene *scene, const char *verb, Canvas canvas) {
    enum { ROOM_FOR_VERB = 15 };
    const Phrase does = canvas.width >= ROOM_FOR_VERB ? phrase("%s ", verb) : phrase("%s", "");
    const size_t rows = (size_t)canvas.height;
    const size_t first = scene->step_count > rows ? scene->step_count - rows : 0;
    for (size_t i = first; i < scene->step_count; i++) {
        const ParlorStep *step = &scene->steps[i];
        const Phrase line = phrase("%2zu. %s %s%s", i + 1, scene->view->sides[step->seat],
                                   does.text, words_bare_move(scene, step->move).text);
        canvas_text(canvas, 0, (int)(i - first),
                    i + 1 == scene->step_count ? ROLE_TEXT : ROLE_FAINT, line.text);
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
    graph_draw(scene, SIZE_MAX, canvas_part(rest, 0, 0, rest.width, rows));
    return canvas_below(rest, rows + 1);
}

void board_panel_draw(const Scene *scene, const PanelStyle *style, Canvas canvas) {
    if (canvas.width == 0) {
        return;
    }
    const Canvas rest = canvas_below(canvas, draw_sides(scene, canvas));
    const char *rules = scene->game->rules;
    if (scene->editing) {
        return;
    }
    if (scene->coach) {
        draw_recent_moves(scene, style->verb, draw_coach(scene, rest));
    } else if (scene->welcome && wrap_count(rules, rest.width) <= rest.height) {
        canvas_paragraph(rest, 0, ROLE_FAINT, rules);
    } else {
        draw_recent_moves(scene, style->verb, rest);
    }
}
