/* Lines can share a pair only if they run along the same row, column or diagonal, and those are
 * adjacent in the list. So the lines are cut into groups, and each group is matched with two of
 * its common squares by augmenting paths. When that fails, a group in the way is split. */
#include "tictactoe/search/pairing.h"

#include <parlor/internal/support.h>

enum { MAX_GROUPS = MAX_SQUARES / 2 };

typedef struct Group {
    int first; /* its lines are those from `first` up to `end` */
    int end;
    Squares common;
    Squares held;
} Group;

typedef struct Matching {
    const Position *position;
    Squares unwanted;
    Squares free;
    int count;
    int capacity;
    Group groups[MAX_GROUPS];
    uint8_t holders[MAX_SQUARES];
} Matching;

static Group group_of(const Position *position, int first, int end) {
    Group group = {.first = first, .end = end, .common = position->empty};
    for (int i = first; i < end; i++) {
        group.common &= position->lines[ATTACKER].squares[i];
    }
    return group;
}

/* Makes the fewest groups. Returns false if even they need more squares than there are. */
static bool form_groups(Matching *matching) {
    const Lines *lines = &matching->position->lines[ATTACKER];
    for (int i = 0; i < lines->count;) {
        if (matching->count == matching->capacity) {
            return false;
        }
        Group group = {.first = i, .common = lines->squares[i] & matching->free};
        while (++i < lines->count && squares_several(group.common & lines->squares[i])) {
            group.common &= lines->squares[i];
        }
        group.end = i;
        matching->groups[matching->count++] = group;
    }
    return true;
}

static void hold(Matching *matching, int index, int square) {
    matching->groups[index].held |= square_bit(square);
    matching->holders[square] = (uint8_t)index;
    matching->free &= ~square_bit(square);
}

/* Gets a group one more square, moving others aside if need be. On failure, `contested` has gained
 * the squares of every group that was in the way. */
static bool claim(Matching *matching, int index, Squares *contested) {
    const Group *group = &matching->groups[index];
    const Squares free = group->common & matching->free;
    if (free != 0) {
        const Squares preferred = free & ~matching->unwanted;
        hold(matching, index, squares_first(preferred != 0 ? preferred : free));
        return true;
    }
    *contested |= group->held;
    while ((group->common & ~*contested) != 0) {
        const int square = squares_first(group->common & ~*contested);
        const int holder = matching->holders[square];
        if (claim(matching, holder, contested)) {
            matching->groups[holder].held &= ~square_bit(square);
            hold(matching, index, square);
            return true;
        }
    }
    return false;
}

static int count_up_to_two(Squares squares) {
    return (squares != 0) + squares_several(squares);
}

/* Splits the group whose halves can best look outside `contested`. Two halves need four squares
 * where the whole needed two, so at least three must lie outside for anything to be gained. */
static bool split_one(Matching *matching, Squares contested) {
    int best_relief = 2 * 8 + 7;
    int best_index = -1;
    int best_cut = 0;
    for (int index = 0; index < matching->count; index++) {
        const Group *group = &matching->groups[index];
        if ((group->common & ~contested) != 0) {
            continue;
        }
        for (int cut = group->first + 1; cut < group->end; cut++) {
            const Squares left = group_of(matching->position, group->first, cut).common;
            const Squares right = group_of(matching->position, cut, group->end).common;
            const int relief =
                8 * (count_up_to_two(left & ~contested) + count_up_to_two(right & ~contested)) +
                count_up_to_two(left & matching->free) + count_up_to_two(right & matching->free);
            if (relief > best_relief) {
                best_relief = relief;
                best_index = index;
                best_cut = cut;
            }
        }
    }
    if (best_index < 0 || matching->count == matching->capacity) {
        return false;
    }
    const Group whole = matching->groups[best_index];
    matching->free |= whole.held;
    matching->groups[best_index] = group_of(matching->position, whole.first, best_cut);
    matching->groups[matching->count++] = group_of(matching->position, best_cut, whole.end);
    return true;
}

bool pl_pairing_find(const Position *position, Squares unwanted, Squares *zone) {
    const Squares usable = position->empty & position->lines[ATTACKER].reach;
    Matching matching; /* not zeroed: that would cost as much as a typical failure does */
    matching.position = position;
    matching.unwanted = unwanted;
    matching.free = usable;
    matching.count = 0;
    matching.capacity = squares_count(usable) / 2;
    if (!form_groups(&matching)) {
        return false;
    }
    for (int index = 0; index < matching.count;) {
        Squares contested = 0;
        if (squares_several(matching.groups[index].held)) {
            index++;
        } else if (!claim(&matching, index, &contested)) {
            if (!split_one(&matching, contested)) {
                return false;
            }
            index = 0;
        }
    }
    *zone = usable & ~matching.free;
    return true;
}

/* Pairs of squares that each lie on just the same lines. No two pairs share a line. */
static Squares private_pairs(const Position *position) {
    const Lines *lines = &position->lines[ATTACKER];
    Squares later[MAX_LINES]; /* the squares of the lines after each */
    Squares seen = 0;
    for (int i = lines->count - 1; i >= 0; i--) {
        later[i] = seen;
        seen |= lines->squares[i];
    }
    Squares pairs = 0;
    Squares fresh = position->empty; /* on no earlier line */
    for (int first = 0; first < lines->count; first++) {
        Squares common = (lines->squares[first] & pairs) == 0 ? fresh : 0;
        for (int last = first; last < lines->count; last++) {
            common &= lines->squares[last];
            if (!squares_several(common)) {
                break;
            }
            if (squares_several(common & ~later[last])) {
                pairs |= squares_first_two(common & ~later[last]);
                break;
            }
        }
        fresh &= (lines->squares[first] & pairs) == 0 ? ~lines->squares[first] : ALL_SQUARES;
    }
    return pairs;
}

Squares pl_pairing_simplify(Position *position) {
    Squares paired = 0;
    for (Squares pairs; (pairs = private_pairs(position)) != 0; paired |= pairs) {
        pl_position_block(position, pairs);
    }
    return paired;
}
