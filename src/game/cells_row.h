/* Reads one row of a diagram in one style. */
#ifndef PARLOR_GAME_CELLS_ROW_H
#define PARLOR_GAME_CELLS_ROW_H

#include "game/cells_form.h"

typedef enum RowStyle {
    ROW_VISIBLE, /* "X.O", "X . O", "X|2|O": each cell is written, and all gaps are alike */
    ROW_FIELDS,  /* "X| |O", "X,,O": an empty field is a blank */
    ROW_TIGHT,   /* "X O": each space is a blank */
    ROW_SPACED   /* "X   O": the same, with one more space between cells */
} RowStyle;

/* The text from `at` up to `end`. It lies within a string. */
typedef struct TextSpan {
    const char *at;
    const char *end;
} TextSpan;

/* The cells read so far, over all rows. */
typedef struct CellList {
    const CellsForm *form;
    int count;
    int blanks;
    int numbered;    /* how many blanks showed their place */
    int last_number; /* the last of those */
    Cells cells;
} CellList;

/* The index of `letter`, in either case, among `letters`, or CELLS_NONE. */
int pl_cells_mark_of(const char *letters, char letter);
/* Whether this is a blank that can be seen, or a digit of one. */
bool pl_cells_is_visible_blank(const char *letters, char letter);
/* Adds the cells of `row`. Returns false if it is not written in that style. */
bool pl_cells_read_row(CellList *list, TextSpan row, RowStyle style);

#endif
