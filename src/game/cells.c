/* Reads a diagram by trying each way to part the rows with each style of row, and comparing the
 * boards that result. */
#include "game/cells.h"

#include "base/text.h"
#include "game/cells_drawing.h"
#include "game/cells_row.h"

#include <string.h>

enum { FEWEST_CELLS_IN_A_ROW = 2, FEWEST_ROWS = 3 };

/* What may part rows, the likeliest first. The terminator stands for no parting at all. */
static const char row_signs[] = "\n/;|, ";

/* What the ways of reading one text have found so far. */
typedef struct Readings {
    const CellsForm *form;
    int mover; /* the side to move in the readings now being tried */
    bool has_bars;
    bool had_frames; /* spaces stand where they were, and are no blanks */
    int count;       /* how many different boards were found, up to two */
    Cells found[2];
    ParlorError fault; /* from the first reading that failed only on its shape */
} Readings;

/* Copies `text` without what a programming language puts around a list of rows. */
static void unwrap(const char *text, char out[DRAWING_SIZE]) {
    size_t length = 0;
    for (; *text != '\0'; text++) {
        if (*text == ']' || *text == ')') {
            const char *next = text + 1 + strspn(text + 1, ", \n");
            if (*next == '[' || *next == '(') {
                out[length++] = '/';
                text = next;
            }
        } else if (strchr("[('\"", *text) == NULL) {
            out[length++] = *text;
        }
    }
    out[length] = '\0';
}

static bool within(SideRange range, int side) {
    return side >= range.min && side <= range.max;
}

static void note_board(Readings *readings, const Cells *cells) {
    if (readings->count == 0 ||
        (readings->count == 1 && memcmp(cells, &readings->found[0], sizeof *cells) != 0)) {
        readings->found[readings->count++] = *cells;
    }
}

/* Notes the board of this width that is left when `skipped` rows are taken off its top. */
static void note_meaning(Readings *readings, const CellList *list, int width, int skipped) {
    Cells cells = {.width = width,
                   .height = list->count / width - skipped,
                   .mover = readings->mover,
                   .lowest_label = list->cells.lowest_label,
                   .highest_label = list->cells.highest_label};
    if (!within(readings->form->height, cells.height)) {
        return;
    }
    const int first = skipped * width;
    memcpy(cells.marks, &list->cells.marks[first], (size_t)(list->count - first) * sizeof(int));
    note_board(readings, &cells);
}

static ParlorError *first_fault(Readings *readings) {
    return readings->fault.message[0] == '\0' ? &readings->fault : NULL;
}

/* How many cells at the start are a row of labels: 1, 2, 3, when no later blank shows a number.
 * Over a full board they could also be its last blanks, and between bars they are, since Parlor
 * draws them so. */
static int count_labels(const Readings *readings, const CellList *list, int width) {
    const int labels = list->numbered;
    if (labels < FEWEST_ROWS || labels > readings->form->width.max || labels != list->last_number ||
        list->count % labels != 0 || (width != 0 && width != labels)) {
        return 0;
    }
    const bool are_squares =
        list->count / labels <= FEWEST_ROWS || (list->blanks == labels && readings->has_bars);
    return are_squares && !readings->form->has_discs ? 0 : labels;
}

static Excerpt range_text(SideRange range) {
    Excerpt words = {""};
    if (range.min < range.max) {
        pl_text_append(words.text, sizeof words.text, "%d to ", range.min);
    }
    pl_text_append(words.text, sizeof words.text, "%d", range.max);
    return words;
}

/* `width` is zero if the rows were not parted, so that any shape may fit. */
static void note_shapes(Readings *readings, const CellList *list, int width) {
    const CellsForm *form = readings->form;
    const int labels = count_labels(readings, list, width);
    for (int tried = form->width.min; tried <= form->width.max; tried++) {
        if ((width != 0 && width != tried) || list->count % tried != 0) {
            continue;
        }
        if (tried == labels) {
            note_meaning(readings, list, tried, 1);
        }
        if (labels == 0 || (list->blanks == labels && !form->has_discs)) {
            note_meaning(readings, list, tried, 0);
        }
    }
    const int count = list->count - labels;
    if (width == 0) {
        parlor_fail(first_fault(readings), "%d %s not fill a board of these rules.", count,
                    count == 1 ? "square does" : "squares do");
    } else if (width >= FEWEST_CELLS_IN_A_ROW) {
        parlor_fail(first_fault(readings), "That is %dx%d, but a board has %s columns and %s rows.",
                    width, count / width, range_text(form->width).text,
                    range_text(form->height).text);
    }
}

static bool holds(TextSpan text, char sign) {
    return memchr(text.at, sign, (size_t)(text.end - text.at)) != NULL;
}

static bool holds_only(TextSpan text, const char *signs) {
    return text.at + strspn(text.at, signs) >= text.end;
}

