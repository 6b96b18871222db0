/* The kernel does all the work on a node but the search of its moves: it looks for a quick proof,
 * consults the transposition table, and ranks the moves that are left. It is written once, and
 * compiled for each set of vector instructions. */
#include "games/four/solver/solver.h"

/* Following up proves a bound with no search, for a player who answers every move from now on.
 *
 * The *follower* answers a disc by playing on top of it. That gives it the *upper* rows: the top
 * one, and every second one below. The *leader* gets the others. In a column with an odd number of
 * empty cells, the lowest is a *base*. Bases are paired, and a disc on one is answered on the
 * other. If the leader can then complete no line, the follower cannot lose. These are the rules
 * that Allis (1988) named claimeven, baseinverse and aftereven. */

enum { FOLLOW_UP_FAILS = -100 };

/* How the empty cells are shared out. */
typedef struct FollowUp {
    FourCells leader; /* its discs, and the cells that it gets before the game ends */
    FourCells follower;
    FourCells bases;
    FourCells unreached; /* above a cell on which the follower wins */
} FollowUp;

/* `follower_rows` are the upper rows. With an odd number of empty cells the bases cannot be paired,
 * unless the follower takes the other rows in one column, up to a threat that ends the game. */
FOUR_INLINE FollowUp share_out_cells(FourCells leader, FourCells follower, FourCells empty,
                                     FourCells threats, FourCells follower_rows) {
    const FourCells landings = four_landings(empty);
    const FourCells gets = follower_rows & empty & ~landings;
    const FourCells unreached = four_above(threats & gets) & empty;
    return (FollowUp){.leader = leader | (empty & ~follower_rows & ~unreached),
                      .follower = follower | (gets & ~unreached),
                      .bases = landings & follower_rows,
                      .unreached = unreached};
}

/* Whether the follower completes a line before the leader can fill `line`. It does if `line` lies
 * above every empty cell of that line. */
FOUR_INLINE bool comes_too_late(FourCells line, const FollowUp *shares, FourCells empty) {
    const FourCells columns = four_columns_of(line & empty);
    const FourCells below = columns & ~line & ~four_above(line);
    return four_has_line(shares->follower & (~empty | below));
}

/* A score that the follower is sure of, if it is `goal` or more; otherwise FOLLOW_UP_FAILS. The
 * number of bases must be even. */
FOUR_INLINE int follow_up_score(const FollowUp *shares, FourCells empty, int goal) {
    static const int steps[] = {FOUR_RIGHT, FOUR_UP_RIGHT, FOUR_DOWN_RIGHT, FOUR_UP};
    const bool wins = four_has_line(shares->follower);
    /* The winning disc falls at the latest when only the unreached cells are left. */
    const int score = wins ? four_count(shares->unreached) / 2 + 1 : 0;
    if (score < goal) {
        return FOLLOW_UP_FAILS;
    }
    FourCells pairs[FOUR_MAX_WIDTH / 2];
    int pair_count = 0;
    FourCells unpaired = shares->bases;
    for (int direction = 0; direction < 4; direction++) {
        const int step = steps[direction];
        for (FourCells starts = four_line_starts(shares->leader | shares->bases, step); starts != 0;
             starts &= starts - 1) {
            const FourCells line = four_lines_from(four_lowest(starts), step);
            bool is_stopped = wins && step != FOUR_UP && comes_too_late(line, shares, empty);
            for (int i = 0; i < pair_count; i++) {
                is_stopped = is_stopped || (pairs[i] & ~line) == 0;
            }
            if (is_stopped) {
                continue;
            }
            const FourCells first = four_lowest(line & unpaired);
            const FourCells second = four_lowest((line & unpaired) ^ first);
            if (second == 0) {
                return FOLLOW_UP_FAILS;
            }
            pairs[pair_count++] = first | second;
            unpaired ^= first | second;
        }
    }
    return score;
}

/* The two functions that fill in FourChildren run over all eight columns with no branch, so that
 * the compiler can do them in vectors. */

/* Fills in the discs, the threats and the replies. Returns the discs that leave no safe reply. */
FOUR_INLINE FourCells find_replies(const FourNode *node, FourChildren *restrict children) {
    static const FourCells columns[FOUR_MAX_WIDTH] = {
        0x7FU,         0x7F00U,         0x7F0000U,         0x7F000000U,
        0x7F00000000U, 0x7F0000000000U, 0x7F000000000000U, 0x7F00000000000000U};
    FourCells unanswerable = 0;
    for (int column = 0; column < FOUR_MAX_WIDTH; column++) {
        const FourCells disc = node->safe & columns[column];
        const FourCells threats = four_threats(node->own.discs | disc, node->empty ^ disc);
        const FourCells replies = four_safe_landings(node->empty ^ disc, threats);
        children->disc[column] = disc;
        children->threats[column] = threats;
        children->replies[column] = replies;
        unanswerable |= disc & (0 - (FourCells)(replies == 0));
    }
    return unanswerable;
}

