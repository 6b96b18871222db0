#include "games/pig/policy.h"

#include "base/random.h"
#include "base/support.h"
#include "game/player.h"
#include "games/pig/findings.h"

#include <float.h>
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
    size_t plan_count;
    size_t plan_capacity;
    size_t hold_count;
    size_t hold_capacity;
    uint32_t slots[SLOT_COUNT]; /* by hash, a recent plan; a miss only costs a second copy */

    ParlorState questions[QUERY_BATCH];
    TurnTrace *asked[QUERY_BATCH];
    double answers[2 * QUERY_BATCH];
    TurnTrace columns[];
} Learner;

static bool store_plan(Learner *learner, const TurnTrace *column, double wins, uint32_t *index) {
    PigPolicy *policy = learner->policy;
    const size_t bytes = column->hold_count * sizeof *column->holds;
    uint32_t *slot =
        &learner->slots[(pl_hash_words(column->holds, bytes) ^ pl_hash_words(&wins, sizeof wins)) %
                        SLOT_COUNT];
    const TurnPlan *known = *slot < learner->plan_count ? &policy->plans[*slot] : NULL;
    if (known != NULL && known->wins == wins && known->hold_count == column->hold_count &&
        memcmp((const void *)(policy->holds + known->first_hold), column->holds, bytes) == 0) {
        *index = *slot;
        return true;
    }
    TurnPlan *plans =
        pl_grow(policy->plans, &learner->plan_capacity, learner->plan_count + 1, sizeof *plans);
    policy->plans = plans != NULL ? plans : policy->plans;
    Hold *holds = pl_grow(policy->holds, &learner->hold_capacity,
                          learner->hold_count + column->hold_count, sizeof *holds);
    policy->holds = holds != NULL ? holds : policy->holds;
    if (plans == NULL || holds == NULL) {
        return pl_no_memory(learner->bot->error);
    }
    plans[learner->plan_count] =
        (TurnPlan){column->held + wins, wins, learner->hold_count, column->hold_count};
    memcpy(holds + learner->hold_count, column->holds, bytes);
    learner->hold_count += column->hold_count;
    *index = *slot = (uint32_t)learner->plan_count++;
    return true;
}

/* Takes the bot's answer at `total`, and returns whether it may roll on. */
static bool follow(TurnTrace *column, int total, const double chances[2], const PigOdds *odds) {
    const double hold = column->reach[total] * chances[PIG_HOLD_INDEX];
    const double roll = column->reach[total] * chances[PIG_ROLL_INDEX];
    if (hold > 0) {
        column->holds[column->hold_count++] = (Hold){hold, total};
        column->held += hold;
    }
    if (roll <= column->held * NEGLIGIBLE) {
        return false;
    }
    roll_on(column->reach, total, roll, odds);
    return true;
}

/* Follows the turns from `own` against `width` rival scores side by side, a total at a time. */
static ParlorStatus learn_columns(Learner *learner, int own, int first_rival, int width) {
    const PigOdds *odds = &learner->model->odds;
    const int goal = learner->policy->goal;
    const int needed = goal - own;
    for (TurnTrace *column = learner->columns; column < learner->columns + width; column++) {
        memset(column->reach, 0, (size_t)(needed + odds->most_gain) * sizeof *column->reach);
        column->hold_count = 0;
        column->held = 0;
        roll_on(column->reach, 0, 1, odds);
    }
    int furthest = odds->most_gain;
    for (int total = 1; total < needed && total <= furthest; total++) {
        size_t count = 0;
        for (int i = 0; i < width; i++) {
            if (learner->columns[i].reach[total] > 0) {
                learner->asked[count] = &learner->columns[i];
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
            wins += learner->columns[i].reach[total];
        }
        if (!store_plan(learner, &learner->columns[i], wins,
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
        status = learn_columns(learner, own, rival, pl_min(width, distinct - rival));
    }
    uint32_t *row = &learner->policy->plan_at[own * goal];
    for (int rival = distinct; rival < goal; rival++) {
        row[rival] = row[0];
    }
    return status;
}

ParlorStatus pl_pig_policy_learn(const void *model, BotQuery *bot, void **learnt) {
    const int goal = pig_model_goal(model);
    /* One turn at a time suits a built-in bot, which may keep its work on the pair of scores. */
    const int width = pl_query_prefers_batches(bot) ? pl_min(goal, QUERY_BATCH) : 1;
    Learner *learner = calloc(1, sizeof *learner + (size_t)width * sizeof(TurnTrace));
    PigPolicy *policy = calloc(1, sizeof *policy);
    uint32_t *plan_at = calloc((size_t)goal * (size_t)goal, sizeof *plan_at);
    if (learner == NULL || policy == NULL || plan_at == NULL) {
        free(learner);
        free(policy);
        free(plan_at);
        pl_no_memory(bot->error);
        return PARLOR_FAILED;
    }
    *policy = (PigPolicy){.goal = goal, .plan_at = plan_at};
    learner->model = model;
    learner->bot = bot;
    learner->policy = policy;

    ParlorStatus status = PARLOR_OK;
    for (int own = 0; own < goal && status == PARLOR_OK; own++) {
        bot->progress = (double)own / goal;
        status = learn_row(learner, own, width);
    }
    free(learner);
    if (status == PARLOR_OK) {
        *learnt = policy;
    } else {
        pl_pig_policy_free(policy);
    }
    return status;
}

void pl_pig_policy_free(void *policy) {
    PigPolicy *pig = policy;
    if (pig != NULL) {
        free(pig->plan_at);
        free(pig->plans);
        free(pig->holds);
    }
    free(pig);
}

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
