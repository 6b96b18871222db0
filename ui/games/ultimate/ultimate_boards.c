#include "games/ultimate/ultimate_boards.h"

#include "src/games/ultimate/position.h"
#include "text/game_view.h"
#include "widgets/coach_panel.h"
#include "widgets/mark.h"

static MarkShape shape_of(int seat) {
    return seat == 0 ? MARK_CROSS : MARK_RING;
}

/* With no room for a top and a bottom, the corners stand beside the first and last rows. In ASCII
 * round ones would pass for empty squares there. */
static void draw_outline(const UltimateLayout *layout, int board, Role role, bool heavy) {
    static const char *const slanted[6] = {"/", "\\", "\\", "/", " ", "|"};
    const Canvas frame = ultimate_frame(layout, board);
    const char *const *glyphs = heavy ? outline_heavy : outline_round;
    const char *const sides[6] = {glyphs[0], glyphs[1], glyphs[2], glyphs[3], " ", glyphs[5]};
    if (!layout->scale.framed) {
        glyphs = heavy || canvas_has_blocks(frame) ? sides : slanted;
    }
    canvas_outline(frame, role, glyphs);
}

static void draw_frame(const Scene *scene, const UltimateLayout *layout, int board, bool is_next) {
    const UltimatePosition *position = ultimate_of(&scene->state);
    const Canvas frame = ultimate_frame(layout, board);
    const int owner = ultimate_owner(position, board);
    const bool playable = nine_has(ultimate_playable(position), board);
    const bool in_line =
        owner != PARLOR_NOBODY && nine_has(nine_lines(position->won[owner]), board);
    const Role rival = seat_role(!position->mover);
    Role role = is_next ? rival : ROLE_FAINT;
    if (playable || in_line) {
        role = playable ? ROLE_ACCENT : ROLE_TRIUMPH;
    } else if (scene->editing && owner != PARLOR_NOBODY) {
        role = seat_role(owner);
    }
    draw_outline(layout, board, role, playable || in_line);
    if (layout->scale.framed) {
        canvas_text_centred(frame, 0, role, phrase(" %d ", board + 1).text);
    }
    if (is_next) {
        canvas_text(frame, 0, frame.height / 2, rival, "▸");
        canvas_text_right(frame, frame.height / 2, rival, "◂");
    }
    if (is_next && layout->scale.framed) {
        canvas_text_centred(frame, frame.height - 1, rival,
                            phrase(" %s next ", scene->view->sides[!position->mover]).text);
    }
}

static void draw_lines(BoardScale scale, Canvas inside) {
    for (int y = 0; y < inside.height; y++) {
        const bool across = y % (scale.cell_height + 1) == scale.cell_height;
        canvas_repeat(inside, 0, y, across ? inside.width : 0, ROLE_FAINT, "─");
        for (int x = scale.cell_width; x < inside.width; x += scale.cell_width + 1) {
            canvas_repeat(inside, x, y, 1, ROLE_FAINT, across ? "┼" : "│");
        }
    }
}

static void draw_beside(Canvas cell, Role role, const char *left, const char *right) {
    canvas_text(cell, 0, (cell.height - 1) / 2, role, left);
    canvas_text_right(cell, (cell.height - 1) / 2, role, right);
}

static void draw_mark(const Scene *scene, Canvas cell, ParlorMove move) {
    const UltimatePosition *position = ultimate_of(&scene->state);
    const int seat = ultimate_mark(position, move);
    const bool counts = scene->editing || !nine_has(position->closed, move / NINE);
    const Role role = counts ? seat_role(seat) : ROLE_FAINT;
    if (cell.height == 1) {
        canvas_text_centred(cell, 0, role, scene->view->sides[seat]);
    } else {
        mark_draw(cell, shape_of(seat), role);
    }
    if (!scene->editing && scene->step_count > 0 &&
        scene->steps[scene->step_count - 1].move == move) {
        draw_beside(cell, role, "(", ")");
    }
}

/* Squares show their numbers only in the cursor's board: more would drown the marks. */
static void draw_squares(const Scene *scene, const UltimateLayout *layout, int board,
                         bool numbered) {
    const bool has_lines = layout->scale.across > 0;
    if (has_lines) {
        draw_lines(layout->scale, ultimate_inside(layout, board));
    }
    for (int square = 0; square < NINE; square++) {
        const Canvas cell = ultimate_cell(layout, board, square);
        const ParlorMove move = ultimate_move(board, square);
        if (ultimate_mark(ultimate_of(&scene->state), move) != PARLOR_NOBODY) {
            draw_mark(scene, cell, move);
        } else if (!coach_mark_cell(scene, cell, move) || cell.height > 1) {
            canvas_text_centred(cell, (cell.height - 1) / 2, ROLE_FAINT,
                                numbered    ? phrase("%d", square + 1).text
                                : has_lines ? ""
                                            : "·");
        }
    }
}

/* Where cells share a column, a click on it belongs to the right-hand one. */
static void take_clicks(const UltimateLayout *layout, int board) {
    for (int square = 0; square < NINE; square++) {
        Canvas cell = ultimate_cell(layout, board, square);
        if (layout->scale.across < 0 && square % 3 < 2) {
            cell = canvas_part(cell, 0, 0, cell.width - 1, cell.height);
        }
        canvas_on_click(cell, (Input){REQUEST_PICK, ultimate_move(board, square)});
    }
}

void ultimate_boards_draw(const Scene *scene, const UltimateLayout *layout, ParlorMove cursor) {
    const UltimatePosition *position = ultimate_of(&scene->state);
    const NineSet next = !scene->editing && pl_ultimate_is_legal(position, cursor)
                             ? pl_ultimate_effect(position, cursor).next
                             : 0;
    for (int board = 0; board < NINE; board++) {
        const int owner = ultimate_owner(position, board);
        draw_frame(scene, layout, board, nine_has(next, board));
        if (owner != PARLOR_NOBODY && !scene->editing) {
            mark_draw(ultimate_inside(layout, board), shape_of(owner), seat_role(owner));
        } else {
            draw_squares(scene, layout, board, cursor >= 0 && cursor / NINE == board);
        }
        take_clicks(layout, board);
    }
    if (cursor >= 0) {
        const Canvas cell = ultimate_cell(layout, cursor / NINE, cursor % NINE);
        draw_beside(cell, ROLE_ACCENT, "[", "]");
        canvas_fill_behind(cell, ROLE_ACCENT);
    }
}
