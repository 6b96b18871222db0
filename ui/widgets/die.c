#include "widgets/die.h"

#include "report/layout.h"

int die_draw(Canvas canvas, int face, Role role) {
    /* One octal digit for each row of three places. */
    static const unsigned pips[] = {0, 0020, 0104, 0124, 0505, 0525, 0555};
    if (canvas.height < DIE_ROWS) {
        return canvas_text(canvas, 0, 0, role, face > 0 ? phrase("[%d]", face).text : "[ ]");
    }
    const bool large = canvas.height >= LARGE_DIE_ROWS;
    const int width = large ? 20 : 13;
    canvas_outline(canvas_part(canvas, 0, 0, width, large ? LARGE_DIE_ROWS : DIE_ROWS), role,
                   outline_round);
    for (int place = 0; place < 9; place++) {
        const int column = place % 3;
        const int row = place / 3;
        if ((pips[face] >> (8 - place) & 1) == 0) {
            continue;
        }
        if (large) {
            canvas_text(canvas, 4 + 5 * column, 2 + 2 * row, role, "██");
        } else {
            canvas_text(canvas, 3 + 3 * column, 1 + row, role, "●");
        }
    }
    return width;
}

int die_tumbling_face(int frame) {
    static const int faces[] = {3, 6, 2, 5, 1, 4};
    return faces[frame % 6];
}
