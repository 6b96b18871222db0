#include "game/cells_row.h"

#include "base/support.h"
#include "base/text.h"

#include <stddef.h>
#include <stdio.h>
#include <string.h>

int pl_cells_mark_of(const char *letters, char letter) {
    for (int i = 0; letters[i] != '\0'; i++) {
        if (letter == letters[i] || letter == letters[i] - 'A' + 'a') {
            return i;
        }
    }
    return CELLS_NONE;
}

bool pl_cells_is_visible_blank(const char *letters, char letter) {
    if (letter == 'b' || letter == 'B') {
        return strchr(letters, 'X') != NULL; /* among colours it could be blue or black */
    }
    return letter != '\0' && strchr("._-0123456789", letter) != NULL;
}

static bool add_cell(CellList *list, int mark) {
    if (list->count == CELLS_MOST) {
        return false;
    }
    list->blanks += mark == CELLS_NONE;
    list->cells.marks[list->count++] = mark;
    return true;
}

static bool take_number(TextSpan *text, int number) {
    char digits[16];
    const int length = snprintf(digits, sizeof digits, "%d", number);
    const bool found = length <= text->end - text->at && pl_text_after(text->at, digits) != NULL;
    text->at += found ? length : 0;
    return found;
}

/* Steps past one visible cell. A number is a blank only in its own place. */
static bool take_cell(CellList *list, TextSpan *text) {
    const CellsForm *form = list->form;
    if (*text->at < '0' || *text->at > '9') {
        const char letter = *text->at++;
        const int mark = pl_cells_mark_of(form->letters, letter);
        return (mark != CELLS_NONE || pl_cells_is_visible_blank(form->letters, letter)) &&
               add_cell(list, mark);
    }
    Cells *cells = &list->cells;
    if (form->label != NULL && take_number(text, form->label(list->count))) {
        const int label = form->label(list->count);
        cells->lowest_label = cells->lowest_label == 0 ? label : pl_min(cells->lowest_label, label);
        cells->highest_label = pl_max(cells->highest_label, label);
        return add_cell(list, CELLS_NONE);
    }
    list->numbered++;
    list->last_number = list->count + 1;
    return take_number(text, list->last_number) && add_cell(list, CELLS_NONE);
}

static bool skip_spaces(TextSpan *text) {
    const char *start = text->at;
    while (text->at < text->end && (*text->at == ' ' || *text->at == '\t')) {
        text->at++;
    }
    return text->at > start;
}

/* Steps past a gap, and returns its sign: a bar, a comma, a space, or zero for no gap. */
static char take_gap(TextSpan *text) {
    char sign = skip_spaces(text) ? ' ' : '\0';
    if (text->at < text->end && (*text->at == '|' || *text->at == ',')) {
        sign = *text->at++;
        skip_spaces(text);
    }
    return sign;
}

/* Gaps must be alike, or the side to move could fill up a row that is one cell short. */
static bool read_visible(CellList *list, TextSpan row) {
    take_gap(&row);
    char usual = '\0';
    for (int i = 0; row.at < row.end; i++) {
        if (!take_cell(list, &row)) {
            return false;
        }
        const char gap = take_gap(&row);
        if (i > 0 && row.at < row.end && gap != usual) {
            return false;
        }
        usual = gap;
    }
    return true;
}

static int count_of(TextSpan text, char sign) {
    int count = 0;
    for (; text.at < text.end; text.at++) {
        count += *text.at == sign;
    }
    return count;
}

/* "|X  |" is three squares in a frame, and not one square between two empty fields. */
static bool is_wide_frame(TextSpan row) {
    skip_spaces(&row);
    const ptrdiff_t inside = row.end - row.at - 2;
    if (inside < 3 || row.at[0] != '|' || row.end[-1] != '|') {
        return false;
    }
    return inside > 3 || row.at[1] != ' ' || row.at[3] != ' ';
}

static bool read_fields(CellList *list, TextSpan row) {
    enum { FEWEST_BARS_WITH_BORDERS = 4 };
    const int bars = count_of(row, '|');
    const char sign = bars > 0 ? '|' : ',';
    if (bars >= FEWEST_BARS_WITH_BORDERS && row.at[0] == '|' && row.end[-1] == '|') {
        row = (TextSpan){row.at + 1, row.end - 1};
    }
    if (bars == 2 && is_wide_frame(row)) {
        return false;
    }
    for (;; row.at++) {
        skip_spaces(&row);
        const bool empty = row.at == row.end || *row.at == sign;
        if (empty ? !add_cell(list, CELLS_NONE) : !take_cell(list, &row)) {
            return false;
        }
        skip_spaces(&row);
        if (row.at == row.end || *row.at != sign) {
            return row.at == row.end;
        }
    }
}

static bool read_by_column(CellList *list, TextSpan row, bool spaced) {
    while (row.at < row.end) {
        const bool blank = *row.at == ' ';
        row.at += blank;
        if (blank ? !add_cell(list, CELLS_NONE) : !take_cell(list, &row)) {
            return false;
        }
        if (spaced && row.at < row.end && (*row.at++ != ' ' || row.at == row.end)) {
            return false;
        }
    }
    return true;
}

bool pl_cells_read_row(CellList *list, TextSpan row, RowStyle style) {
    if (style == ROW_VISIBLE) {
        return read_visible(list, row);
    }
    return style == ROW_FIELDS ? read_fields(list, row)
                               : read_by_column(list, row, style == ROW_SPACED);
}
