#include "games/tictactoe/search/forcing.h"

#include <parlor/internal/support.h>

/* Keeps the cost of a node bounded where threats abound. */
enum { MAX_THREATS_TRIED = 48 };

typedef struct Chase {
    const Position *position;
    const Geometry *geometry;
    Side side;
    int threats_left;
    Squares used;    /* by both sides, in the win found */
    Squares replies; /* the opponent's share of those */
} Chase;

/* The squares of the opponent's lines that would need at most `need` more, given `replies`. */
static Squares counterplay(const Chase *chase, Squares empty, Squares replies, int need) {
    const Lines *lines = &chase->position->lines[side_opposite(chase->side)];
    const Squares attacked = chase->position->empty & ~empty & ~replies;
    Squares squares = 0;
    for (int i = 0; i < lines->count; i++) {
        const Squares gaps = lines->squares[i] & empty;
        const bool near = need == 1 ? !squares_several(gaps) : squares_at_most_two(gaps);
        squares |= near && (lines->squares[i] & attacked) == 0 ? gaps : 0;
    }
    return squares;
}

/* The length of a win that starts with a threat made on `square`, or zero. */
static int chase_from(Chase *chase, int square, Squares empty, Squares replies, int moves) {
    const Squares closed = ~position_open(chase->position, chase->side) | replies;
    empty &= ~square_bit(square);
    Squares winning = 0;
    Squares follow_ups = 0;
    for (const Squares *line = chase->geometry->through[square]; *line != 0; line++) {
        const Squares gaps = (*line & closed) == 0 ? *line & empty : 0;
        winning |= squares_several(gaps) ? 0 : gaps;
        follow_ups |= squares_at_most_two(gaps) && (gaps & winning) == 0 ? gaps : 0;
    }
    if (squares_several(winning)) {
        chase->used = (chase->position->empty & ~empty) | squares_first_two(winning);
        chase->replies = replies;
        return 2;
    }
    empty &= ~winning;
    replies |= winning;
    follow_ups &= empty;
    if (winning == 0 || follow_ups == 0 || moves <= 2 ||
        counterplay(chase, empty, replies, 1) != 0) {
        return 0;
    }
    for (; follow_ups != 0 && chase->threats_left > 0;
         follow_ups = squares_without_first(follow_ups)) {
        chase->threats_left--;
        const int length = chase_from(chase, squares_first(follow_ups), empty, replies, moves - 1);
        if (length != 0) {
            return length + 1;
        }
    }
    return 0;
}

/* The squares where `side` would make a threat that another line could follow up. */
static Squares threatening_squares(const Position *position, Side side) {
    const Lines *lines = &position->lines[side];
    Squares threatening = 0;
    Squares seen = 0;
    Squares shared = 0;
    for (int i = 0; i < lines->count; i++) {
        const Squares line = lines->squares[i] & -(Squares)(lines->needs[i] <= 3);
        threatening |= line & -(Squares)(lines->needs[i] == 2);
        shared |= seen & line;
        seen |= line;
    }
    return threatening & shared & position->empty;
}

Forcing pl_forcing_win(const Position *position, const Geometry *geometry, Side side, int moves) {
    Chase chase = {position, geometry, side, MAX_THREATS_TRIED};
    Squares untried = moves >= 2 ? threatening_squares(position, side) : 0;
    for (; untried != 0; untried = squares_without_first(untried)) {
        const int length = chase_from(&chase, squares_first(untried), position->empty, 0, moves);
        if (length != 0) {
            return (Forcing){length, squares_first(untried), chase.used, chase.replies};
        }
    }
    return (Forcing){0};
}

Menace pl_forcing_menace(const Position *position, const Geometry *geometry, int moves) {
    Menace menace = {.answers = position->empty};
    Chase chase = {position, geometry, ATTACKER, MAX_THREATS_TRIED};
    Squares untried = moves >= 2 ? threatening_squares(position, ATTACKER) : 0;
    for (; untried != 0; untried = squares_without_first(untried)) {
        const int length = chase_from(&chase, squares_first(untried), position->empty, 0, moves);
        if (length == 0) {
            continue;
        }
        /* A move stops this win only by taking one of its squares, or by letting the defender make
         * a threat, with the help of the forced replies. */
        const Squares answers =
            chase.used | counterplay(&chase, position->empty & ~chase.replies, chase.replies, 2);
        if (menace.length == 0 || (menace.answers & ~answers) != 0) {
            menace = (Menace){pl_max(menace.length, length), menace.answers & answers};
        }
    }
    return menace;
}