/* Fills in the rest. Returns the discs after which following up may prove `goal`. */
FOUR_INLINE FourCells study_children(const FourGeometry *geometry, const FourNode *node, int goal,
                                     FourChildren *restrict children) {
    const FourCells upper_rows = geometry->upper_rows;
    const FourCells if_odd_left = node->empties % 2 == 0 ? ~(FourCells)0 : 0;
    const FourCells if_win_needed = goal > 0 ? ~(FourCells)0 : 0;
    FourCells hopeful = 0;
    for (int column = 0; column < FOUR_MAX_WIDTH; column++) {
        const FourCells disc = children->disc[column];
        const FourCells own = node->own.discs | disc;
        const FourCells empty = node->empty ^ disc;
        const FourCells threats = children->threats[column];
        const FourCells rival_threats = node->rival.threats & empty;
        const FourCells reachable = four_reachable(empty, threats, rival_threats);
        children->essence[column] = four_essence(own, threats, reachable);
        children->rival_essence[column] = four_essence(node->rival.discs, rival_threats, reachable);

        const FourCells turning = threats & if_odd_left & ~upper_rows & ~four_landings(empty);
        const FourCells rows = upper_rows ^ four_columns_of(four_lowest(turning));
        const FollowUp shares = share_out_cells(node->rival.discs, own, empty, threats, rows);
        const FourCells leader_lines = four_any_line_starts(shares.leader);
        const FourCells follower_lines = four_any_line_starts(shares.follower);
        children->follower_rows[column] = rows;
        children->leader_lines[column] = leader_lines;
        children->follower_lines[column] = follower_lines;
        const FourCells can_pair = 0 - (FourCells)((turning | ~if_odd_left) != 0);
        const FourCells wins = 0 - (FourCells)(follower_lines != 0);
        const FourCells holds = 0 - (FourCells)((leader_lines | if_win_needed) == 0);
        hopeful |= disc & can_pair & (wins | holds);
    }
    return hopeful;
}

/* A *merit* guesses which move will reach a goal with the least search. A wrong guess costs only
 * time. */

typedef enum MoveTrait {
    TRAIT_THREATS_ON_OWN_ROWS,
    TRAIT_THREATS_ON_OTHER_ROWS,
    TRAIT_THREATS_ABOVE_RIVALS,
    TRAIT_SPOILS_THREAT,
    TRAIT_STACKS_THREATS,
    TRAIT_NEARS_THREAT,
    TRAIT_LINES_OPEN,
    TRAIT_LINES_EXTENDED,
    TRAIT_LINES_BLOCKED,
    TRAIT_HALF_LINES_BLOCKED,
    TRAIT_HALF_LINES_OPENED,
    TRAIT_ON_OWN_ROW,
    TRAIT_ON_LAST_DISC,
    TRAIT_FILLS_COLUMN,
    TRAIT_CENTRALITY,
    TRAIT_REPLIES,
    TRAIT_LEADER_LINES,
    TRAIT_FOLLOWER_LINES,
    TRAIT_SUCCESS,
    TRAIT_IS_COUNTERMOVE,
    TRAIT_IS_KILLER,
    TRAIT_COUNT
} MoveTrait;

/* With an even number of empty cells, to hold and to win; then the same with an odd number. They
 * were tuned for the fewest nodes on random 7x6 positions. */
static const int trait_weights[TRAIT_COUNT][4] = {
    [TRAIT_THREATS_ON_OWN_ROWS] = {319, 208, 268, 461},
    [TRAIT_THREATS_ON_OTHER_ROWS] = {220, 399, 367, 275},
    [TRAIT_THREATS_ABOVE_RIVALS] = {-25, -24, -182, -142},
    [TRAIT_SPOILS_THREAT] = {-1127, -1687, -1510, -2139},
    [TRAIT_STACKS_THREATS] = {179, 554, 572, 373},
    [TRAIT_NEARS_THREAT] = {327, 350, 296, 316},
    [TRAIT_LINES_OPEN] = {53, 64, 71, 43},
    [TRAIT_LINES_EXTENDED] = {110, 130, 139, 157},
    [TRAIT_LINES_BLOCKED] = {109, 35, 85, 59},
    [TRAIT_HALF_LINES_BLOCKED] = {15, 34, 117, 77},
    [TRAIT_HALF_LINES_OPENED] = {-65, -10, 31, 50},
    [TRAIT_ON_OWN_ROW] = {-15, -107, 221, 111},
    [TRAIT_ON_LAST_DISC] = {60, 35, 64, 196},
    [TRAIT_FILLS_COLUMN] = {32, 58, -47, 27},
    [TRAIT_CENTRALITY] = {45, 34, 23, 12},
    [TRAIT_REPLIES] = {-170, -191, -250, -257},
    [TRAIT_LEADER_LINES] = {-29, 8, -73, -47},
    [TRAIT_FOLLOWER_LINES] = {-27, -18, -43, -21},
    [TRAIT_SUCCESS] = {74, 50, 70, 69},
    [TRAIT_IS_COUNTERMOVE] = {151, 14, 260, 306},
    [TRAIT_IS_KILLER] = {110, 132, 211, 401},
};

