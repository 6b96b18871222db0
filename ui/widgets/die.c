#include "widgets/die.h"

#include "text/layout.h"

typedef struct DieSize {
    int rows;
    int width;
    int pip_rows; /* of a pip made of blocks; zero for one character */
} DieSize;

static const DieSize sizes[] = {{15, 34, 3},       {12, 26, 2}, {9, 20, 1},
                                {DIE_ROWS, 13, 0}, {3, 7, 0},   {1, 3, 0}};

static const DieSize *size_that_fits(int width, int height) {
    const DieSize *size = sizes;
    while (size->rows > 1 && (size->rows > height || size->width > width)) {
        size++;
    }
    return size;
}

int die_rows(int width, int height) {
    return size_that_fits(width, height)->rows;
}

int die_width(int rows) {
    return size_that_fits(sizes[0].width, rows)->width;
}

static void draw_pip(Canvas canvas, const DieSize *size, int column, int row, Role role) {
    const int rows = size->pip_rows;
    if (rows == 0) {
        canvas_text(canvas, 3 + 3 * column, 1 + row, role, "●");
        return;
    }
    const int margin = 4;
    const int x = margin + column * (size->width - 2 * margin - 2 * rows) / 2;
    const int top = 2 + row * (rows + 1);
    for (int y = 0; y < rows; y++) {
        const bool rounded = rows > 2 && (y == 0 || y == rows - 1) && canvas_has_blocks(canvas);
        canvas_repeat(canvas, x, top + y, 2 * rows, role, !rounded ? "█" : y == 0 ? "▄" : "▀");
        canvas_repeat(canvas, x + 1, top + y, 2 * rows - 2, role, "█");
    }
}

void die_draw(Canvas canvas, int rows, int face, Role role) {
    /* One octal digit for each row of three places. */
    static const unsigned pips[] = {0, 0020, 0104, 0124, 0505, 0525, 0555};
    const DieSize *size = size_that_fits(sizes[0].width, rows);
    const Canvas die = canvas_part(canvas, 0, 0, size->width, size->rows);
    if (size->rows < DIE_ROWS || face == 0) {
        const Phrase digit = face > 0 ? phrase("%d", face) : phrase("?");
        canvas_text_centred(die, size->rows / 2, role,
                            size->rows > 1 ? digit.text : phrase("[%s]", digit.text).text);
    }
    if (size->rows > 1) {
        canvas_outline(die, role, outline_round);
    }
    for (int place = 0; size->rows >= DIE_ROWS && place < 9; place++) {
        if ((pips[face] >> (8 - place) & 1) != 0) {
            draw_pip(die, size, place % 3, place / 3, role);
        }
    }
}

int die_tumbling_face(int frame) {
    static const int faces[] = {3, 6, 2, 5, 1, 4};
    return faces[frame % 6];
}
