/* Takes from a pasted board all that is not squares, so that it can be read as a typed one. */
#ifndef PARLOR_GAME_CELLS_DRAWING_H
#define PARLOR_GAME_CELLS_DRAWING_H

#include <parlor/base.h>

enum { DRAWING_SIZE = 2048 };

typedef struct Drawing {
    char text[DRAWING_SIZE];
    int columns; /* how many had labels, once those are erased */
} Drawing;

/* What becomes of a row that may be blank squares or a part of the drawing, such as "- - -". */
typedef enum Doubts { DOUBTS_ERASED, DOUBTS_KEPT } Doubts;

/* Copies `text` in ASCII. Returns false if it is too long. */
bool pl_drawing_copy(Drawing *drawing, const char *text);

/* Erases labels on all four sides, and returns whether there were any. */
bool pl_drawing_erase_labels(Drawing *drawing);
/* Erases the lines between rows, and the space outside a border. A board has at most `widest`
 * columns. */
void pl_drawing_erase_lines(Drawing *drawing, int widest, Doubts doubts);
/* Erases the marks of a cursor, a last move and a winning line. If every blank can be seen, as
 * `shows_blanks` promises, it erases all bars too. Returns whether there are several lines. */
bool pl_drawing_erase_frames(Drawing *drawing, bool shows_blanks);
/* Turns an array of 0, 1 and 2 into blanks, X and O. Any other text stays as it is. */
void pl_drawing_name_digits(Drawing *drawing);

#endif
