/* Looks for pairings. Lines can share a pair only if they run along the same row, column or
 * diagonal, and those are adjacent in the list. So the list is cut into groups, and each group is
 * matched with two of the squares common to its lines, by augmenting paths. When that fails, the
 * cuts are changed. */
#include "games/tictactoe/solver/solver.h"

enum {
    MAX_GROUPS = MAX_SQUARES / 2,
    NO_SLACK = -10,   /* stands for the slack of groups that outnumber the pairs of squares */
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

/* The lines of a group overlap in order, so the outer two decide. */
static Squares common_squares(const PairMatching *matching, int first, int end) {
    return matching->usable & matching->lines->squares[first] & matching->lines->squares[end - 1];
}

/* Makes the fewest groups. Returns false if even they need more squares than there are. */
static bool form_groups(PairMatching *matching, const SearchPosition *position) {
    const OpenLines *lines = &position->lines[ATTACKER];
    matching->lines = lines;
    matching->usable = matching->free = position->empty & lines->reach;
    matching->count = 0;
    matching->capacity = squares_count(matching->usable) / 2;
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

/* Gives the free `square` to the last of the `visited` groups. Each in turn then passes one of its
 * own to the group that led to it, back to the first. */
static void pass_back(PairMatching *matching, const uint8_t visited[], int last, int square) {
    hold(matching, visited[last], square);
    while (last > 0) {
        LineGroup *giver = &matching->groups[visited[last]];
        const Squares spare = giver->held & ~square_bit(square);
        const int previous = last - 1;
        last = 0;
        while (last < previous && (matching->groups[visited[last]].common & spare) == 0) {
            last++;
        }
        square = squares_first(matching->groups[visited[last]].common & spare);
        giver->held &= ~square_bit(square);
        hold(matching, visited[last], square);
    }
}

/* Gets a group one more square, moving others aside if need be. On failure, `conflict` has gained
 * every group that was in the way. The search is breadth-first, in one loop, because the processor
 * cannot predict the branches of a recursive one. */
static bool claim(PairMatching *matching, int index, PairingConflict *conflict) {
    uint8_t visited[MAX_GROUPS];
    PairingConflict found = *conflict;
    Squares wanted = 0;
    for (int count = 0;; count++) {
        const LineGroup *group = &matching->groups[index];
        visited[count] = (uint8_t)index;
        if ((group->common & matching->free) != 0) {
            pass_back(matching, visited, count, squares_first(group->common & matching->free));
            return true;
        }
        found.groups |= group_bit(index);
        found.squares |= group->held;
        wanted = (wanted | group->common) & ~found.squares;
        if (wanted == 0) {
            *conflict = found;
            return false;
        }
        index = matching->holders[squares_first(wanted)];
    }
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
    whole->held = matching->groups[matching->count].held = 0;
    recut(matching, matching->count++, best_cut, whole->end);
    recut(matching, index, whole->first, best_cut);
    return true;
}

/* Moves a finished pairing off the `avoided` squares where it can, and returns its squares. */
static Squares vacate(PairMatching *matching, Squares avoided) {
    Squares unused = matching->free & avoided;
    Squares stuck = 0;
    matching->free &= ~avoided;
    for (Squares rest = matching->usable & avoided & ~unused; rest != 0 && matching->free != 0;
         rest = squares_without_first(rest) & ~stuck) {
        const int square = squares_first(rest);
        const int holder = matching->holders[square];
        PairingConflict conflict = {.squares = unused | stuck};
        if (claim(matching, holder, &conflict)) {
            matching->groups[holder].held &= ~square_bit(square);
            unused |= square_bit(square);
        } else {
            stuck = conflict.squares;
        }
    }
    return matching->usable & ~matching->free & ~unused;
}

/* The squares that some group could use without being cut. */
static Squares uncut_squares(const PairMatching *matching) {
    Squares squares = 0;
    for (int i = 0; i < matching->count; i++) {
        squares |= matching->groups[i].common;
    }
    return squares;
}

/* Counts the spare squares twice over: among all, and among those that need no cut. */
static int slack_of(const PairMatching *matching) {
    return squares_count(matching->usable) + squares_count(uncut_squares(matching)) -
           4 * matching->count;
}

/* Groups that must be cut, and have little slack, take long to fail and very seldom pair. */
static bool hopeless(const PairMatching *matching, int slack) {
    return 5 * slack < 2 * matching->count &&
           squares_count(uncut_squares(matching)) < 2 * matching->count;
}

int pl_pairing_slack(const SearchPosition *position) {
    PairMatching matching;
    return form_groups(&matching, position) ? slack_of(&matching) : NO_SLACK;
}

PairingDefence pl_pairing(const SearchPosition *position, Squares avoided) {
    PairMatching matching;
    if (!form_groups(&matching, position)) {
        return (PairingDefence){.squares = matching.usable, .slack = NO_SLACK};
    }
    const int slack = slack_of(&matching);
    if (hopeless(&matching, slack)) {
        return (PairingDefence){.squares = matching.usable, .slack = slack};
    }
    int handovers = 0;
    while (matching.unpaired != 0) {
        const int index = MAX_GROUPS - 1 - __builtin_clz(matching.unpaired);
        PairingConflict conflict = {0};
        if (squares_several(matching.groups[index].held)) {
            matching.unpaired &= ~group_bit(index);
        } else if (!claim(&matching, index, &conflict)) {
            if (handovers < MAX_HANDOVERS && shrink_one(&matching, conflict)) {
                handovers++;
            } else if (!split_one(&matching, conflict)) {
                return (PairingDefence){.squares = conflict.squares, .slack = slack};
            }
        }
    }
    return (PairingDefence){.found = true, .squares = vacate(&matching, avoided), .slack = slack};
}
