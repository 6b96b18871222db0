/* Pig's policies and findings as bytes. */
#include "base/support.h"
#include "games/pig/exact/policy.h"
#include "games/pig/findings.h"

#include <float.h>
#include <stdlib.h>

/* A sum of chances can pass 1 by rounding. */
static const double MOST_CHANCE = 1 + 1e-9;

void pl_pig_policy_pack(const void *model, const void *learnt, Packer *out) {
    (void)model;
    const PigPolicy *policy = learnt;
    const int pairs = policy->goal * policy->goal;
    int plan_count = 0;
    for (int at = 0; at < pairs; at++) {
        plan_count = pl_max(plan_count, (int)policy->plan_at[at] + 1);
    }
    const TurnPlan *last = &policy->plans[plan_count - 1];
    pl_pack_number(out, (uint64_t)plan_count);
    pl_pack_number(out, last->first_hold + last->hold_count);
    for (const TurnPlan *plan = policy->plans; plan <= last; plan++) {
        pl_pack_real(out, plan->scores);
        pl_pack_real(out, plan->wins);
        pl_pack_number(out, plan->hold_count);
        for (size_t i = plan->first_hold; i < plan->first_hold + plan->hold_count; i++) {
            pl_pack_real(out, policy->holds[i].chance);
            pl_pack_number(out, (uint64_t)policy->holds[i].total);
        }
    }
    /* Neighbours mostly share a plan, so each is followed by how often it repeats. */
    for (int at = 0, end = 0; at < pairs; at = end) {
        while (end < pairs && policy->plan_at[end] == policy->plan_at[at]) {
            end++;
        }
        pl_pack_number(out, policy->plan_at[at]);
        pl_pack_number(out, (uint64_t)(end - at - 1));
    }
}

static void unpack_plans(PigPolicy *policy, int plan_count, size_t hold_count, Unpacker *in) {
    size_t next = 0;
    for (TurnPlan *plan = policy->plans; plan < policy->plans + plan_count; plan++) {
        plan->scores = pl_unpack_real(in, MOST_CHANCE);
        plan->wins = pl_unpack_real(in, MOST_CHANCE);
        plan->first_hold = next;
        plan->hold_count = (size_t)pl_unpack_number(in, hold_count - next);
        in->damaged =
            in->damaged || plan->scores == 0 || (plan->wins == 0 && plan->hold_count == 0);
        for (int64_t before = 0; next < plan->first_hold + plan->hold_count; next++) {
            policy->holds[next].chance = pl_unpack_real(in, MOST_CHANCE);
            policy->holds[next].total = pl_unpack_int(in, policy->goal);
            in->damaged = in->damaged || policy->holds[next].total <= before;
            before = policy->holds[next].total;
        }
    }
}

static void unpack_places(PigPolicy *policy, int plan_count, Unpacker *in) {
    const int goal = policy->goal;
    for (int at = 0; at < goal * goal && !in->damaged;) {
        const int index = pl_unpack_int(in, plan_count - 1);
        const TurnPlan *plan = &policy->plans[index];
        for (int times = 1 + pl_unpack_int(in, goal * goal - at - 1); times > 0; times--) {
            policy->plan_at[at++] = (uint32_t)index;
        }
        /* A match-up relies on every hold falling short of the goal. */
        const int own = (at - 1) / goal;
        if (plan->hold_count > 0 &&
            own + policy->holds[plan->first_hold + plan->hold_count - 1].total >= goal) {
            in->damaged = true;
        }
    }
}

void *pl_pig_policy_unpack(const void *model, Unpacker *in) {
    const int goal = pig_model_goal(model);
    const int plan_count = pl_unpack_int(in, goal * goal);
    const size_t hold_count = (size_t)pl_unpack_number(in, in->left);
    PigPolicy *policy = malloc(sizeof *policy);
    if (policy == NULL) {
        return NULL;
    }
    *policy = (PigPolicy){.goal = goal,
                          .plan_at = calloc((size_t)goal * (size_t)goal, sizeof(uint32_t)),
                          .plans = calloc((size_t)plan_count + 1, sizeof(TurnPlan)),
                          .holds = calloc(hold_count + 1, sizeof(Hold))};
    if (policy->plan_at != NULL && policy->plans != NULL && policy->holds != NULL) {
        unpack_plans(policy, plan_count, hold_count, in);
        unpack_places(policy, plan_count, in);
        if (!in->damaged) {
            return policy;
        }
    }
    pl_pig_policy_free(policy);
    return NULL;
}

void pl_pig_findings_pack(const void *found, Packer *out) {
    const PigFindings *findings = found;
    pl_pack_number(out, (uint64_t)findings->leak_count);
    for (int i = 0; i < findings->leak_count; i++) {
        const PigLeak *leak = &findings->leaks[i];
        pl_pack_text(out, leak->position.text);
        pl_pack_number(out, leak->move == PARLOR_PIG_HOLD);
        pl_pack_real(out, leak->cost);
        pl_pack_real(out, leak->frequency);
    }
    for (int at = 0; at < 2 * findings->goal * findings->goal; at++) {
        pl_pack_number(out, (uint64_t)findings->holds[at]);
    }
}

void *pl_pig_findings_unpack(const void *model, Unpacker *in) {
    const int goal = pig_model_goal(model);
    const size_t pairs = (size_t)goal * (size_t)goal;
    PigFindings *findings = calloc(1, sizeof *findings + 2 * pairs * sizeof *findings->holds);
    if (findings == NULL) {
        return NULL;
    }
    findings->leak_count = pl_unpack_int(in, PIG_MAX_LEAKS);
    for (PigLeak *leak = findings->leaks; leak < findings->leaks + findings->leak_count; leak++) {
        pl_unpack_text(in, leak->position.text, sizeof leak->position.text);
        const bool holds = pl_unpack_int(in, 1) == 1;
        leak->move = holds ? PARLOR_PIG_HOLD : PARLOR_PIG_ROLL;
        leak->best = holds ? PARLOR_PIG_ROLL : PARLOR_PIG_HOLD;
        leak->cost = pl_unpack_real(in, 1);
        leak->frequency = pl_unpack_real(in, DBL_MAX);
    }
    findings->goal = goal;
    for (size_t at = 0; at < 2 * pairs; at++) {
        findings->holds[at] = (int16_t)pl_unpack_int(in, goal);
    }
    if (in->damaged) {
        free(findings);
        return NULL;
    }
    return findings;
}
