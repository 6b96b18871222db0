#include "report/squares.h"

enum { MOST_NUMBERED_SQUARES = 16 };

bool squares_have_coordinates(int width, int height) {
    return width * height > MOST_NUMBERED_SQUARES;
}

Phrase square_label(int width, int height, int square) {
    return squares_have_coordinates(width, height)
               ? phrase("%c%d", 'a' + square % width, square / width + 1)
               : phrase("%d", square + 1);
}
