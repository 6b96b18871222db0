/* The probe of a Pig bot: its map, the strategy that it is most like, and its costliest habits. */
#include "base/support.h"
#include "games/pig/exact/habits.h"
#include "games/pig/exact/policy.h"
#include "games/pig/exact/visits.h"
#include "players/entrant.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_CANDIDATES = 8 };

/* A leak must cost more than rounding does. */
static const double SMALLEST_LEAK = 1e-9;

typedef struct PigProber {
    const PigModel *model;
    const PigPolicy *policy;
    ParlorAdvisor *advisor;
    const ParlorWatch *watch;
    ParlorError *error;
    Probe *probe;
    Visits *visits; /* [the bot's score * goal + the optimum's] */
    double reach[PIG_MAX_GOAL + PIG_MOST_GAIN];

    /* Sums over the positions where the bot's own play gives it a choice. */
    double choices;
    double holds_at[PIG_MAX_GOAL]; /* by turn total */
    double rolls_at[PIG_MAX_GOAL];
    int candidate_count;
    BotQuery candidates[MAX_CANDIDATES];
    double agreements[MAX_CANDIDATES];
    PigHabits habits;
} PigProber;

static void draw_map(const PigPolicy *policy, int16_t map[]) {
    for (int at = 0; at < policy->goal * policy->goal; at++) {
        const TurnPlan *plan = &policy->plans[policy->plan_at[at]];
        map[at] = (int16_t)(plan->hold_count > 0 ? policy->holds[plan->first_hold].total
                                                 : PIG_NEVER_HOLDS);
    }
}

/* Keeps the leak if it is among the costliest in a game. */
static void note_leak(PigFindings *findings, const ParlorState *state, PigLeak leak) {
    int place = findings->leak_count;
    while (place > 0 && leak.cost * leak.frequency > findings->leaks[place - 1].cost *
                                                         findings->leaks[place - 1].frequency) {
        if (place < PIG_MAX_LEAKS) {
            findings->leaks[place] = findings->leaks[place - 1];
        }
        place--;
    }
    if (place < PIG_MAX_LEAKS) {
        leak.position = pl_position_text(&parlor_pig, state);
        findings->leaks[place] = leak;
        findings->leak_count = pl_min(findings->leak_count + 1, PIG_MAX_LEAKS);
    }
}

static ParlorStatus examine_choice(PigProber *prober, const ParlorState *state, double hold,
                                   double frequency) {
    prober->choices++;
    prober->holds_at[pig_of(state)->turn_total] += hold;
    prober->rolls_at[pig_of(state)->turn_total] += 1 - hold;
    for (int i = 0; i < prober->candidate_count; i++) {
        double chances[2];
        const ParlorStatus status = pl_query_ask(&prober->candidates[i], state, 1, chances);
        if (status != PARLOR_OK) {
            return status;
        }
        prober->agreements[i] += 1 - fabs(hold - chances[PIG_HOLD_INDEX]);
    }

    const ParlorInquiry inquiry = {.detail = PARLOR_ALL_BEST, .watch = prober->watch};
    ParlorAdvice advice;
    const ParlorStatus status =
        parlor_advise(prober->advisor, state, &inquiry, &advice, prober->error);
    if (status == PARLOR_OK) {
        const bool should_hold = advice.moves[PIG_HOLD_INDEX].best;
        const ParlorMoveAdvice *best = &advice.moves[should_hold ? PIG_HOLD_INDEX : PIG_ROLL_INDEX];
        const ParlorMoveAdvice *other =
            &advice.moves[should_hold ? PIG_ROLL_INDEX : PIG_HOLD_INDEX];
        frequency *= should_hold ? 1 - hold : hold;
        const PigLeak leak = {.move = other->move,
                              .best = best->move,
                              .cost = best->value - other->value,
                              .frequency = frequency};
        if (leak.cost > SMALLEST_LEAK && frequency > 0) {
            note_leak(prober->probe->findings, state, leak);
            pl_pig_habits_count(&prober->habits, prober->probe->findings, state, &leak);
        }
    }
    return status;
}

