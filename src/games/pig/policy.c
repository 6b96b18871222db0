/* Learns a Pig policy by following each turn a total at a time, and packs it as bytes. */
#include "games/pig/policy.h"

#include "base/random.h"
#include "base/support.h"

#include <stdlib.h>
#include <string.h>

/* A way to go on that is this much rarer than having held already cannot affect a result. */
static const double NEGLIGIBLE = 1e-17;

enum { SLOT_COUNT = 1 << 14, REACH_SIZE = PIG_MAX_GOAL + PIG_MOST_GAIN };

/* One turn being followed, from one pair of scores. */
typedef struct TurnTrace {
    double reach[REACH_SIZE]; /* the chance of coming to each total */
    Hold holds[PIG_MAX_GOAL];
    size_t hold_count;
    double held;
} TurnTrace;

typedef struct Learner {
    const PigModel *model;
    BotQuery *bot;
    PigPolicy *policy;
    size_t plan_capacity;
    size_t hold_capacity;
    uint32_t slots[SLOT_COUNT]; /* by hash, a recent plan; a miss only costs a second copy */

    ParlorState questions[QUERY_BATCH];
    TurnTrace *asked[QUERY_BATCH];
    double answers[2 * QUERY_BATCH];
    TurnTrace traces[]; /* for rival scores that are followed side by side */
} Learner;

/* Makes a plan of a finished trace, unless there is one like it, and sets `index` to it. */
static bool store_plan(Learner *learner, const TurnTrace *trace, double wins, uint32_t *index) {
    PigPolicy *policy = learner->policy;
    const size_t bytes = trace->hold_count * sizeof *trace->holds;
    uint32_t *slot =
        &learner->slots[(pl_hash_words(trace->holds, bytes) ^ pl_hash_words(&wins, sizeof wins)) %
                        SLOT_COUNT];
    const TurnPlan *known = *slot < policy->plan_count ? &policy->plans[*slot] : NULL;
    if (known != NULL && known->wins == wins && known->hold_count == trace->hold_count &&
        memcmp((const void *)(policy->holds + known->first_hold), trace->holds, bytes) == 0) {
        *index = *slot;
        return true;
    }
    TurnPlan *plans =
        pl_grow(policy->plans, &learner->plan_capacity, policy->plan_count + 1, sizeof *plans);
    policy->plans = plans != NULL ? plans : policy->plans;
    Hold *holds = pl_grow(policy->holds, &learner->hold_capacity,
                          policy->hold_count + trace->hold_count, sizeof *holds);
    policy->holds = holds != NULL ? holds : policy->holds;
    if (plans == NULL || holds == NULL) {
        return pl_no_memory(learner->bot->error);
    }
    plans[policy->plan_count] =
        (TurnPlan){trace->held + wins, wins, policy->hold_count, trace->hold_count};
    memcpy(holds + policy->hold_count, trace->holds, bytes);
    policy->hold_count += trace->hold_count;
    *index = *slot = (uint32_t)policy->plan_count++;
    return true;
}

/* Takes the bot's answer at `total`, and returns whether it may roll on. */
static bool follow(TurnTrace *trace, int total, const double chances[2], const PigOdds *odds) {
    const double hold = trace->reach[total] * chances[PIG_HOLD_INDEX];
    const double roll = trace->reach[total] * chances[PIG_ROLL_INDEX];
    if (hold > 0) {
        trace->holds[trace->hold_count++] = (Hold){hold, total};
        trace->held += hold;
    }
    if (roll <= trace->held * NEGLIGIBLE) {
        return false;
    }
    roll_on(trace->reach, total, roll, odds);
    return true;
}

/* Follows the turns from `own` against `width` rival scores side by side, a total at a time. */
static ParlorStatus learn_turns(Learner *learner, int own, int first_rival, int width) {
    const PigOdds *odds = &learner->model->odds;
    const int goal = learner->policy->goal;
    const int needed = goal - own;
    for (TurnTrace *trace = learner->traces; trace < learner->traces + width; trace++) {
        memset(trace->reach, 0, (size_t)(needed + odds->most_gain) * sizeof *trace->reach);
        trace->hold_count = 0;
        trace->held = 0;
        roll_on(trace->reach, 0, 1, odds);
    }
    int furthest = odds->most_gain;
    for (int total = 1; total < needed && total <= furthest; total++) {
        size_t count = 0;
        for (int i = 0; i < width; i++) {
            if (learner->traces[i].reach[total] > 0) {
                learner->asked[count] = &learner->traces[i];
                learner->questions[count++] =
                    pig_position(&learner->model->opening, own, first_rival + i, total);
            }
        }
        const ParlorStatus status =
            pl_query_ask(learner->bot, learner->questions, count, learner->answers);
        if (status != PARLOR_OK) {
            return status;
        }
        for (size_t i = 0; i < count; i++) {
            if (follow(learner->asked[i], total, &learner->answers[2 * i], odds)) {
                furthest = total + odds->most_gain;
            }
        }
    }
    for (int i = 0; i < width; i++) {
        double wins = 0;
        for (int total = needed; total < needed + odds->most_gain; total++) {
            wins += learner->traces[i].reach[total];
        }
        if (!store_plan(learner, &learner->traces[i], wins,
                        &learner->policy->plan_at[own * goal + first_rival + i])) {
            return PARLOR_FAILED;
        }
    }
    return PARLOR_OK;
}

