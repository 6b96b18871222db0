/* Lines can share a pair only if they run along the same row, column or diagonal, and those are
 * adjacent in the list. So the list is cut into groups, and each group is matched with two of the
 * squares common to its lines, by augmenting paths. When that fails, the cuts are changed. */
#include "games/tictactoe/search/pairing.h"

enum {
    MAX_GROUPS = MAX_SQUARES / 2,
    MAX_HANDOVERS = 6 /* two groups could exchange a line without end */
};

/* Bit n stands for group n. */
typedef uint32_t LineGroupSet;

typedef struct LineGroup {
    int first; /* its lines are those from `first` up to `end` */
    int end;
    Squares common;
    Squares held;
} LineGroup;

typedef struct PairMatching {
    const OpenLines *lines;
    Squares usable;
    Squares free;
    int count;
    int capacity;
    LineGroupSet unpaired;
    LineGroup groups[MAX_GROUPS];
    uint8_t holders[MAX_SQUARES]; /* by square: the group that holds it */
    uint8_t owners[MAX_LINES];    /* by line: the group that it is in */
} PairMatching;

/* Groups that together need more squares than their lines have. */
typedef struct PairingConflict {
    LineGroupSet groups;
    Squares squares;
} PairingConflict;

static LineGroupSet group_bit(int index) {
    return (LineGroupSet)1 << index;
}

static Squares common_squares(const PairMatching *matching, int first, int end) {
    Squares common = matching->usable;
    for (int i = first; i < end; i++) {
        common &= matching->lines->squares[i];
    }
    return common;
}

/* Makes the fewest groups. Returns false if even they need more squares than there are. */
static bool form_groups(PairMatching *matching) {
    const OpenLines *lines = matching->lines;
    for (int i = 0; i < lines->count; matching->count++) {
        if (matching->count == matching->capacity) {
            return false;
        }
        LineGroup group = {.first = i, .common = matching->usable};
        do {
            group.common &= lines->squares[i];
            matching->owners[i++] = (uint8_t)matching->count;
        } while (i < lines->count && squares_several(group.common & lines->squares[i]));
        group.end = i;
        matching->groups[matching->count] = group;
    }
    matching->unpaired = (LineGroupSet)(((uint64_t)1 << matching->count) - 1);
    return true;
}

/* Gives a group the lines from `first` up to `end`. It keeps what squares it can. */
static void recut(PairMatching *matching, int index, int first, int end) {
    LineGroup *group = &matching->groups[index];
    const Squares common = common_squares(matching, first, end);
    matching->free |= group->held & ~common;
    *group =
        (LineGroup){.first = first, .end = end, .common = common, .held = group->held & common};
    for (int i = first; i < end; i++) {
        matching->owners[i] = (uint8_t)index;
    }
    matching->unpaired |= group_bit(index);
}

static void hold(PairMatching *matching, int index, int square) {
    matching->groups[index].held |= square_bit(square);
    matching->holders[square] = (uint8_t)index;
    matching->free &= ~square_bit(square);
}

/* Gets a group one more square, moving others aside if need be. On failure, `conflict` has gained
 * every group that was in the way. */
static bool claim(PairMatching *matching, int index, PairingConflict *conflict) {
    const LineGroup *group = &matching->groups[index];
    if ((group->common & matching->free) != 0) {
        hold(matching, index, squares_first(group->common & matching->free));
        return true;
    }
    conflict->groups |= group_bit(index);
    conflict->squares |= group->held;
    while ((group->common & ~conflict->squares) != 0) {
        const int square = squares_first(group->common & ~conflict->squares);
        const int holder = matching->holders[square];
        if (claim(matching, holder, conflict)) {
            matching->groups[holder].held &= ~square_bit(square);
            hold(matching, index, square);
            return true;
        }
    }
    return false;
}

/* Hands a group's first or last line to the group beside it, if that lets the one use a square
 * outside the conflict, and the other can replace the squares that it loses. */