/* Retraces one turn from its plan: the chance of holding at a total is the share of those who
 * reach it that hold there. */
static ParlorStatus examine_turn(PigProber *prober, int own, int rival) {
    const PigOdds *odds = &prober->model->odds;
    const int goal = prober->policy->goal;
    const TurnPlan *plan = policy_plan(prober->policy, own, rival);
    const Hold *next = prober->policy->holds + plan->first_hold;
    const Hold *end = next + plan->hold_count;
    const int last = plan->wins > 0 ? goal - own - 1 : (int)end[-1].total;
    double *reach = memset(prober->reach, 0, (size_t)(last + 1 + odds->most_gain) * sizeof *reach);
    roll_on(reach, 0, 1, odds);

    ParlorStatus status = PARLOR_OK;
    for (int total = 1; total <= last && status == PARLOR_OK; total++) {
        if (reach[total] > 0) {
            const double held = next < end && next->total == total ? (next++)->chance : 0;
            const ParlorState state = pig_position(&prober->model->opening, own, rival, total);
            const double visits = prober->visits[own * goal + rival].bot;
            status = examine_choice(prober, &state, held / reach[total], visits * reach[total]);
            roll_on(reach, total, reach[total] - held, odds);
        }
    }
    return status;
}

static void name_closest(const PigProber *prober) {
    const int goal = prober->policy->goal;
    const double choices = prober->choices;
    for (int i = 0; i < prober->candidate_count; i++) {
        pl_probe_offer(prober->probe, parlor_player_name(prober->candidates[i].bot),
                       choices > 0 ? prober->agreements[i] / choices : 1);
    }
    /* hold:N agrees with the rolls below N and the holds from N up. */
    for (int n = 1; n < goal && choices > 0; n++) {
        double agreed = 0;
        for (int total = 1; total < goal; total++) {
            agreed += total < n ? prober->rolls_at[total] : prober->holds_at[total];
        }
        char spec[32];
        snprintf(spec, sizeof spec, "hold:%d", n);
        pl_probe_offer(prober->probe, spec, agreed / choices);
    }
}

static bool start_candidates(PigProber *prober, const ParlorPlayerSetup *setup) {
    const ParlorStrategy *known = NULL;
    while (prober->candidate_count < MAX_CANDIDATES &&
           (known = pl_probe_candidate(&setup->rules, prober->candidate_count)) != NULL) {
        ParlorPlayer *bot = parlor_player_with(NULL, known, NULL, setup, prober->error);
        if (bot == NULL) {
            return false;
        }
        prober->candidates[prober->candidate_count++] =
            (BotQuery){setup->rules.game, bot, prober->watch, prober->error};
    }
    return true;
}

ParlorStatus pl_pig_explain(const void *model, const void *policy, const void *optimal,
                            const ParlorPlayerSetup *setup, Probe *probe, const ParlorWatch *watch,
                            ParlorError *error) {
    const int goal = pig_model_goal(model);
    const size_t pairs = (size_t)goal * (size_t)goal;
    PigProber prober = {model, policy, setup->advisor, watch, error, probe};
    prober.visits = pl_pig_count_visits(model, policy, optimal);
    probe->findings_size = sizeof(PigFindings) + 2 * pairs * sizeof(int16_t);
    PigFindings *findings = calloc(1, probe->findings_size);
    probe->findings = findings;

    ParlorStatus status = PARLOR_FAILED;
    if (prober.visits == NULL || findings == NULL) {
        pl_no_memory(error);
    } else if (start_candidates(&prober, setup)) {
        findings->goal = goal;
        draw_map(policy, findings->holds);
        draw_map(optimal, findings->holds + pairs);
        status = PARLOR_OK;
        for (int at = 0; at < goal * goal && status == PARLOR_OK; at++) {
            status = examine_turn(&prober, at / goal, at % goal);
        }
        name_closest(&prober);
        pl_pig_habits_report(&prober.habits, probe);
    }
    for (int i = 0; i < prober.candidate_count; i++) {
        parlor_player_free(prober.candidates[i].bot);
    }
    free(prober.visits);
    return status;
}
