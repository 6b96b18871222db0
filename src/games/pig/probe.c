/* The probe of a Pig bot: its hold map, the strategy that it is most like, and its costliest
 * habits. */
#include "exact/probe.h"
#include "base/support.h"
#include "base/text.h"
#include "games/pig/findings.h"
#include "games/pig/pig.h"
#include "games/pig/policy.h"
#include "players/entrant.h"
#include "search/fixed_point.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef struct Visits {
    double bot;
    double optimum;
} Visits;

/* By [the bot's score * goal + the optimum's], when each side starts half of the games. The caller
 * frees it. Returns NULL when memory runs out. */
Visits *pl_pig_count_visits(const PigModel *model, const PigPolicy *bot, const PigPolicy *optimum);

/* The equations of a match-up, run forwards. `guessed` counts the bot's wipes by the optimum's
 * score, and then the optimum's by the bot's; `found` gets the counts that follow from those. */
static void sweep(const PigPolicy *bot, const PigPolicy *optimum, double share,
                  const double guessed[], double found[], Visits visits[]) {
    const int goal = bot->goal;
    memset(visits, 0, sizeof *visits * goal * goal);
    memset(found, 0, sizeof *found * 2 * goal);
    visits[0] = (Visits){0.5, 0.5};
    for (int score = 0; score < goal; score++) {
        visits[score].optimum += guessed[score];
        visits[score * goal].bot += guessed[goal + score];
    }
    for (int at = 0; at < goal * goal; at++) {
        const TurnPlan *own = policy_plan(bot, at / goal, at % goal);
        const TurnPlan *other = policy_plan(optimum, at % goal, at / goal);
        const double own_wipes = plan_wipes(own, at / goal, share);
        const double other_wipes = plan_wipes(other, at % goal, share);
        const double own_moves = own->scores + own_wipes;
        const double other_moves = other->scores + other_wipes;
        Visits *here = &visits[at];
        here->bot = (here->bot + (1 - other_moves) * here->optimum) /
                    (own_moves + (1 - own_moves) * other_moves);
        here->optimum += (1 - own_moves) * here->bot;
        found[at % goal] += own_wipes * here->bot;
        found[goal + at / goal] += other_wipes * here->optimum;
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

Visits *pl_pig_count_visits(const PigModel *model, const PigPolicy *bot, const PigPolicy *optimum) {
    const int goal = bot->goal;
    Visits *visits = malloc(sizeof *visits * goal * goal);
    double *wipes = calloc(4 * (size_t)goal, sizeof *wipes);
    FixedPoint *edge = pl_fixed_point_new(2 * goal, PIG_EDGE_DEPTH);
    if (visits != NULL && wipes != NULL && edge != NULL) {
        do {
            sweep(bot, optimum, wipe_share(&model->odds), wipes, &wipes[2 * goal], visits);
        } while (pl_fixed_point_step(edge, wipes, &wipes[2 * goal]) > PIG_EDGE_SETTLED);
    } else {
        free(visits);
        visits = NULL;
    }
    pl_fixed_point_free(edge);
    free(wipes);
    return visits;
}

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

_Static_assert(2 * PIG_STAGES <= PROBE_MAX_CAUSES, "a probe must hold every cause");

static const struct {
    const char *kind;
    const char *when;
} stages[PIG_STAGES] = {
    [PIG_RIVAL_NEAR] = {"rival_near", "when the rival is near the goal"},
    [PIG_SELF_NEAR] = {"self_near", "when it is near the goal"},
    [PIG_BEHIND] = {"behind", "when it is behind"},
    [PIG_AHEAD] = {"ahead", "when it is ahead"},
    [PIG_LEVEL] = {"level", "when the scores are close"},
};

/* The score from which one good turn can end the game. */
static int near_score(int goal) {
    return goal - pl_clamp(goal / 2, 1, 30);
}

/* The smallest gap that counts as a lead. */
static int lead_size(int goal) {
    return pl_clamp(goal / 5, 1, 10);
}

static PigStage stage_of(int goal, int own, int rival) {
    if (rival >= near_score(goal)) {
        return PIG_RIVAL_NEAR;
    }
    if (own >= near_score(goal)) {
        return PIG_SELF_NEAR;
    }
    if (rival - own >= lead_size(goal)) {
        return PIG_BEHIND;
    }
    return own - rival >= lead_size(goal) ? PIG_AHEAD : PIG_LEVEL;
}

void pl_pig_habits_count(PigHabits *habits, const PigFindings *findings, const ParlorState *state,
                         const PigLeak *leak) {
    const Pig *pig = pig_of(state);
    const bool early = leak->move == PARLOR_PIG_HOLD;
    const PigStage stage = stage_of(pig->goal, pig->scores[0], pig->scores[1]);
    PigHabit *habit = early ? &habits->early[stage] : &habits->late[stage];
    pl_cause_count(&habit->tally, state, leak->move, leak->best, leak->cost, leak->frequency);

    /* Past its lowest hold, the optimum rolls only to reach the goal. */
    const int stop = pig_optimal_holds(findings)[pig->scores[0] * pig->goal + pig->scores[1]];
    const double cost = leak->cost * leak->frequency;
    if (early && stop <= pig->turn_total) {
        habit->optimum_races += cost;
    } else {
        habit->optimum_stops += cost;
        habit->stop_sum += cost * (stop != PIG_NEVER_HOLDS ? stop : pig->turn_total);
    }
}

/* The start of a sentence that a programmer can turn into a condition. */
static Notation condition(PigStage stage, int goal) {
    Notation text = {""};
    const int lead = lead_size(goal);
    if (stage == PIG_RIVAL_NEAR || stage == PIG_SELF_NEAR) {
        snprintf(text.text, sizeof text.text, "Once %s %d or more",
                 stage == PIG_RIVAL_NEAR ? "the rival has" : "you have", near_score(goal));
    } else if (stage == PIG_LEVEL) {
        snprintf(text.text, sizeof text.text, "With the scores less than %d apart", lead);
    } else {
        snprintf(text.text, sizeof text.text, "When you are %d or more %s", lead,
                 stages[stage].kind);
    }
    return text;
}

/* With one side on `score` or more: the other's lowest score from which the optimum always rolls on
 * to the goal. `goal` if there is none. */
static int race_starts(const PigFindings *findings, bool side_is_rival, int score) {
    const int goal = findings->goal;
    for (int other = goal - 1; other >= 0; other--) {
        for (int side = score; side < goal; side++) {
            const int at = side_is_rival ? other * goal + side : side * goal + other;
            if (pig_optimal_holds(findings)[at] != PIG_NEVER_HOLDS) {
                return other + 1;
            }
        }
    }
    return 0;
}

/* Names up to three corners of the region where the optimum races. Scores only rise, so a bot that
 * races inside them plays perfectly from there on, and cannot be the worse for this advice. */
static Notation racing_remedy(const PigFindings *findings, bool side_is_rival) {
    const char *side = side_is_rival ? "the rival has" : "you have";
    const char *other = side_is_rival ? "you have" : "the rival has";
    const int near = near_score(findings->goal);
    int alone = findings->goal - 1;
    while (alone > 0 && race_starts(findings, side_is_rival, alone - 1) == 0) {
        alone--;
    }
    Notation text = {""};
    if (alone == 0) {
        pl_text_append(text.text, sizeof text.text, "Always keep rolling until you can win.");
        return text;
    }
    pl_text_append(text.text, sizeof text.text, "Keep rolling until you can win once %s %d", side,
                   alone);
    const int corners[] = {alone, (alone + near) / 2, near};
    for (int i = 1; i < PL_COUNT(corners); i++) {
        const int start = race_starts(findings, side_is_rival, corners[i]);
        if (corners[i] < corners[i - 1] && start < findings->goal) {
            pl_text_append(text.text, sizeof text.text, ", or %d when %s %d", corners[i], other,
                           start);
        }
    }
    pl_text_append(text.text, sizeof text.text, ".");
    return text;
}

static Notation remedy(const PigHabit *habit, PigStage stage, bool early,
                       const PigFindings *findings) {
    if (habit->optimum_races >= habit->optimum_stops) {
        return racing_remedy(findings, stage != PIG_SELF_NEAR && stage != PIG_AHEAD);
    }
    Notation text = condition(stage, findings->goal);
    pl_text_append(text.text, sizeof text.text, ", %s a turn total of about %.0f%s.",
                   early ? "roll on to" : "hold at", habit->stop_sum / habit->optimum_stops,
                   stage == PIG_BEHIND  ? ": more, the further behind you are"
                   : stage == PIG_AHEAD ? ": less, the further ahead you are"
                                        : "");
    return text;
}

static void report(const PigHabit *habit, PigStage stage, bool early, Probe *probe) {
    if (pl_cause_matters(&habit->tally)) {
        char kind[sizeof probe->causes->kind];
        char name[sizeof probe->causes->habit];
        snprintf(kind, sizeof kind, "%s_%s", early ? "early" : "late", stages[stage].kind);
        snprintf(name, sizeof name, "%s %s", early ? "holds too early" : "rolls too long",
                 stages[stage].when);
        pl_cause_add(probe, &parlor_pig, &habit->tally, kind, name,
                     remedy(habit, stage, early, probe->findings).text);
    }
}

void pl_pig_habits_report(const PigHabits *habits, Probe *probe) {
    for (int stage = 0; stage < PIG_STAGES; stage++) {
        report(&habits->early[stage], (PigStage)stage, true, probe);
        report(&habits->late[stage], (PigStage)stage, false, probe);
    }
}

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
