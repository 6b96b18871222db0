#include "games/tictactoe/search/forcing.h"

#include "base/support.h"

/* Keeps the cost of a node bounded where there are many threats. */
enum { MAX_THREATS_TRIED = 48 };

typedef struct ForcingSearch {
    const SearchPosition *position;
    const BoardGeometry *geometry;
    ProofSide side;
    int threats_left;
    Squares used;    /* by both sides, in the win found */
    Squares replies; /* the opponent's share of those */
} ForcingSearch;

/* The squares of the opponent's lines that would need at most `need` more, given `replies`. */
static Squares counterplay(const ForcingSearch *search, Squares empty, Squares replies, int need) {
    const OpenLines *lines = &search->position->lines[side_opposite(search->side)];
    const Squares attacked = search->position->empty & ~empty & ~replies;
    Squares squares = 0;
    for (int i = 0; i < lines->count; i++) {
        const Squares gaps = lines->squares[i] & empty;
        const bool near = need == 1 ? !squares_several(gaps) : squares_at_most_two(gaps);
        squares |= near && (lines->squares[i] & attacked) == 0 ? gaps : 0;
    }
    return squares;
}

/* The length of a win that starts with a threat made on `square`, or zero. */
static int search_from(ForcingSearch *search, int square, Squares empty, Squares replies,
                       int moves) {
    const Squares closed = ~position_open(search->position, search->side) | replies;
    empty &= ~square_bit(square);
    Squares winning = 0;
    Squares follow_ups = 0;
    for (const Squares *line = search->geometry->through[square]; *line != 0; line++) {
        const Squares gaps = (*line & closed) == 0 ? *line & empty : 0;
        winning |= squares_several(gaps) ? 0 : gaps;
        follow_ups |= squares_at_most_two(gaps) && (gaps & winning) == 0 ? gaps : 0;
    }
    if (squares_several(winning)) {
        search->used = (search->position->empty & ~empty) | squares_first_two(winning);
        search->replies = replies;
        return 2;
    }
    empty &= ~winning;
    replies |= winning;
    follow_ups &= empty;
    if (winning == 0 || follow_ups == 0 || moves <= 2 ||
        counterplay(search, empty, replies, 1) != 0) {
        return 0;
    }
    for (; follow_ups != 0 && search->threats_left > 0;
         follow_ups = squares_without_first(follow_ups)) {
        search->threats_left--;
        const int length =
            search_from(search, squares_first(follow_ups), empty, replies, moves - 1);
        if (length != 0) {
            return length + 1;
        }
    }
    return 0;
}

/* The squares where `side` would make a threat that another line could follow up. */
static Squares threatening_squares(const SearchPosition *position, ProofSide side) {
    const OpenLines *lines = &position->lines[side];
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

ForcingWin pl_forcing_win(const SearchPosition *position, const BoardGeometry *geometry,
                          ProofSide side, int moves) {
    ForcingSearch search = {position, geometry, side, MAX_THREATS_TRIED};
    Squares untried = moves >= 2 ? threatening_squares(position, side) : 0;
    for (; untried != 0; untried = squares_without_first(untried)) {
        const int length = search_from(&search, squares_first(untried), position->empty, 0, moves);
        if (length != 0) {
            return (ForcingWin){length, squares_first(untried), search.used, search.replies};
        }
    }
    return (ForcingWin){0};
}

ForcingThreat pl_forcing_threat(const SearchPosition *position, const BoardGeometry *geometry,
                                ProofSide side, int moves) {
    ForcingThreat threat = {.answers = position->empty};
    ForcingSearch search = {position, geometry, side, MAX_THREATS_TRIED};
    Squares untried = moves >= 2 ? threatening_squares(position, side) : 0;
    for (; untried != 0; untried = squares_without_first(untried)) {
        const int length = search_from(&search, squares_first(untried), position->empty, 0, moves);
        if (length == 0) {
            continue;
        }
        /* A move stops this win only by taking one of its squares, or by letting the opponent make
         * a threat, with the help of the forced replies. */
        const Squares answers =
            search.used |
            counterplay(&search, position->empty & ~search.replies, search.replies, 2);
        if (threat.length == 0 || (threat.answers & ~answers) != 0) {
            threat.length = pl_max(threat.length, length);
            threat.answers &= answers;
            threat.used |= search.used;
            threat.replies |= search.replies;
        }
    }
    return threat;
}
