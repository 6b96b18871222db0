/* The exact result of one Pig policy against another. */
#include "games/pig/exact/policy.h"

#include <parlor/internal/rules.h>
#include <parlor/internal/support.h>

#include <stdlib.h>

/* Positions grow with the cube of the goal: this is up to 13 million for each outside bot. */
enum { SLOW_BOTS_MAX_GOAL = 300 };

static bool supports(const ParlorRules *rules, bool slow_bots, ParlorError *error) {
    static const char *const known[] = {"goal", "bust", NULL};
    if (slow_bots && rules->options[PIG_OPTION_GOAL] > SLOW_BOTS_MAX_GOAL) {
        return parlor_fail(
            error,
            "Probes, and exact values of outside bots, go up to a goal of %d. Lower the "
            "goal, or play a tournament with --games.",
            SLOW_BOTS_MAX_GOAL);
    }
    return pl_rules_use_only(rules, known, "The exact method", error);
}

static void *open_model(const ParlorRules *rules, ParlorError *error) {
    ParlorRules settled = *rules;
    ParlorState opening;
    if (!parlor_start(&settled, NULL, &opening, error)) {
        return NULL;
    }
    ParlorState *model = malloc(sizeof *model);
    if (model == NULL) {
        pl_no_memory(error);
        return NULL;
    }
    *model = opening;
    return model;
}

/* The sum, over the holds of a plan, of their chance times values[total]. */
static double after_holds(const PigPolicy *policy, const TurnPlan *plan, const double values[]) {
    const Hold *holds = policy->holds + plan->first_hold;
    double sum = 0;
    for (size_t i = 0; i < plan->hold_count; i++) {
        sum += holds[i].chance * values[holds[i].total];
    }
    return sum;
}

/* With a on i and b on j, let A and B be a's chance to win when a, and when b, is to move. Holding
 * leads to higher scores, already solved, and a bust hands over with the same ones:
 *
 *     A = a_gain + (1 - a_scores) B        B = b_gain + (1 - b_scores) A
 *
 * The divisor below is 1 - (1 - a_scores)(1 - b_scores), in a form that keeps its digits when
 * both players almost always bust. */
static bool play(const void *model, const void *a, const void *b, MatchUp *match_up) {
    const int goal = pig_of(model)->goal;
    double *a_to_move = calloc((size_t)goal, sizeof(double));                /* [j], for this i */
    double *b_to_move = calloc((size_t)goal * (size_t)goal, sizeof(double)); /* [j * goal + i] */
    const bool allocated = a_to_move != NULL && b_to_move != NULL;
    for (int i = goal - 1; allocated && i >= 0; i--) {
        for (int j = goal - 1; j >= 0; j--) {
            const TurnPlan *a_plan = policy_plan(a, i, j);
            const TurnPlan *b_plan = policy_plan(b, j, i);
            const double a_gain = a_plan->wins + after_holds(a, a_plan, &b_to_move[j * goal + i]);
            const double b_gain = after_holds(b, b_plan, &a_to_move[j]);
            const double a_busts = 1 - a_plan->scores;
            a_to_move[j] =
                (a_gain + a_busts * b_gain) / (a_plan->scores + a_busts * b_plan->scores);
            b_to_move[j * goal + i] = b_gain + (1 - b_plan->scores) * a_to_move[j];
        }
    }
    if (allocated) {
        *match_up = (MatchUp){a_to_move[0], b_to_move[0]};
    }
    free(a_to_move);
    free(b_to_move);
    return allocated;
}

static int choose(const void *model, const void *learnt, const ParlorState *state) {
    (void)model;
    const PigPolicy *policy = learnt;
    const Pig *pig = pig_of(state);
    const TurnPlan *plan =
        policy_plan(policy, pig->scores[pig->mover], pig->scores[1 - pig->mover]);
    for (size_t i = 0; i < plan->hold_count; i++) {
        if (policy->holds[plan->first_hold + i].total == pig->turn_total) {
            return PIG_HOLD_INDEX;
        }
    }
    return PIG_ROLL_INDEX;
}

const ExactMethod pl_pig_exact_method = {
    .supports = supports,
    .open = open_model,
    .close = free,
    .learn = pl_pig_policy_learn,
    .forget = pl_pig_policy_free,
    .play = play,
    .explain = pl_pig_explain,
    .choose = choose,
    .pack = pl_pig_policy_pack,
    .unpack = pl_pig_policy_unpack,
    .pack_findings = pl_pig_findings_pack,
    .unpack_findings = pl_pig_findings_unpack,
};
