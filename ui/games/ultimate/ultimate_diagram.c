/* A position as a small picture, for a contest's pages. A page holds dozens, so it is terse. */
#include "games/ultimate/ultimate_ui.h"
#include "src/games/ultimate/ultimate.h"
#include "text/html.h"

enum { CELL = 12, BOARD = 3 * CELL, GAP = 4, WHOLE = 3 * BOARD + 4 * GAP, INSET = 3 };

typedef struct DiagramSquare {
    int x;
    int y;
    int size;
} DiagramSquare;

static DiagramSquare board_square(int board) {
    return (DiagramSquare){GAP + board % 3 * (BOARD + GAP), GAP + board / 3 * (BOARD + GAP), BOARD};
}

static DiagramSquare cell_square(ParlorMove move) {
    const DiagramSquare board = board_square(move / NINE);
    return (DiagramSquare){board.x + move % 3 * CELL, board.y + move % NINE / 3 * CELL, CELL};
}

static void write_area(FILE *out, const char *kind, DiagramSquare square) {
    html(out, "<path class=%s d=\"M%d %dh%dv%dh-%dz\"/>", kind, square.x, square.y, square.size,
         square.size, square.size);
}

/* Adds an X or an O to the path being written. */
static void trace_mark(FILE *out, int seat, DiagramSquare square) {
    const int size = square.size - 2 * INSET;
    const int x = square.x + INSET;
    const int y = square.y + INSET;
    if (seat == 0) {
        html(out, "M%d %dl%d %dm0-%dl-%d %d", x, y, size, size, size, size, size);
    } else {
        html(out, "M%d %da1 1 0 0 0 %d 0a1 1 0 0 0-%d 0", x, y + size / 2, size, size);
    }
}

static void write_boards(FILE *out, const UltimatePosition *position) {
    html(out, "<path class=lines d=\"");
    for (int board = 0; board < NINE; board++) {
        const DiagramSquare square = board_square(board);
        for (int i = 1; i < 3; i++) {
            html(out, "M%d %dv%dM%d %dh%d", square.x + i * CELL, square.y, BOARD, square.x,
                 square.y + i * CELL, BOARD);
        }
    }
    html(out, "\"/>");
    for (int board = 0; board < NINE; board++) {
        if (nine_has(ultimate_playable(position), board)) {
            write_area(out, "next", board_square(board));
        }
    }
}

static void write_marks(FILE *out, const UltimatePosition *position, int seat) {
    html(out, "<path class=side%d d=\"", seat);
    for (ParlorMove move = 0; move < NINE * NINE; move++) {
        if (ultimate_mark(position, move) == seat) {
            trace_mark(out, seat, cell_square(move));
        }
    }
    html(out, "\"/>");
}

static void write_won_boards(FILE *out, const UltimatePosition *position) {
    for (int board = 0; board < NINE; board++) {
        const int owner = ultimate_owner(position, board);
        if (owner != PARLOR_NOBODY) {
            write_area(out, "veil", board_square(board));
            html(out, "<path class=\"side%d large\" d=\"", owner);
            trace_mark(out, owner, board_square(board));
            html(out, "\"/>");
        }
    }
}

void ultimate_write_diagram(FILE *out, const Scene *scene) {
    const UltimatePosition *position = ultimate_of(&scene->state);
    html(out, "<svg class=diagram viewBox=\"0 0 %d %d\" role=img aria-label=\"%s\">", WHOLE, WHOLE,
         scene->view->describe(scene).text);
    if (scene->step_count > 0) {
        write_area(out, "last", cell_square(scene->steps[scene->step_count - 1].move));
    }
    write_boards(out, position);
    write_marks(out, position, 0);
    write_marks(out, position, 1);
    write_won_boards(out, position);
    html(out, "</svg>");
}
