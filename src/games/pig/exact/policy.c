/* Learning a policy. A bot is asked only about turn totals that its own play can reach. */
#include "games/pig/exact/policy.h"

#include "base/random.h"
#include "base/support.h"
#include "game/player.h"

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
