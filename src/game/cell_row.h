/* One row of a diagram, read in one style. cells.c tries the styles and compares them. */
#ifndef PARLOR_GAME_CELL_ROW_H
#define PARLOR_GAME_CELL_ROW_H

#include "game/cells.h"

typedef enum RowStyle {
    ROW_VISIBLE, /* "X.O", "X . O", "X|2|O": each cell is written, and all gaps are alike */
    ROW_FIELDS,  /* "X| |O", "X,,O": an empty field is a blank */
    ROW_TIGHT,   /* "X O": each space is a blank */
    ROW_SPACED,  /* "X   O": the same, with one more space between cells */
    ROW_STYLE_COUNT
} RowStyle;

/* The text from `at` up to `end`. It lies within a string. */
typedef struct TextSpan {
    const char *at;
    const char *end;
} TextSpan;

/* The cells read so far, over all rows. */
typedef struct CellList {
    const char *letters;
    int count;
    int marks[CELLS_MOST];
} CellList;

/* The index of `letter`, in either case, among `letters`, or CELLS_NONE. */
int pl_cell_mark(const char *letters, char letter);
/* Whether this is a blank that can be seen, or a digit of one. */
bool pl_cell_is_blank(const char *letters, char letter);

/* Adds the cells of `row`. Returns false if it is not written in that style. */
bool pl_cell_row_read(CellList *list, TextSpan row, RowStyle style);

#endif
