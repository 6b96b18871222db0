/* Guesses which move will reach a goal with the least search. A wrong guess costs only time. */
#ifndef PARLOR_GAMES_FOUR_SOLVER_MERIT_H
#define PARLOR_GAMES_FOUR_SOLVER_MERIT_H

#include "games/four/solver/children.h"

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
    TRAIT_WAS_ANSWER,
    TRAIT_WAS_ENOUGH,
    TRAIT_COUNT
} MoveTrait;

enum { SUCCESS_UNIT = 256, MOST_SUCCESS = 8 * SUCCESS_UNIT, SUCCESS_MEMORY = 32 };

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
    [TRAIT_WAS_ANSWER] = {151, 14, 260, 306},
    [TRAIT_WAS_ENOUGH] = {110, 132, 211, 401},
};

FOUR_INLINE int four_merit(const FourSearch *search, const FourNode *node,
                           const FourChildren *children, int column, int goal) {
    const FourGeometry *geometry = search->geometry;
    const FourHabits *habits = &search->habits;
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
        [TRAIT_SUCCESS] = habits->success[side][cell] / SUCCESS_UNIT,
        [TRAIT_WAS_ANSWER] = habits->answers[side][node->last_cell] == cell,
        [TRAIT_WAS_ENOUGH] = habits->enough[node->empties] == cell,
    };
    const int situation = 2 * side + (goal > 0);
    int merit = 0;
#pragma GCC unroll 32
    for (int trait = 0; trait < TRAIT_COUNT; trait++) {
        merit += traits[trait] * trait_weights[trait][situation];
    }
    return merit;
}

/* Notes that a disc on `cell` reached the goal, after those on `failed` had not. */
FOUR_INLINE void four_learn(FourHabits *habits, const FourNode *node, int cell, FourCells failed) {
    if ((node->safe & (node->safe - 1)) == 0) {
        return;
    }
    int *success = habits->success[node->empties & 1];
    habits->enough[node->empties] = (uint8_t)cell;
    habits->answers[node->empties & 1][node->last_cell] = (uint8_t)cell;
    success[cell] += failed != 0 ? (MOST_SUCCESS - success[cell]) / SUCCESS_MEMORY : 0;
    for (; failed != 0; failed &= failed - 1) {
        int *other = &success[__builtin_ctzll(failed)];
        *other -= (MOST_SUCCESS + *other) / SUCCESS_MEMORY;
    }
}

#endif
