#include "text/squares.h"

#include "base/text.h"

#include <limits.h>

enum { MOST_NUMBERED_SQUARES = 16 };

bool squares_have_coordinates(int width, int height) {
    return width * height > MOST_NUMBERED_SQUARES;
}

Phrase square_label(int width, int height, int square) {
    return squares_have_coordinates(width, height)
               ? phrase("%c%d", 'a' + square % width, square / width + 1)
               : phrase("%d", square + 1);
}

bool square_read_coordinates(const char *text, int *column, int *row) {
    const bool upper = text[0] >= 'A' && text[0] <= 'Z';
    int number = 0;
    if ((!upper && (text[0] < 'a' || text[0] > 'z')) ||
        !pl_parse_int(pl_skip_spaces(text + 1), 0, INT_MAX, &number)) {
        return false;
    }
    *column = text[0] - (upper ? 'A' : 'a');
    *row = number - 1;
    return true;
}

void squares_print(FILE *out, int width, int height, const char *cells) {
    fputs("   ", out);
    for (int column = 0; column < width; column++) {
        fprintf(out, "  %c", 'a' + column);
    }
    for (int square = 0; square < width * height; square++) {
        if (square % width == 0) {
            fprintf(out, "\n%3d", square / width + 1);
        }
        fprintf(out, "  %c", cells[square]);
    }
    fputc('\n', out);
}