/* An empty line, a border, or a line drawn between two rows. */
static bool is_decoration(TextSpan row, TextSpan whole, char sign, RowStyle style) {
    if (row.at == row.end && (row.at == whole.at || row.end == whole.end)) {
        return sign == '\n' || sign == ' ' || sign == '|';
    }
    if (holds_only(row, " \t")) {
        return style == ROW_VISIBLE && (sign == '\n' || sign == ' ');
    }
    return holds_only(row, "-+= ") &&
           (holds(row, '+') || holds(row, '=') || (sign == '\n' && holds(whole, '|')));
}

static void read_rows(Readings *readings, TextSpan text, char sign, RowStyle style) {
    CellList list = {.form = readings->form};
    int width = 0;
    int rows = 0;
    for (const char *at = text.at; at <= text.end;) {
        const char *end = memchr(at, sign, (size_t)(text.end - at));
        const TextSpan row = {at, end != NULL ? end : text.end};
        at = row.end + 1;
        if (is_decoration(row, text, sign, style)) {
            continue;
        }
        const int before = list.count;
        if (!pl_cells_read_row(&list, row, style)) {
            return;
        }
        width = rows++ == 0 ? list.count : width;
        if (list.count - before != width) {
            parlor_fail(width >= FEWEST_CELLS_IN_A_ROW ? first_fault(readings) : NULL,
                        "Row %d has %d square%s, but row 1 has %d.", rows, list.count - before,
                        list.count - before == 1 ? "" : "s", width);
            return;
        }
    }
    /* Rows that make a square as they stand are not also taken for narrower, spaced ones. */
    const bool is_square = 2 * width - 1 == rows && within(readings->form->width, rows);
    if (width > 0 && (style != ROW_SPACED || (rows > 1 && !is_square))) {
        note_shapes(readings, &list, sign != '\0' ? width : 0);
    }
}

static bool has_visible_blank(const char *letters, TextSpan text) {
    for (; text.at < text.end; text.at++) {
        if (pl_cells_is_visible_blank(letters, *text.at)) {
            return true;
        }
    }
    return false;
}

/* Whether a last letter has a space before it, though no other letter has. */
static bool ends_apart(const char *letters, TextSpan text) {
    for (const char *at = text.at + 1; at < text.end; at++) {
        if (at[-1] == ' ' && pl_cells_mark_of(letters, *at) != CELLS_NONE) {
            return at + 1 == text.end;
        }
    }
    return false;
}

static void read_in_style(Readings *readings, TextSpan text, RowStyle style, bool needs_rows) {
    for (size_t i = 0; i < sizeof row_signs; i++) {
        const char sign = row_signs[i];
        if (sign == '\0' ? !needs_rows
                         : holds(text, sign) && (sign != ' ' || style <= ROW_FIELDS)) {
            read_rows(readings, text, sign, style);
        }
    }
}

/* "X | X | . O | O | .": a space beside a bar or a comma is padding, and any other parts rows. */
static void read_padded(Readings *readings, TextSpan text) {
    char parted[DRAWING_SIZE];
    size_t length = 0;
    for (const char *at = text.at; at < text.end; at++) {
        if (*at == ' ') {
            continue;
        }
        if (length > 0 && at[-1] == ' ' && strchr("|,", *at) == NULL &&
            strchr("|,", parted[length - 1]) == NULL) {
            parted[length++] = '/';
        }
        parted[length++] = *at;
    }
    parted[length] = '\0';
    read_rows(readings, (TextSpan){parted, parted + length}, '/', ROW_VISIBLE);
}

static void read_in_every_style(Readings *readings, TextSpan text) {
    const char *letters = readings->form->letters;
    const bool visible = has_visible_blank(letters, text);
    if (visible) {
        read_in_style(readings, text, ROW_VISIBLE, false);
    }
    /* Someone who writes blanks seldom means one by a space: only if nothing else fits, and never
     * where it would make up for a square that was left out before the side to move. */
    if (visible && readings->count > 0) {
        return;
    }
    const bool apart = ends_apart(letters, text);
    if (!readings->had_frames && (!visible || (!apart && readings->mover == CELLS_NONE))) {
        read_in_style(readings, text, ROW_TIGHT, visible);
        read_in_style(readings, text, ROW_SPACED, true);
    }
    if (!apart) {
        read_in_style(readings, text, ROW_FIELDS, false);
    }
    if (!visible) {
        read_in_style(readings, text, ROW_VISIBLE, false);
    }
    if (readings->count == 0 && (holds(text, '|') || holds(text, ','))) {
        read_padded(readings, text);
    }
}

/* Takes the last letter for the side to move. Each gap before it may or may not be a blank, so
 * they are dropped one at a time until something fits. */
