#include "games/four/four_rack.h"

#include "base/support.h"
#include "games/four/four_disc.h"
#include "src/games/four/four.h"
#include "widgets/coach_panel.h"

static void draw_frame(const FourRack *rack, int cursor) {
    const Canvas canvas = rack->canvas;
    const int base = four_rack_depth(rack, -1);
    for (int y = rack->top; y <= base; y++) {
        canvas_repeat(canvas, 0, y, 1, ROLE_FAINT, y < base ? "│" : "╰");
        canvas_repeat(canvas, canvas.width - 1, y, 1, ROLE_FAINT, y < base ? "│" : "╯");
    }
    canvas_repeat(canvas, 1, base, canvas.width - 2, ROLE_FAINT, "─");
    for (int column = 0; column < rack->columns; column++) {
        const Canvas area = four_rack_column(rack, column);
        canvas_text_centred(
            area, base, column == cursor ? ROLE_ACCENT : ROLE_TEXT,
            (column == cursor ? phrase("[%d]", column + 1) : phrase(" %d ", column + 1)).text);
        canvas_on_click(area, (Input){REQUEST_PICK, column});
    }
}

static DiscNote note_on(const Scene *scene, int column, int row) {
    const FourPosition *position = four_of(&scene->state);
    const FourCells lines = four_lines(position->discs[0]) | four_lines(position->discs[1]);
    if ((lines & four_cell(column, row)) != 0) {
        return DISC_IN_LINE;
    }
    const bool is_last = !scene->editing && scene->step_count > 0 &&
                         scene->steps[scene->step_count - 1].move == column &&
                         row + 1 == four_column_height(position, column);
    return is_last ? DISC_LAST_PLAYED : DISC_PLAIN;
}

/* The cell where a disc would land. The coach's mark takes the middle of it. */
static void draw_landing(const Scene *scene, Canvas cell, int column, bool has_cursor) {
    if (has_cursor) {
        four_disc_draw_ghost(cell, scene->turn.seat);
    }
    if ((scene->motion > 0 || !coach_mark_cell(scene, cell, column)) && !has_cursor) {
        four_disc_draw_hole(cell);
    }
}

static void draw_column(const Scene *scene, const FourRack *rack, int column, bool has_cursor) {
    const FourPosition *position = four_of(&scene->state);
    const int height = four_column_height(position, column);
    for (int row = 0; row < rack->rows; row++) {
        const Canvas cell = four_rack_place(rack, column, four_rack_depth(rack, row));
        if (row < height) {
            four_disc_draw(cell, four_owner(position, four_cell(column, row)),
                           note_on(scene, column, row));
        } else if (row == height) {
            draw_landing(scene, cell, column, has_cursor);
        } else {
            four_disc_draw_hole(cell);
        }
    }
    if (has_cursor && rack->top > 0) {
        four_disc_draw(four_rack_place(rack, column, 0), scene->turn.seat, DISC_PLAIN);
    }
}

/* Every disc gathers speed alike, so one with less far to go lands sooner. */
static void draw_falling_disc(const Scene *scene, const FourRack *rack) {
    const int column = scene->steps[scene->step_count].move;
    const int fallen = (int)(scene->motion * scene->motion * (four_rack_depth(rack, 0) + 1));
    const int landing = four_rack_depth(rack, four_column_height(four_of(&scene->state), column));
    four_disc_draw(four_rack_place(rack, column, pl_min(fallen, landing)), scene->turn.seat,
                   DISC_PLAIN);
}

void four_rack_draw(const Scene *scene, const FourRack *rack, int cursor) {
    draw_frame(rack, cursor);
    for (int column = 0; column < rack->columns; column++) {
        draw_column(scene, rack, column, column == cursor);
    }
    if (scene->motion > 0) {
        draw_falling_disc(scene, rack);
    }
}
