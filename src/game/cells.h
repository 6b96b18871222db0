/* A diagram of cells as people type it, for any game that is played on a grid.
 *
 * A blank is . _ - b, a space, an empty field or the cell's number. Rows are parted by / ; | a
 * comma, a space, a newline or nothing, and cells may be parted too. The letter of the side to move
 * may come last. Labels, lines and borders are not cells. Text is read only if all the ways to read
 * it agree. */
#ifndef PARLOR_GAME_CELLS_H
#define PARLOR_GAME_CELLS_H

#include <parlor/base.h>

enum { CELLS_MOST = 81, CELLS_NONE = -1 };

typedef struct SideRange {
    int min;
    int max;
} SideRange;

/* What a game allows. A side that the rules have settled has min equal to max. */
typedef struct CellsForm {
    const char *letters; /* a capital for each side, such as "XO"; either case is read */
    SideRange width;
    SideRange height;
    const char *help; /* a sentence that ends each refusal */
    /* Its cells never show numbers: those label columns, or 0, 1 and 2 stand for the discs. */
    bool has_discs;
    int (*label)(int cell); /* optional: another number that a blank may show */
} CellsForm;

typedef struct Cells {
    int width;
    int height;
    int mover;             /* an index into the letters, or CELLS_NONE if the text does not say */
    int marks[CELLS_MOST]; /* the same, row by row from the top left; CELLS_NONE is a blank */
    int lowest_label;      /* of the form's own labels that blanks showed; zero if none did */
    int highest_label;
} Cells;

/* On failure the error names the fault, or two of the meanings that the text could have. */
bool pl_cells_read(Cells *cells, const CellsForm *form, const char *text, ParlorError *error);

/* For a game that the first of two `letters` begins: if the text named no mover, the counts decide.
 * One that is named may move whatever they are, as in a position set up for a lesson. */
bool pl_cells_settle_mover(Cells *cells, const char *letters, ParlorError *error);
/* How many more cells the first side has than the second. */
int pl_cells_lead(const Cells *cells);

#endif