FOUR_INLINE int merit_of(const FourSearch *search, const FourNode *node,
                         const FourChildren *children, int column, int goal) {
    const FourGeometry *geometry = &search->geometry;
    const FourHistory *history = &search->history;
    const int side = node->empties & 1;
    const FourCells disc = children->disc[column];
    const int cell = __builtin_ctzll(disc);
    /* The rows that the mover gets if the board fills up with each disc answered on top. */
    const FourCells own_rows = side == 0 ? ~geometry->upper_rows : geometry->upper_rows;
    const FourCells landings = four_landings(node->empty ^ disc);
    const FourCells threats = children->threats[column];
    const FourCells fresh = threats & ~node->own.threats & ~landings;
    const FourCells useful = fresh & ~(node->rival.threats << FOUR_UP);
    const bool forces = (threats & landings) != 0;
    const uint64_t own_lines = geometry->lines_through[cell] & ~node->rival.lines_begun;
    const uint64_t rival_lines = geometry->lines_through[cell] & ~node->own.lines_begun;
    const uint64_t rival_lines_above =
        geometry->lines_through[cell + FOUR_UP] & ~node->own.lines_begun;
    const int traits[TRAIT_COUNT] = {
        [TRAIT_THREATS_ON_OWN_ROWS] = four_count(useful & own_rows),
        [TRAIT_THREATS_ON_OTHER_ROWS] = four_count(useful & ~own_rows),
        [TRAIT_THREATS_ABOVE_RIVALS] = four_count(fresh & four_above(node->rival.threats)),
        [TRAIT_SPOILS_THREAT] = (node->own.threats & disc << FOUR_UP) != 0,
        [TRAIT_STACKS_THREATS] = (threats & threats << FOUR_UP) != 0,
        [TRAIT_NEARS_THREAT] = (four_column(column) & node->own.threats & own_rows) != 0,
        [TRAIT_LINES_OPEN] = four_count(own_lines),
        [TRAIT_LINES_EXTENDED] = four_count(own_lines & node->own.lines_begun),
        [TRAIT_LINES_BLOCKED] = four_count(rival_lines & node->rival.lines_begun),
        [TRAIT_HALF_LINES_BLOCKED] = four_count(rival_lines & node->rival.lines_half),
        [TRAIT_HALF_LINES_OPENED] =
            forces ? 0 : four_count(rival_lines_above & node->rival.lines_half),
        [TRAIT_ON_OWN_ROW] = (disc & own_rows) != 0,
        [TRAIT_ON_LAST_DISC] = cell == node->last_cell + FOUR_UP,
        [TRAIT_FILLS_COLUMN] = (disc << FOUR_UP & node->empty) == 0,
        [TRAIT_CENTRALITY] = geometry->centrality[column],
        [TRAIT_REPLIES] = four_count(children->replies[column]),
        [TRAIT_LEADER_LINES] = four_count(children->leader_lines[column]),
        [TRAIT_FOLLOWER_LINES] = four_count(children->follower_lines[column]),
        [TRAIT_SUCCESS] = history->success[side][cell] / SUCCESS_UNIT,
        [TRAIT_IS_COUNTERMOVE] = history->countermoves[side][node->last_cell] == cell,
        [TRAIT_IS_KILLER] = history->killers[node->empties] == cell,
    };
    const int situation = 2 * side + (goal > 0);
    int merit = 0;
#pragma GCC unroll 32
    for (int trait = 0; trait < TRAIT_COUNT; trait++) {
        merit += traits[trait] * trait_weights[trait][situation];
    }
    return merit;
}

FOUR_INLINE void fetch_entries(const FourSearch *search, const FourNode *node,
                               const FourChildren *children, FourCandidates *candidates) {
    for (FourCells rest = node->safe; rest != 0; rest &= rest - 1) {
        const int column = four_first_column(rest);
        const uint64_t hash =
            four_hash(&search->geometry, children->rival_essence[column], children->essence[column],
                      node->empty ^ children->disc[column], node->empties - 1);
        candidates->hashes[column] = hash;
        __builtin_prefetch(four_bucket(search->transpositions, hash));
    }
}

