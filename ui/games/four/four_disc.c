#include "games/four/four_disc.h"

#include "text/layout.h"
#include "widgets/mark.h"

#include <stdlib.h>

/* Up to this many rows, half blocks are too coarse for a circle, so each disc has a picture. */
enum { SMALL_DISC_ROWS = 3 };

/* In pixels, of which half blocks make two in each character. A large disc leaves a gap. */
static int diameter_of(Canvas cell) {
    return 2 * cell.height - (cell.height > SMALL_DISC_ROWS);
}

/* Any odd column goes on the left, where a note is drawn. */
static int left_edge(Canvas cell) {
    return (cell.width - diameter_of(cell) + 1) / 2;
}

/* A solid disc stops short of the top, or a pile of them would look like one pillar. */
static void draw_small(Canvas cell, int seat, Role role) {
    static const char *const pictures[2][2][SMALL_DISC_ROWS] = {
        {{"▄▆▆▄", "▜██▛"}, {"▞▀▀▚", "▚▄▄▞"}},
        {{"▗▆▇▇▆▖", "██><██", "▝▜██▛▘"}, {"▗▞▀▀▚▖", "█    █", "▝▚▄▄▞▘"}},
    };
    for (int y = 0; y < cell.height; y++) {
        canvas_text(cell, left_edge(cell), y, role, pictures[cell.height - 2][seat][y]);
    }
    if (seat == 0 && cell.height == SMALL_DISC_ROWS) {
        canvas_fill_behind(canvas_part(cell, left_edge(cell) + 2, 1, 2, 1), role); /* the cross */
    }
}

/* `dx` and `dy` are from the centre, in half pixels. */
static bool is_within(int diameter, int dx, int dy) {
    return dx * dx + dy * dy <= diameter * diameter;
}

static bool is_inked(int diameter, int seat, int x, int y) {
    const int dx = 2 * x - (diameter - 1);
    const int dy = 2 * y - (diameter - 1);
    const bool is_cut_out = seat == 0 ? abs(dx) == abs(dy) && abs(dx) <= diameter / 2
                                      : is_within(diameter - 2 * ((diameter + 3) / 6), dx, dy);
    return is_within(diameter, dx, dy) && !is_cut_out;
}

static void draw_large(Canvas cell, int seat, Role role) {
    static const char *const halves[] = {" ", "▀", "▄", "█"};
    const int diameter = diameter_of(cell);
    for (int y = 0; y < cell.height; y++) {
        for (int x = 0; x < diameter; x++) {
            const int inked =
                is_inked(diameter, seat, x, 2 * y) + 2 * is_inked(diameter, seat, x, 2 * y + 1);
            canvas_repeat(cell, left_edge(cell) + x, y, 1, role, halves[inked]);
        }
    }
}

static void draw_letter(Canvas cell, int seat, DiscNote note, Role role) {
    const char *beside = note == DISC_IN_LINE ? "**" : note == DISC_LAST_PLAYED ? "()" : "  ";
    canvas_text_centred(cell, 0, role, phrase("%c%c%c", beside[0], "XO"[seat], beside[1]).text);
    if (note == DISC_IN_LINE) {
        canvas_fill_behind(cell, role);
    }
}

void four_disc_draw(Canvas cell, int seat, DiscNote note) {
    const Role role = note == DISC_IN_LINE ? ROLE_GOOD : seat_role(seat);
    for (int y = 0; y < cell.height; y++) {
        canvas_repeat(cell, 0, y, cell.width, ROLE_TEXT, " ");
    }
    if (cell.height <= 1) {
        draw_letter(cell, seat, note, role);
        return;
    }
    if (canvas_has_blocks(cell) && cell.height > SMALL_DISC_ROWS) {
        draw_large(cell, seat, role);
    } else if (canvas_has_blocks(cell)) {
        draw_small(cell, seat, role);
    } else {
        mark_draw(canvas_centre(cell, cell.width - 1, cell.height),
                  seat == 0 ? MARK_CROSS : MARK_RING, role);
    }
    if (note != DISC_PLAIN) {
        canvas_text(cell, 0, 0, ROLE_ACCENT, note == DISC_IN_LINE ? "*" : "•");
    }
}

void four_disc_draw_ghost(Canvas cell, int seat) {
    if (cell.height == 1) {
        canvas_text_centred(cell, 0, seat_role(seat), "░");
        return;
    }
    const int diameter = diameter_of(cell);
    for (int y = 0; y < cell.height; y++) {
        for (int x = 0; x < diameter; x++) {
            if (is_within(2 * cell.height, 2 * x - (diameter - 1), 4 * y + 2 - 2 * cell.height)) {
                canvas_repeat(cell, left_edge(cell) + x, y, 1, seat_role(seat), "░");
            }
        }
    }
}

void four_disc_draw_hole(Canvas cell) {
    canvas_text_centred(cell, cell.height / 2, ROLE_FAINT, "·");
}
