/* What each move of a node leads to. The loops run over all eight columns with no branch, so that
 * the compiler can do them in vectors. */
#ifndef PARLOR_GAMES_FOUR_SOLVER_CHILDREN_H
#define PARLOR_GAMES_FOUR_SOLVER_CHILDREN_H

#include "games/four/solver/essence.h"
#include "games/four/solver/follow_up.h"

/* By column. Those with no safe landing hold nonsense. "Own" is the player who has just moved. */
typedef struct FourChildren {
    _Alignas(64) FourCells disc[FOUR_MAX_WIDTH];
    FourCells threats[FOUR_MAX_WIDTH];
    FourCells replies[FOUR_MAX_WIDTH]; /* the safe ones */
    FourCells essence[FOUR_MAX_WIDTH];
    FourCells rival_essence[FOUR_MAX_WIDTH];
    /* If the own side follows up: the rows it takes, and where the lines of each then start. */
    FourCells follower_rows[FOUR_MAX_WIDTH];
    FourCells leader_lines[FOUR_MAX_WIDTH];
    FourCells follower_lines[FOUR_MAX_WIDTH];
} FourChildren;

/* Fills in the discs, the threats and the replies. Returns the discs that leave no safe reply. */
FOUR_INLINE FourCells four_find_replies(const FourNode *node, FourChildren *restrict children) {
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
FOUR_INLINE FourCells four_study_children(const FourGeometry *geometry, const FourNode *node,
                                          int goal, FourChildren *restrict children) {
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
        const FollowUp shares = four_follow_up(node->rival.discs, own, empty, threats, rows);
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

#endif