/* Whether following up after one of the `hopeful` discs reaches the goal. */
FOUR_INLINE bool follow_up(const FourNode *node, const FourChildren *children, FourCells hopeful,
                           int goal, FourCandidates *candidates) {
    for (; hopeful != 0; hopeful &= hopeful - 1) {
        const int column = four_first_column(hopeful);
        const FourCells disc = children->disc[column];
        const FollowUp shares =
            share_out_cells(node->rival.discs, node->own.discs | disc, node->empty ^ disc,
                            children->threats[column], children->follower_rows[column]);
        const int score = follow_up_score(&shares, node->empty ^ disc, goal);
        if (score >= goal) {
            return four_note_bound(candidates, column, score, goal);
        }
    }
    return false;
}

/* Whether the table shows that some move reaches the goal. Otherwise it lists those that may. */
FOUR_INLINE bool look_up_moves(const FourSearch *search, const FourNode *node,
                               const FourChildren *children, int goal, FourCandidates *candidates) {
    /* The merits are worked out while the entries are on their way from memory. */
    const bool has_choice = (node->safe & (node->safe - 1)) != 0;
    int merits[FOUR_MAX_WIDTH] = {0};
    for (FourCells rest = has_choice ? node->safe : 0; rest != 0; rest &= rest - 1) {
        const int column = four_first_column(rest);
        merits[column] = merit_of(search, node, children, column, goal);
    }
    for (FourCells rest = node->safe; rest != 0; rest &= rest - 1) {
        const int column = four_first_column(rest);
        const FourBounds reply = four_look_up(search->transpositions, candidates->hashes[column]);
        if (-reply.high >= goal) {
            return four_note_bound(candidates, column, -reply.high, goal);
        }
        if (-reply.low < goal) {
            four_note_bound(candidates, column, -reply.low, goal);
        } else {
            candidates->ranked[candidates->count++] = merits[column] * FOUR_MAX_WIDTH + column;
        }
    }
    return false;
}

FOUR_INLINE FourOutlook examine(const FourSearch *search, const FourNode *node, int goal,
                                FourCandidates *candidates) {
    FourChildren *children = &candidates->children;
    const FourCells unanswerable = find_replies(node, children);
    if (unanswerable != 0) {
        four_note_bound(candidates, four_first_column(unanswerable), (node->empties - 1) / 2, goal);
        return FOUR_OBVIOUS;
    }
    const int later_win = pl_max(node->empties - 3, 0) / 2;
    if (later_win < goal) {
        candidates->best = later_win;
        return FOUR_OBVIOUS;
    }
    const FourCells hopeful = study_children(&search->geometry, node, goal, children);
    fetch_entries(search, node, children, candidates);
    const bool reaches = follow_up(node, children, hopeful, goal, candidates) ||
                         look_up_moves(search, node, children, goal, candidates);
    return reaches ? FOUR_SETTLED : FOUR_OPEN;
}

static FourOutlook portable_kernel(const FourSearch *search, const FourNode *node, int goal,
                                   FourCandidates *candidates) {
    return examine(search, node, goal, candidates);
}

#if defined(__x86_64__) && defined(__GNUC__)

__attribute__((target("avx2,bmi,bmi2,popcnt"))) static FourOutlook
avx2_kernel(const FourSearch *search, const FourNode *node, int goal, FourCandidates *candidates) {
    return examine(search, node, goal, candidates);
}

__attribute__((target("avx512f,avx512vl,avx512dq,bmi,bmi2,popcnt"))) static FourOutlook
avx512_kernel(const FourSearch *search, const FourNode *node, int goal,
              FourCandidates *candidates) {
    return examine(search, node, goal, candidates);
}

#endif

FourKernel *pl_four_kernel(FourKernelKind kind) {
#if defined(__x86_64__) && defined(__GNUC__)
    const bool has_avx2 = __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi2");
    if (kind == FOUR_KERNEL_AVX512) {
        const bool has_avx512 =
            __builtin_cpu_supports("avx512vl") && __builtin_cpu_supports("avx512dq");
        return has_avx2 && has_avx512 ? avx512_kernel : NULL;
    }
    if (kind == FOUR_KERNEL_AVX2) {
        return has_avx2 ? avx2_kernel : NULL;
    }
#endif
    return kind == FOUR_KERNEL_PORTABLE ? portable_kernel : NULL;
}

FourKernel *pl_four_fastest_kernel(void) {
    int kind = FOUR_KERNEL_KINDS - 1;
    while (pl_four_kernel((FourKernelKind)kind) == NULL) {
        kind--;
    }
    return pl_four_kernel((FourKernelKind)kind);
}
