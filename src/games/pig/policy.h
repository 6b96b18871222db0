/* A two-player Pig strategy, reduced to how its turns end from each pair of scores. A bot is asked
 * only about the turn totals that its own play can reach. */
#ifndef PARLOR_GAMES_PIG_POLICY_H
#define PARLOR_GAMES_PIG_POLICY_H

#include "base/support.h"
#include "exact/exact.h"
#include "games/pig/pig.h"

typedef struct PigModel {
    ExactModel base;
    const ParlorGame *game;
    ParlorState opening;
    PigOdds odds;
} PigModel;

/* Under must-hold, a bot that rolls on past this turn total is taken never to hold. It is twice the
 * goal, and at a small goal more, since a bot may be written for the usual one. */
static inline int longest_turn(int goal) {
    enum { USUAL_GOAL = 100 };
    return 2 * pl_max(goal, USUAL_GOAL);
}

/* Room for every turn total that is followed, and for one roll more. */
enum { PIG_TURN_TOTALS = 2 * PIG_MAX_GOAL + 1 + PIG_MOST_GAIN };

/* Holding `total` points. */
typedef struct Hold {
    double chance;
    int64_t total; /* as wide as the chance, so that there is no padding to compare */
} Hold;

/* The ways that a turn can end, other than by a bust or a wipe. */
typedef struct TurnPlan {
    double scores; /* the chance of not busting, kept because 1 minus the rest can round to 0 */
    double wins;   /* the part of it that reaches the goal */
    size_t first_hold;
    size_t hold_count; /* short of the goal, in order of total */
    /* The rest is only for must-hold. */
    uint32_t win_count; /* holds that win, which follow the others */
    bool endless;       /* the turn can pass longest_turn() */
} TurnPlan;

/* Most pairs of scores share a plan with many others, so each distinct one is stored once. */
typedef struct PigPolicy {
    Policy base;
    int goal;
    size_t plan_count;
    TurnPlan *plans;
    size_t hold_count;
    Hold *holds;
    uint32_t plan_at[]; /* at [own * goal + rival]: an index in `plans` */
} PigPolicy;

static inline const PigPolicy *pig_policy(const Policy *policy) {
    return (const PigPolicy *)policy;
}

static inline const PigModel *pig_model(const ExactModel *model) {
    return (const PigModel *)(const void *)model;
}

static inline const TurnPlan *policy_plan(const PigPolicy *policy, int own, int rival) {
    return &policy->plans[policy->plan_at[own * policy->goal + rival]];
}

static inline size_t plan_all_holds(const TurnPlan *plan) {
    return plan->hold_count + plan->win_count;
}

static inline bool policy_must_hold(const PigPolicy *policy) {
    return pig_of(&pig_model(policy->base.model)->opening)->must_hold;
}

/* The position where seat 0 has the move. */
static inline ParlorState pig_position(const ParlorState *opening, int own, int rival, int total) {
    ParlorState state = *opening;
    mutable_pig(&state)->scores[0] = own;
    mutable_pig(&state)->scores[1] = rival;
    mutable_pig(&state)->turn_total = total;
    return state;
}

/* Spreads the chance of rolling on from `total` over the totals that the safe falls give. */
static inline void roll_on(double *restrict reach, int total, double chance, const PigOdds *odds) {
    for (int gain = 1; gain <= PIG_FACES; gain++) { /* a fixed count keeps one die quick */
        reach[total + gain] += chance * odds->chances[gain];
    }
    for (int gain = PIG_FACES + 1; gain <= odds->most_gain; gain++) {
        reach[total + gain] += chance * odds->chances[gain];
    }
}

/* The share of failed turns that end in a wipe. Every roll has the same odds, so no plan changes
 * it. */
static inline double wipe_share(const PigOdds *odds) {
    return (double)odds->wipes / (odds->busts + odds->wipes);
}

/* The chance that a turn from `score` loses it. With nothing to lose, a wipe is only a bust. */
static inline double plan_wipes(const TurnPlan *plan, int score, double share) {
    return score > 0 ? (1 - plan->scores) * share : 0;
}

/* A wipe leads back to a score of zero, so what follows one is guessed, and all pairs of scores
 * are swept until the guess comes true. The depth is that of the fixed-point search, which ends
 * once the guess is out by no more than PIG_EDGE_SETTLED. */
enum { PIG_EDGE_DEPTH = 40 };
static const double PIG_EDGE_SETTLED = 1e-13;

/* The `probe` of Pig's ExactMethod. */
ParlorStatus pl_pig_probe(struct Probe *probe, const Policy *policy, const Policy *optimal,
                          const ParlorPlayerSetup *setup, const ParlorWatch *watch,
                          ParlorError *error);

#endif