/* Learns the turns from `own` against every rival score. */
static ParlorStatus learn_row(Learner *learner, int own, int width) {
    const int goal = learner->policy->goal;
    const int distinct = pl_pig_ignores_rivals(learner->bot->bot->strategy) ? 1 : goal;
    ParlorStatus status = PARLOR_OK;
    for (int rival = 0; rival < distinct && status == PARLOR_OK; rival += width) {
        status = learn_turns(learner, own, rival, pl_min(width, distinct - rival));
    }
    uint32_t *row = &learner->policy->plan_at[own * goal];
    for (int rival = distinct; rival < goal; rival++) {
        row[rival] = row[0];
    }
    return status;
}

/* A policy with no plans yet, or NULL when memory runs out. */
static PigPolicy *new_policy(const ExactModel *model, ParlorError *error) {
    const int goal = pig_of(&pig_model(model)->opening)->goal;
    PigPolicy *policy =
        pl_allocate(sizeof *policy + (size_t)goal * (size_t)goal * sizeof *policy->plan_at, error);
    if (policy != NULL) {
        policy->base.model = model;
        policy->goal = goal;
    }
    return policy;
}

void pl_pig_policy_free(Policy *policy) {
    free(pig_policy(policy)->plans);
    free(pig_policy(policy)->holds);
    free(policy);
}

ParlorStatus pl_pig_policy_learn(const ExactModel *model, BotQuery *bot, Policy **learnt) {
    PigPolicy *policy = new_policy(model, bot->error);
    if (policy == NULL) {
        return PARLOR_FAILED;
    }
    *learnt = &policy->base;
    /* One turn at a time suits a built-in bot, which may keep its work on the pair of scores. */
    const int width =
        pl_traits(bot->bot->strategy)->runs_command ? pl_min(policy->goal, QUERY_BATCH) : 1;
    Learner *learner = pl_allocate(sizeof *learner + (size_t)width * sizeof(TurnTrace), bot->error);
    if (learner == NULL) {
        return PARLOR_FAILED;
    }
    learner->model = pig_model(model);
    learner->bot = bot;
    learner->policy = policy;

    ParlorStatus status = PARLOR_OK;
    for (int own = 0; own < policy->goal && status == PARLOR_OK; own++) {
        bot->progress = (double)own / policy->goal;
        status = learn_row(learner, own, width);
    }
    free(learner);
    return status;
}

int pl_pig_policy_choose(const Policy *learnt, const ParlorState *state) {
    const PigPolicy *policy = pig_policy(learnt);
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

void pl_pig_policy_pack(const Policy *learnt, Packer *out) {
    const PigPolicy *policy = pig_policy(learnt);
    const int pairs = policy->goal * policy->goal;
    pl_pack_number(out, policy->plan_count);
    pl_pack_number(out, policy->hold_count);
    for (const TurnPlan *plan = policy->plans; plan < policy->plans + policy->plan_count; plan++) {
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

static void unpack_plans(PigPolicy *policy, Unpacker *in) {
    size_t next = 0;
    for (TurnPlan *plan = policy->plans; plan < policy->plans + policy->plan_count; plan++) {
        plan->scores = pl_unpack_chance(in);
        plan->wins = pl_unpack_chance(in);
        plan->first_hold = next;
        plan->hold_count = (size_t)pl_unpack_number(in, policy->hold_count - next);
        in->damaged =
            in->damaged || plan->scores == 0 || (plan->wins == 0 && plan->hold_count == 0);
        for (int64_t before = 0; next < plan->first_hold + plan->hold_count; next++) {
            policy->holds[next].chance = pl_unpack_chance(in);
            policy->holds[next].total = pl_unpack_int(in, policy->goal);
            in->damaged = in->damaged || policy->holds[next].total <= before;
            before = policy->holds[next].total;
        }
    }
}

static void unpack_places(PigPolicy *policy, Unpacker *in) {
    const int goal = policy->goal;
    for (int at = 0; at < goal * goal && !in->damaged;) {
        const int index = pl_unpack_int(in, (int)policy->plan_count - 1);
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

Policy *pl_pig_policy_unpack(const ExactModel *model, Unpacker *in) {
    PigPolicy *policy = new_policy(model, NULL);
    if (policy == NULL) {
        return NULL;
    }
    policy->plan_count = (size_t)pl_unpack_int(in, policy->goal * policy->goal);
    policy->hold_count = (size_t)pl_unpack_number(in, in->left);
    policy->plans = calloc(policy->plan_count + 1, sizeof *policy->plans);
    policy->holds = calloc(policy->hold_count + 1, sizeof *policy->holds);
    if (policy->plans == NULL || policy->holds == NULL) {
        pl_pig_policy_free(&policy->base);
        return NULL;
    }
    unpack_plans(policy, in);
    unpack_places(policy, in);
    return &policy->base;
}
