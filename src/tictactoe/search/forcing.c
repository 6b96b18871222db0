#include "tictactoe/search/forcing.h"

#include <parlor/internal/support.h>

/* Keeps the cost of a node bounded where threats abound. */
enum { MAX_THREATS_TRIED = 48 };

typedef struct Chase {
    const Position *position;
    const Geometry *geometry;
    int threats_left;
    Squares used;    /* by both sides, in the win found */
    Squares replies; /* the defender's share of those */
} Chase;

/* The squares of the defender's lines that would need at most `need` more, given `replies`. */
static Squares counterplay(const Position *position, Squares empty, Squares replies, int need) {
    const Lines *lines = &position->lines[DEFENDER];
    const Squares attacked = position->empty & ~empty & ~replies;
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
    const Squares closed = ~position_open(chase->position, ATTACKER) | replies;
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
        counterplay(chase->position, empty, replies, 1) != 0) {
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

/* The squares where the attacker would make a threat; `crossings` gets those on several lines. */
static Squares threatening_squares(const Position *position, Squares *crossings) {
    const Lines *lines = &position->lines[ATTACKER];
    Squares squares = 0;
    Squares shared = 0;
    for (int i = 0; i < lines->count; i++) {
        const Squares line = lines->squares[i] & -(Squares)(lines->needs[i] == 2);
        shared |= squares & line;
        squares |= line;
    }
    *crossings = shared & position->empty;
    return squares & position->empty;
}

static Forcing find(const Position *position, const Geometry *geometry, int moves, bool narrow) {
    Forcing forcing = {.answers = position->empty};
    Chase chase = {.position = position, .geometry = geometry, .threats_left = MAX_THREATS_TRIED};
    Squares crossings = 0;
    Squares untried = moves >= 2 ? threatening_squares(position, &crossings) : 0;
    while (untried != 0) {
        const int square =
            squares_first((untried & crossings) != 0 ? untried & crossings : untried);
        untried &= ~square_bit(square);
        const int length = chase_from(&chase, square, position->empty, 0, moves);
        if (length == 0) {
            continue;
        }
        if (!narrow) {
            return (Forcing){.length = length, .move = square, .answers = position->empty};
        }
        /* A free move stops the win only by taking one of its squares, or by letting the defender
         * make a threat, with the help of the forced replies. */
        const Squares answers =
            chase.used | counterplay(position, position->empty & ~chase.replies, chase.replies, 2);
        if (forcing.length == 0 || (forcing.answers & ~answers) != 0) {
            forcing = (Forcing){.length = pl_max(forcing.length, length),
                                .move = square,
                                .answers = forcing.answers & answers};
        }
    }
    return forcing;
}

Forcing pl_forcing_win(const Position *position, const Geometry *geometry, int moves) {
    return find(position, geometry, moves, false);
}

Forcing pl_forcing_threat(const Position *position, const Geometry *geometry, int moves) {
    return find(position, geometry, moves, true);
}
