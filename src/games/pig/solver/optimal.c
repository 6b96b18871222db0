#include "games/pig/solver/optimal.h"

#include "base/support.h"

#include <math.h>

/* Far ahead or behind at a large goal, the two moves are this close, and rounding would choose. */
static const double TIE = 1e-12;

static bool keep_pace_holds(const PigOptimalTurn *optimal, int goal, int total) {
    return pl_pig_keep_pace_holds(goal, goal - optimal->need, goal - optimal->rival_need, total);
}

static double hold_value(const PigOptimalTurn *optimal, const PigSolution *solution, int total) {
    return pig_waiting(solution, pl_max(optimal->need - total, 0), optimal->rival_need);
}

static double wiped_value(const PigOptimalTurn *optimal, const PigSolution *solution,
                          const PigOdds *odds) {
    return odds->wipes > 0 ? pig_waiting(solution, solution->goal, optimal->rival_need) : 0;
}

/* The turn total from which the mover holds, tied or not. */
static int find_depth(const PigOptimalTurn *optimal, const PigSolution *solution) {
    int depth =
        solution->depth[pig_cell(solution, optimal->need + optimal->rival_need, optimal->need)];
    while (depth < optimal->need && !keep_pace_holds(optimal, solution->goal, depth)) {
        depth++;
    }
    return pl_min(depth, optimal->need);
}

void pl_pig_optimal_update(PigOptimalTurn *optimal, const PigSolution *solution,
                           const PigOdds *odds, int need, int rival_need) {
    if (optimal->need == need && optimal->rival_need == rival_need) {
        return;
    }
    optimal->need = need;
    optimal->rival_need = rival_need;
    optimal->depth = find_depth(optimal, solution);

    const double busted = hold_value(optimal, solution, 0);
    const double wiped = wiped_value(optimal, solution, odds);
    double values[PIG_MAX_GOAL + PIG_MOST_GAIN]; /* by turn total */
    for (int total = optimal->depth; total < optimal->depth + odds->most_gain; total++) {
        values[total] = hold_value(optimal, solution, total);
    }
    for (int total = optimal->depth - 1; total >= 0; total--) {
        const double roll = pig_roll_value(odds, &values[total], busted, wiped);
        const double hold = hold_value(optimal, solution, total);
        const bool tied = fabs(roll - hold) < TIE;
        const bool holds =
            total > 0 && (tied ? keep_pace_holds(optimal, solution->goal, total) : hold > roll);
        optimal->choices[total] = (PigChoice){roll, hold, holds};
        values[total] = holds ? hold : roll;
    }
}

PigChoice pl_pig_optimal_choice(const PigOptimalTurn *optimal, const PigSolution *solution,
                                const PigOdds *odds, int total) {
    if (total < optimal->depth) {
        return optimal->choices[total];
    }
    double holds[PIG_MOST_GAIN + 1] = {0};
    for (int gain = 0; gain <= odds->most_gain; gain++) {
        holds[gain] = hold_value(optimal, solution, total + gain);
    }
    const double roll = pig_roll_value(odds, holds, hold_value(optimal, solution, 0),
                                       wiped_value(optimal, solution, odds));
    return (PigChoice){roll, holds[0], true};
}
