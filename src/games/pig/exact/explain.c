/* The probe of a Pig bot: its map, the strategy that it is most like, and its costliest habits. */
#include "games/pig/exact/policy.h"

#include "games/pig/exact/habits.h"

#include <parlor/internal/entrant.h>
#include <parlor/internal/support.h>

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_CANDIDATES = 8 };

/* A leak must cost more than rounding does. */
static const double SMALLEST_LEAK = 1e-9;

/* How often a turn starts from a pair of scores, in a game between the bot and the optimum. */
typedef struct Visits {
    double bot;
    double optimum;
} Visits;

typedef struct PigProber {
    const ParlorState *opening;
    const PigPolicy *policy;
    ParlorAdvisor *advisor;
    const ParlorWatch *watch;
    ParlorError *error;
    Probe *probe;
    Visits *visits; /* [the bot's score * goal + the optimum's] */
    double reach[PIG_MAX_GOAL + PIG_FACES];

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

/* The equations of a match-up, run forwards: each side starts half of the games. */
static void count_visits(const PigPolicy *bot, const PigPolicy *optimum, Visits visits[]) {
    const int goal = bot->goal;
    visits[0] = (Visits){0.5, 0.5};
    for (int at = 0; at < goal * goal; at++) {
        const TurnPlan *own = policy_plan(bot, at / goal, at % goal);
        const TurnPlan *other = policy_plan(optimum, at % goal, at / goal);
        Visits *here = &visits[at];
        here->bot = (here->bot + (1 - other->scores) * here->optimum) /
                    (own->scores + (1 - own->scores) * other->scores);
        here->optimum += (1 - own->scores) * here->bot;
        for (size_t i = 0; i < own->hold_count; i++) {
            const Hold *hold = &bot->holds[own->first_hold + i];
            here[hold->total * goal].optimum += hold->chance * here->bot;
        }
        for (size_t i = 0; i < other->hold_count; i++) {
            const Hold *hold = &optimum->holds[other->first_hold + i];
            here[hold->total].bot += hold->chance * here->optimum;
        }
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
    const Pig *rules = pig_of(prober->opening);
    const TurnPlan *plan = policy_plan(prober->policy, own, rival);
    const Hold *next = prober->policy->holds + plan->first_hold;
    const Hold *end = next + plan->hold_count;
    const int last = plan->wins > 0 ? rules->goal - own - 1 : (int)end[-1].total;
    double *reach = memset(prober->reach, 0, (size_t)(last + 1 + PIG_FACES) * sizeof *reach);
    roll_on(reach, 0, 1, rules->bust);

    ParlorStatus status = PARLOR_OK;
    for (int total = 1; total <= last && status == PARLOR_OK; total++) {
        if (reach[total] > 0) {
            const double held = next < end && next->total == total ? (next++)->chance : 0;
            const ParlorState state = pig_position(prober->opening, own, rival, total);
            const double visits = prober->visits[own * rules->goal + rival].bot;
            status = examine_choice(prober, &state, held / reach[total], visits * reach[total]);
            roll_on(reach, total, reach[total] - held, rules->bust);
        }
    }
    return status;
}

static void name_closest(const PigProber *prober) {
    const int goal = pig_of(prober->opening)->goal;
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
            (BotQuery){&parlor_pig, bot, prober->watch, prober->error};
    }
    return true;
}

ParlorStatus pl_pig_explain(const void *model, const void *policy, const void *optimal,
                            const ParlorPlayerSetup *setup, Probe *probe, const ParlorWatch *watch,
                            ParlorError *error) {
    const int goal = pig_of(model)->goal;
    const size_t pairs = (size_t)goal * (size_t)goal;
    PigProber prober = {model, policy, setup->advisor, watch, error, probe};
    prober.visits = calloc(pairs, sizeof *prober.visits);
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
        count_visits(policy, optimal, prober.visits);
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
