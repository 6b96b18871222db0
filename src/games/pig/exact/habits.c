#include "games/pig/exact/habits.h"

#include "base/support.h"
#include "base/text.h"
#include "games/pig/pig.h"

#include <stdio.h>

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
