/* The probe of a Pig bot: its hold map, the strategy that it is most like, and its habits. A
 * mistake's cost in a game is what the advisor says it costs, times how often the bot comes to make
 * it against the optimum. Mistakes are grouped into habits, each with a remedy. */
#include "exact/probe.h"
#include "base/support.h"
#include "base/text.h"
#include "games/pig/policy.h"
#include "search/fixed_point.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* How often each side starts a turn from one pair of scores, in a game of the bot against the
 * optimum. */
typedef struct Visits {
    double bot;
    double optimum;
} Visits;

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

/* Returns the visits at [the bot's score * goal + the optimum's], when each side starts half of the
 * games, or NULL when memory runs out. */
static Visits *count_visits(const PigModel *model, const PigPolicy *bot, const PigPolicy *optimum) {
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
    free(edge);
    free(wipes);
    return visits;
}

/* How the race stands. A position counts under the first of these that fits. */
typedef enum PigStage {
    PIG_RIVAL_NEAR,
    PIG_SELF_NEAR,
    PIG_BEHIND,
    PIG_AHEAD,
    PIG_LEVEL,
    PIG_STAGES
} PigStage;

/* The mistakes of one stage that err the same way: by holding too early, or too late. */
typedef struct PigHabit {
    CauseTally tally;
    /* Parts of its cost: where the optimum rolls on to the goal, and where it stops short. */
    double optimum_races;
    double optimum_stops;
    double stop_sum; /* of the totals at which it stops, each times its part of the cost */
} PigHabit;

_Static_assert(2 * PIG_STAGES + 1 <= PROBE_MAX_CAUSES, "a probe must hold every cause");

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

static double cost_in_a_game(const Leak *leak) {
    return leak->cost * leak->frequency;
}

