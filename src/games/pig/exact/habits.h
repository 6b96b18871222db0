/* A Pig bot's mistakes, sorted by which way they err and by how the race stands. */
#ifndef PARLOR_GAMES_PIG_EXACT_HABITS_H
#define PARLOR_GAMES_PIG_EXACT_HABITS_H

#include "exact/causes.h"
#include "games/pig/findings.h"

/* A position counts under the first of these that fits. */
typedef enum PigStage {
    PIG_RIVAL_NEAR,
    PIG_SELF_NEAR,
    PIG_BEHIND,
    PIG_AHEAD,
    PIG_LEVEL,
    PIG_STAGES
} PigStage;

typedef struct PigHabit {
    CauseTally tally;
    /* Parts of its cost: where the optimum rolls on to the goal, and where it stops short. */
    double optimum_races;
    double optimum_stops;
    double stop_sum; /* of the totals at which it stops, each times its part of the cost */
} PigHabit;

/* It starts zeroed. */
typedef struct PigHabits {
    PigHabit early[PIG_STAGES];
    PigHabit late[PIG_STAGES];
} PigHabits;

/* Counts a leak in `state`, where seat 0 has the move. `findings` must have its maps. */
void pl_pig_habits_count(PigHabits *habits, const PigFindings *findings, const ParlorState *state,
                         const PigLeak *leak);

/* Gives the probe, which has its findings, its causes. */
void pl_pig_habits_report(const PigHabits *habits, Probe *probe);

#endif
