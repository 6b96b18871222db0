/* Proves a bound with no search, for a player who answers every move from now on.
 *
 * The *follower* answers a disc by playing on top of it. That gives it the *upper* rows: the top
 * one, and every second one below. The *leader* gets the others. In a column with an odd number of
 * empty cells, the lowest is a *base*. Bases are paired, and a disc on one is answered on the
 * other. If the leader can then complete no line, the follower cannot lose. These are the rules
 * that Allis (1988) named claimeven, baseinverse and aftereven. */
#ifndef PARLOR_GAMES_FOUR_SOLVER_FOLLOW_UP_H
#define PARLOR_GAMES_FOUR_SOLVER_FOLLOW_UP_H

#include "games/four/solver/cells.h"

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
FOUR_INLINE FollowUp four_follow_up(FourCells leader, FourCells follower, FourCells empty,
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
FOUR_INLINE int four_follow_up_score(const FollowUp *shares, FourCells empty, int goal) {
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

#endif