static void count_habit(PigHabit *habit, const HoldMap *optimum, const ParlorState *state,
                        const Leak *leak) {
    const Pig *pig = pig_of(state);
    pl_cause_count(&habit->tally, state, leak->slip.move, leak->slip.best, leak->cost,
                   leak->frequency);

    /* Past its lowest hold, the optimum rolls only to reach the goal. */
    const int stop = hold_map_at(optimum, pig->scores[0], pig->scores[1]);
    const double cost = cost_in_a_game(leak);
    if (leak->slip.move == PARLOR_PIG_HOLD && stop <= pig->turn_total) {
        habit->optimum_races += cost;
    } else {
        habit->optimum_stops += cost;
        habit->stop_sum += cost * (stop != NEVER_HOLDS ? stop : pig->turn_total);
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
static int race_starts(const HoldMap *optimum, bool side_is_rival, int score) {
    const int goal = optimum->goal;
    for (int other = goal - 1; other >= 0; other--) {
        for (int side = score; side < goal; side++) {
            const int stop = side_is_rival ? hold_map_at(optimum, other, side)
                                           : hold_map_at(optimum, side, other);
            if (stop != NEVER_HOLDS) {
                return other + 1;
            }
        }
    }
    return 0;
}

/* Names up to three corners of the region where the optimum races. Scores only rise, so a bot that
 * races inside them plays perfectly from there on, and cannot be the worse for this advice. */
static Notation racing_remedy(const HoldMap *optimum, bool side_is_rival) {
    const char *side = side_is_rival ? "the rival has" : "you have";
    const char *other = side_is_rival ? "you have" : "the rival has";
    const int near = near_score(optimum->goal);
    int alone = optimum->goal - 1;
    while (alone > 0 && race_starts(optimum, side_is_rival, alone - 1) == 0) {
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
        const int start = race_starts(optimum, side_is_rival, corners[i]);
        if (corners[i] < corners[i - 1] && start < optimum->goal) {
            pl_text_append(text.text, sizeof text.text, ", or %d when %s %d", corners[i], other,
                           start);
        }
    }
    pl_text_append(text.text, sizeof text.text, ".");
    return text;
}

static Notation remedy(const PigHabit *habit, PigStage stage, bool early, const HoldMap *optimum) {
    if (habit->optimum_races >= habit->optimum_stops) {
        return racing_remedy(optimum, stage != PIG_SELF_NEAR && stage != PIG_AHEAD);
    }
    Notation text = condition(stage, optimum->goal);
    pl_text_append(text.text, sizeof text.text, ", %s a turn total of about %.0f%s.",
                   early ? "roll on to" : "hold at", habit->stop_sum / habit->optimum_stops,
                   stage == PIG_BEHIND  ? ": more, the further behind you are"
                   : stage == PIG_AHEAD ? ": less, the further ahead you are"
                                        : "");
    return text;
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
    Visits *visits;                /* see count_visits() */
    double reach[PIG_TURN_TOTALS]; /* the chance of coming to each total in one turn */

    /* Sums over the positions where the bot's own play gives it a choice. */
    double choices;
    double winning_holds;
    double holds_at[PIG_MAX_GOAL]; /* by turn total, short of the goal */
    double rolls_at[PIG_MAX_GOAL];
    int candidate_count;
    BotQuery candidates[MAX_CANDIDATES];
    double agreements[MAX_CANDIDATES];
    PigHabit early[PIG_STAGES];
    PigHabit late[PIG_STAGES];
    CauseTally missed_wins;
} PigProber;

static void fill_map(HoldMap *map, const PigPolicy *policy) {
    for (int at = 0; at < policy->goal * policy->goal; at++) {
        const TurnPlan *plan = &policy->plans[policy->plan_at[at]];
        map->totals[at] =
            (int16_t)(plan->hold_count > 0 ? policy->holds[plan->first_hold].total : NEVER_HOLDS);
    }
}

/* Counts the leak under its habit, and keeps it if it is among the costliest. */
static void note_leak(PigProber *prober, const ParlorState *state, Leak *leak) {
    Probe *probe = prober->probe;
    const Pig *pig = pig_of(state);
    if (pig_has_enough(pig)) {
        pl_cause_count(&prober->missed_wins, state, leak->slip.move, leak->slip.best, leak->cost,
                       leak->frequency);
    } else {
        PigHabit *habits = leak->slip.move == PARLOR_PIG_HOLD ? prober->early : prober->late;
        count_habit(&habits[stage_of(pig->goal, pig->scores[0], pig->scores[1])],
                    &probe->optimal_map, state, leak);
    }

    int place = probe->leak_count;
    while (place > 0 && cost_in_a_game(leak) > cost_in_a_game(&probe->leaks[place - 1])) {
        if (place < PROBE_MAX_LEAKS) {
            probe->leaks[place] = probe->leaks[place - 1];
        }
        place--;
    }
    if (place < PROBE_MAX_LEAKS) {
        leak->slip.position = pl_position_text(prober->model->game, state);
        probe->leaks[place] = *leak;
        probe->leak_count = pl_min(probe->leak_count + 1, PROBE_MAX_LEAKS);
    }
}

/* The bot comes to `state` `frequency` times a game, and holds there with the chance `hold`. */
static ParlorStatus examine_choice(PigProber *prober, const ParlorState *state, double hold,
                                   double frequency) {
    prober->choices++;
    if (pig_has_enough(pig_of(state))) {
        prober->winning_holds += hold;
    } else {
        prober->holds_at[pig_of(state)->turn_total] += hold;
        prober->rolls_at[pig_of(state)->turn_total] += 1 - hold;
    }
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
        const double cost = best->value - other->value;
        if (cost > SMALLEST_LEAK && frequency > 0) {
            Leak leak = {{.move = other->move, .best = best->move}, cost, frequency};
            note_leak(prober, state, &leak);
        }
    }
    return status;
}

/* The highest turn total at which a plan makes a choice. */
static int last_choice(const PigPolicy *policy, const TurnPlan *plan, int own) {
    if (plan->endless) {
        return longest_turn(policy->goal);
    }
    if (plan->wins > 0 && !policy_must_hold(policy)) {
        return policy->goal - own - 1;
    }
    return (int)policy->holds[plan->first_hold + plan_all_holds(plan) - 1].total;
}

/* Retraces one turn from its plan: the chance of holding at a total is the share of those who
 * reach it that hold there. */
static ParlorStatus examine_turn(PigProber *prober, int own, int rival) {
    const PigOdds *odds = &prober->model->odds;
    const int goal = prober->policy->goal;
    const TurnPlan *plan = policy_plan(prober->policy, own, rival);
    const Hold *next = prober->policy->holds + plan->first_hold;
    const Hold *end = next + plan_all_holds(plan);
    const int last = last_choice(prober->policy, plan, own);
    const double visits = prober->visits[own * goal + rival].bot;
    double *reach = memset(prober->reach, 0, (size_t)(last + 1 + odds->most_gain) * sizeof *reach);
    roll_on(reach, 0, 1, odds);

    ParlorStatus status = PARLOR_OK;
    for (int total = 1; total <= last && status == PARLOR_OK; total++) {
        if (reach[total] > 0) {
            const double held = next < end && next->total == total ? (next++)->chance : 0;
            const ParlorState state = pig_position(&prober->model->opening, own, rival, total);
            status = examine_choice(prober, &state, held / reach[total], visits * reach[total]);
            roll_on(reach, total, reach[total] - held, odds);
        }
    }
    /* Past that it rolls until it busts, and each of those rolls costs the same. */
    if (plan->endless && status == PARLOR_OK) {
        double rolls = 0;
        for (int gain = 1; gain <= odds->most_gain; gain++) {
            rolls += reach[last + gain] * odds->falls / odds->busts;
        }
        const ParlorState state = pig_position(&prober->model->opening, own, rival, last + 1);
        status = examine_choice(prober, &state, 0, visits * rolls);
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
    /* hold:N agrees with the rolls below N and the holds from N up, and those that win. */
    for (int n = 1; n < goal && choices > 0; n++) {
        double agreed = prober->winning_holds;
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

static void add_cause(const PigProber *prober, PigStage stage, bool early) {
    const PigHabit *habit = early ? &prober->early[stage] : &prober->late[stage];
    Probe *probe = prober->probe;
    if (pl_cause_matters(&habit->tally)) {
        char kind[sizeof probe->causes->kind];
        char name[sizeof probe->causes->habit];
        snprintf(kind, sizeof kind, "%s_%s", early ? "early" : "late", stages[stage].kind);
        snprintf(name, sizeof name, "%s %s", early ? "holds too early" : "rolls too long",
                 stages[stage].when);
        pl_cause_add(probe, prober->model->game, &habit->tally, kind, name,
                     remedy(habit, stage, early, &probe->optimal_map).text);
    }
}

static void add_missed_wins(const PigProber *prober) {
    if (pl_cause_matters(&prober->missed_wins)) {
        char advice[sizeof prober->probe->causes->remedy];
        snprintf(
            advice, sizeof advice,
            "Hold once your score and the turn total add up to %d. Points count only when held.",
            prober->policy->goal);
        pl_cause_add(prober->probe, prober->model->game, &prober->missed_wins,
                     CAUSE_ROLLS_PAST_GOAL, "rolls on when holding would win", advice);
    }
}

static ParlorStatus examine_policy(PigProber *prober, const PigPolicy *optimal,
                                   const ParlorPlayerSetup *setup) {
    const int goal = optimal->goal;
    Probe *probe = prober->probe;
    prober->visits = count_visits(prober->model, prober->policy, optimal);
    if (prober->visits == NULL) {
        pl_no_memory(prober->error);
        return PARLOR_FAILED;
    }
    if (!pl_probe_add_maps(probe, goal, prober->error) || !start_candidates(prober, setup)) {
        return PARLOR_FAILED;
    }
    fill_map(&probe->map, prober->policy);
    fill_map(&probe->optimal_map, optimal);
    for (int at = 0; at < goal * goal; at++) {
        const ParlorStatus status = examine_turn(prober, at / goal, at % goal);
        if (status != PARLOR_OK) {
            return status;
        }
    }
    name_closest(prober);
    for (PigStage stage = 0; stage < PIG_STAGES; stage++) {
        add_cause(prober, stage, true);
        add_cause(prober, stage, false);
    }
    add_missed_wins(prober);
    return PARLOR_OK;
}

ParlorStatus pl_pig_probe(Probe *probe, const Policy *policy, const Policy *optimal,
                          const ParlorPlayerSetup *setup, const ParlorWatch *watch,
                          ParlorError *error) {
    PigProber *prober = pl_allocate(sizeof *prober, error);
    if (prober == NULL) {
        return PARLOR_FAILED;
    }
    prober->model = pig_model(policy->model);
    prober->policy = pig_policy(policy);
    prober->advisor = setup->advisor;
    prober->watch = watch;
    prober->error = error;
    prober->probe = probe;
    const ParlorStatus status = examine_policy(prober, pig_policy(optimal), setup);
    for (int i = 0; i < prober->candidate_count; i++) {
        parlor_player_free(prober->candidates[i].bot);
    }
    free(prober->visits);
    free(prober);
    return status;
}