static void read_with_mover(Readings *readings, TextSpan text) {
    while (text.end > text.at && pl_is_space(text.end[-1])) {
        text.end--;
    }
    static const char *const endings[] = {" to move", " to play"};
    for (int i = 0; i < PL_COUNT(endings); i++) {
        const int length = (int)strlen(endings[i]);
        if (text.end - text.at > length && pl_text_after(text.end - length, endings[i]) != NULL) {
            text.end -= length;
        }
    }
    readings->mover =
        text.end > text.at ? pl_cells_mark_of(readings->form->letters, *--text.end) : CELLS_NONE;
    if (readings->mover == CELLS_NONE) {
        return;
    }
    const TextSpan whole = text;
    while (readings->count == 0 && text.end > text.at && strchr(row_signs, text.end[-1]) != NULL) {
        text.end--;
        read_in_every_style(readings, text);
    }
    if (readings->count == 0) {
        read_in_every_style(readings, whole);
    }
}

static bool fail_ambiguous(const Readings *readings, const char *text, ParlorError *error) {
    const Cells *found = readings->found;
    if (found[0].width == found[1].width && found[0].height == found[1].height) {
        return parlor_fail(error, "It is not clear which gaps in '%s' are blank squares. %s",
                           pl_excerpt(text).text, readings->form->help);
    }
    return parlor_fail(error, "'%s' could be %dx%d or %dx%d. Give the width and height. %s",
                       pl_excerpt(text).text, found[0].width, found[0].height, found[1].width,
                       found[1].height, readings->form->help);
}

/* Reads squares that may have brackets and quotes around them, and the side to move after them. */
static void read_text(Readings *readings, const char *text) {
    char bare[DRAWING_SIZE];
    unwrap(text, bare);
    const TextSpan whole = {bare, bare + strlen(bare)};
    readings->mover = CELLS_NONE;
    readings->has_bars = holds(whole, '|');
    read_in_every_style(readings, whole);
    if (readings->count == 0) {
        read_with_mover(readings, whole);
    }
}

static void read_drawing(Readings *readings, Drawing drawing, Doubts doubts) {
    const CellsForm *form = readings->form;
    pl_drawing_erase_lines(&drawing, form->width.max, doubts);
    if (form->has_discs) {
        pl_drawing_name_digits(&drawing);
    }
    read_text(readings, drawing.text);
    if (readings->count == 0 && pl_drawing_erase_frames(&drawing, form->label != NULL)) {
        readings->had_frames = true;
        read_text(readings, drawing.text);
        readings->had_frames = false;
    }
    if (readings->count == 1 && drawing.columns > 0 &&
        drawing.columns != readings->found[0].width) {
        readings->count = 0;
        parlor_fail(&readings->fault, "%d columns have labels, but the rows have %d squares.",
                    drawing.columns, readings->found[0].width);
    }
}

/* Reads the drawing without its doubtful rows, and with them. */
static void read_both_ways(Readings *readings, const Drawing *drawing) {
    read_drawing(readings, *drawing, DOUBTS_ERASED);
    /* Nobody who writes blanks as dots means three more by "---". */
    if (readings->count > 0 && strchr(drawing->text, '.') != NULL &&
        strstr(drawing->text, "---") != NULL) {
        return;
    }
    Readings kept = {.form = readings->form};
    read_drawing(&kept, *drawing, DOUBTS_KEPT);
    for (int i = 0; i < kept.count; i++) {
        note_board(readings, &kept.found[i]);
    }
    readings->fault = kept.fault;
}

bool pl_cells_read(Cells *cells, const CellsForm *form, const char *text, ParlorError *error) {
    Readings readings = {.form = form};
    Drawing drawing;
    if (!pl_drawing_copy(&drawing, text)) {
        return parlor_fail(error, "That is far too long to be a board. %s", form->help);
    }
    read_both_ways(&readings, &drawing);
    if (readings.count == 0 && pl_drawing_erase_labels(&drawing)) {
        readings.fault = (ParlorError){""};
        read_both_ways(&readings, &drawing);
    }
    if (readings.count == 1) {
        *cells = readings.found[0];
        return true;
    }
    if (readings.count > 1) {
        return fail_ambiguous(&readings, text, error);
    }
    if (first_fault(&readings) == NULL) {
        return parlor_fail(error, "%s %s", readings.fault.message, form->help);
    }
    return parlor_fail(error, "'%s' is not a board.%s %s", pl_excerpt(text).text,
                       !form->has_discs && strpbrk(text, "0123456789") != NULL
                           ? " A number is a blank only in its own square, counting from 1."
                           : "",
                       form->help);
}

static int count_marks(const Cells *cells, int mark) {
    int count = 0;
    for (int i = 0; i < cells->width * cells->height; i++) {
        count += cells->marks[i] == mark;
    }
    return count;
}

int pl_cells_lead(const Cells *cells) {
    return count_marks(cells, 0) - count_marks(cells, 1);
}

bool pl_cells_settle_mover(Cells *cells, const char *letters, ParlorError *error) {
    if (cells->mover != CELLS_NONE) {
        return true;
    }
    cells->mover = pl_cells_lead(cells);
    return cells->mover == 0 || cells->mover == 1 ||
           parlor_fail(error, "With %d %c and %d %c, say who moves: add %c or %c at the end.",
                       count_marks(cells, 0), letters[0], count_marks(cells, 1), letters[1],
                       letters[0], letters[1]);
}