static bool hand_over(PairMatching *matching, int index, bool last, Squares contested) {
    const LineGroup *group = &matching->groups[index];
    const int beside = last ? group->end : group->first - 1;
    if (beside < 0 || beside == matching->lines->count) {
        return false;
    }
    const LineGroup *taker = &matching->groups[matching->owners[beside]];
    const Squares common = taker->common & matching->lines->squares[last ? beside - 1 : beside + 1];
    if (!squares_several(common) ||
        ((taker->held & ~common) != 0 && (common & ~taker->held & ~contested) == 0) ||
        (common_squares(matching, group->first + !last, group->end - last) & ~contested) == 0) {
        return false;
    }
    recut(matching, matching->owners[beside], taker->first - last, taker->end + !last);
    recut(matching, index, group->first + !last, group->end - last);
    return true;
}

static bool shrink_one(PairMatching *matching, PairingConflict conflict) {
    for (LineGroupSet rest = conflict.groups; rest != 0; rest &= rest - 1) {
        const int index = __builtin_ctz(rest);
        if (matching->groups[index].end - matching->groups[index].first > 1 &&
            (hand_over(matching, index, false, conflict.squares) ||
             hand_over(matching, index, true, conflict.squares))) {
            return true;
        }
    }
    return false;
}

static int count_up_to_two(Squares squares) {
    return (squares != 0) + squares_several(squares);
}

/* How much it would help to cut a group before line `cut`. Two halves need four squares where the
 * whole needed two, so nothing is gained unless three can come from outside the conflict. */
static int split_gain(const PairMatching *matching, const LineGroup *group, int cut,
                      Squares contested) {
    const Squares left = common_squares(matching, group->first, cut);
    const Squares right = common_squares(matching, cut, group->end);
    const int outside = count_up_to_two(left & ~contested) + count_up_to_two(right & ~contested);
    const int free =
        count_up_to_two(left & matching->free) + count_up_to_two(right & matching->free);
    return outside < 3 ? 0 : 5 * outside + free; /* `free`, at most 4, only breaks ties */
}

static bool split_one(PairMatching *matching, PairingConflict conflict) {
    if (matching->count == matching->capacity) {
        return false;
    }
    int best_gain = 0;
    int best_cut = 0;
    for (LineGroupSet rest = conflict.groups; rest != 0; rest &= rest - 1) {
        const LineGroup *group = &matching->groups[__builtin_ctz(rest)];
        for (int cut = group->first + 1; cut < group->end; cut++) {
            const int gain = split_gain(matching, group, cut, conflict.squares);
            best_cut = gain > best_gain ? cut : best_cut;
            best_gain = gain > best_gain ? gain : best_gain;
        }
    }
    if (best_gain == 0) {
        return false;
    }
    const int index = matching->owners[best_cut];
    LineGroup *whole = &matching->groups[index];
    matching->free |= whole->held;
    whole->held = 0;
    recut(matching, matching->count++, best_cut, whole->end);
    recut(matching, index, whole->first, best_cut);
    return true;
}

PairingDefence pl_pairing(const SearchPosition *position) {
    const OpenLines *lines = &position->lines[ATTACKER];
    const Squares usable = position->empty & lines->reach;
    PairMatching matching = {
        .lines = lines, .usable = usable, .free = usable, .capacity = squares_count(usable) / 2};
    if (!form_groups(&matching)) {
        return (PairingDefence){.found = false, .squares = usable};
    }
    int handovers = 0;
    while (matching.unpaired != 0) {
        const int index = __builtin_ctz(matching.unpaired);
        PairingConflict conflict = {0};
        if (squares_several(matching.groups[index].held)) {
            matching.unpaired &= ~group_bit(index);
        } else if (!claim(&matching, index, &conflict)) {
            if (handovers < MAX_HANDOVERS && shrink_one(&matching, conflict)) {
                handovers++;
            } else if (!split_one(&matching, conflict)) {
                return (PairingDefence){.found = false, .squares = conflict.squares};
            }
        }
    }
    return (PairingDefence){.found = true, .squares = usable & ~matching.free};
}
