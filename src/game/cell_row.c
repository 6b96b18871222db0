#include "game/cell_row.h"

#include <stdio.h>
#include <string.h>

int pl_cell_mark(const char *letters, char letter) {
    for (int i = 0; letters[i] != '\0'; i++) {
        if (letter == letters[i] || letter == letters[i] - 'A' + 'a') {
            return i;
        }
    }
    return CELLS_NONE;
}

bool pl_cell_is_blank(const char *letters, char letter) {
    return letter != '\0' && strchr("._-bB0123456789", letter) != NULL &&
           pl_cell_mark(letters, letter) == CELLS_NONE;
}

static bool add(CellList *list, int mark) {
    if (list->count == CELLS_MOST) {
        return false;
    }
    list->marks[list->count++] = mark;
    return true;
}

/* Steps past one visible cell. A number is a blank only in its own place. */
static bool take_cell(CellList *list, TextSpan *text) {
    const char letter = *text->at;
    if (letter >= '0' && letter <= '9') {
        char number[16];
        const int length = snprintf(number, sizeof number, "%d", list->count + 1);
        if (length > text->end - text->at || memcmp(text->at, number, (size_t)length) != 0) {
            return false;
        }
        text->at += length;
        return add(list, CELLS_NONE);
    }
    text->at++;
    const int mark = pl_cell_mark(list->letters, letter);
    return (mark != CELLS_NONE || pl_cell_is_blank(list->letters, letter)) && add(list, mark);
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

static bool read_fields(CellList *list, TextSpan row) {
    enum { FEWEST_BARS_WITH_BORDERS = 4 };
    const int bars = count_of(row, '|');
    const char sign = bars > 0 ? '|' : ',';
    if (bars >= FEWEST_BARS_WITH_BORDERS && row.at[0] == '|' && row.end[-1] == '|') {
        row = (TextSpan){row.at + 1, row.end - 1};
    }
    for (;; row.at++) {
        skip_spaces(&row);
        const bool empty = row.at == row.end || *row.at == sign;
        if (empty ? !add(list, CELLS_NONE) : !take_cell(list, &row)) {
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
        if (blank ? !add(list, CELLS_NONE) : !take_cell(list, &row)) {
            return false;
        }
        if (spaced && row.at < row.end && (*row.at++ != ' ' || row.at == row.end)) {
            return false;
        }
    }
    return true;
}

bool pl_cell_row_read(CellList *list, TextSpan row, RowStyle style) {
    if (style == ROW_VISIBLE) {
        return read_visible(list, row);
    }
    return style == ROW_FIELDS ? read_fields(list, row)
                               : read_by_column(list, row, style == ROW_SPACED);
}
