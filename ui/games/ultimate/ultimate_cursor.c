#include "games/ultimate/ultimate_cursor.h"

#include "base/support.h"

enum { CENTRE = 4 };

static int centre_or_first(NineSet set) {
    return set == 0 || nine_has(set, CENTRE) ? CENTRE : nine_first(set);
}

static bool is_confined(const UltimatePosition *position, bool roams) {
    return !roams && position->target != ANY_BOARD;
}

ParlorMove ultimate_cursor_square(const Cursor *cursor, const UltimatePosition *position,
                                  bool roams) {
    if (cursor->placed &&
        (!is_confined(position, roams) || cursor->index / NINE == position->target)) {
        return cursor->index;
    }
    if (roams) {
        return ultimate_move(CENTRE, CENTRE);
    }
    const int board = centre_or_first(ultimate_playable(position));
    return ultimate_move(board, centre_or_first(ultimate_empty(position, board)));
}

static ParlorMove step(ParlorMove from, Request request, bool confined) {
    const int left = from / NINE % 3 * 3;
    const int top = from / NINE / 3 * 3;
    const int column = left + from % 3 + (request == REQUEST_RIGHT) - (request == REQUEST_LEFT);
    const int row = top + from % NINE / 3 + (request == REQUEST_DOWN) - (request == REQUEST_UP);
    return confined
               ? ultimate_move_at(pl_clamp(column, left, left + 2), pl_clamp(row, top, top + 2))
               : ultimate_move_at(pl_clamp(column, 0, NINE - 1), pl_clamp(row, 0, NINE - 1));
}

/* The first digit is a board. Where the board is given it may be meant as a square, so the cursor
 * goes there, for Enter to take. */
static ParlorMove after_first_digit(const UltimatePosition *position, bool confined, int place) {
    return confined ? ultimate_move(position->target, place)
                    : ultimate_move(place, centre_or_first(ultimate_empty(position, place)));
}

bool ultimate_cursor_follow(Cursor *cursor, const UltimatePosition *position, bool roams,
                            Input input, ParlorMove *square) {
    const bool confined = is_confined(position, roams);
    const bool is_digit = input.request == REQUEST_DIGIT && input.value > 0;
    const bool is_second = is_digit && cursor->digits == 1;
    if (is_second) {
        *square = ultimate_move(cursor->typed - 1, input.value - 1);
    } else if (is_digit) {
        *square = after_first_digit(position, confined, input.value - 1);
    } else if (input.request == REQUEST_PICK) {
        *square = input.value;
    } else {
        *square = step(ultimate_cursor_square(cursor, position, roams), input.request, confined);
    }
    *cursor = (Cursor){.placed = true, .index = *square};
    if (is_digit && !is_second) {
        cursor->typed = input.value;
        cursor->digits = 1;
    }
    return is_second || input.request == REQUEST_PICK || input.request == REQUEST_CHOOSE;
}
