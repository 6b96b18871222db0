/* Pig's advisor: exact for two players, an estimate for more. */
#include "base/support.h"
#include "games/pig/solver.h"

#include <math.h>
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>

/* Far ahead or behind at a large goal, the two moves are this close, and rounding would choose. */
static const double TIE = 1e-12;

/* Optimal play at every turn total, for one pair of scores. It is rebuilt from the solution. */
typedef struct PigOptimalTurn {
    const PigSolution *solution;
    int need; /* 0 until the first update */
    int rival_need;
    int depth;                       /* from this turn total on, the mover holds */
    PigChoice choices[PIG_MAX_GOAL]; /* by turn total, below `depth` */
} PigOptimalTurn;

static bool keep_pace_holds(const PigOptimalTurn *optimal, int total) {
    const int goal = optimal->solution->goal;
    return pl_pig_keep_pace_holds(goal, goal - optimal->need, goal - optimal->rival_need, total);
}

static double hold_value(const PigOptimalTurn *optimal, int total) {
    return pig_waiting(optimal->solution, pl_max(optimal->need - total, 0), optimal->rival_need);
}

static double wiped_value(const PigOptimalTurn *optimal) {
    const PigSolution *solution = optimal->solution;
    return solution->odds.wipes > 0 ? pig_waiting(solution, solution->goal, optimal->rival_need)
                                    : 0;
}

/* The turn total from which the mover holds, tied or not. */
static int find_depth(const PigOptimalTurn *optimal) {
    const PigSolution *solution = optimal->solution;
    int depth =
        solution->depth[pig_cell(solution, optimal->need + optimal->rival_need, optimal->need)];
    while (depth < optimal->need && !keep_pace_holds(optimal, depth)) {
        depth++;
    }
    return pl_min(depth, optimal->need);
}

/* Makes `optimal` describe these needs, unless it already does. */
static void update_optimal(PigOptimalTurn *optimal, int need, int rival_need) {
    if (optimal->need == need && optimal->rival_need == rival_need) {
        return;
    }
    optimal->need = need;
    optimal->rival_need = rival_need;
    optimal->depth = find_depth(optimal);

    const PigOdds *odds = &optimal->solution->odds;
    const double busted = hold_value(optimal, 0);
    const double wiped = wiped_value(optimal);
    double values[PIG_MAX_GOAL + PIG_MOST_GAIN]; /* by turn total */
    for (int total = optimal->depth; total < optimal->depth + odds->most_gain; total++) {
        values[total] = hold_value(optimal, total);
    }
    for (int total = optimal->depth - 1; total >= 0; total--) {
        const double roll = pig_roll_value(odds, &values[total], busted, wiped);
        const double hold = hold_value(optimal, total);
        const bool tied = fabs(roll - hold) < TIE;
        const bool holds = total > 0 && (tied ? keep_pace_holds(optimal, total) : hold > roll);
        optimal->choices[total] = (PigChoice){roll, hold, holds};
        values[total] = holds ? hold : roll;
    }
}

static PigChoice optimal_choice(const PigOptimalTurn *optimal, int total) {
    if (total < optimal->depth) {
        return optimal->choices[total];
    }
    const PigOdds *odds = &optimal->solution->odds;
    double holds[PIG_MOST_GAIN + 1] = {0};
    for (int gain = 0; gain <= odds->most_gain; gain++) {
        holds[gain] = hold_value(optimal, total + gain);
    }
    const double roll = pig_roll_value(odds, holds, hold_value(optimal, 0), wiped_value(optimal));
    return (PigChoice){roll, holds[0], true};
}

/* The large parts, made on first use and only read afterwards. Two players need no race. */
typedef struct PigSolved {
    pthread_mutex_t lock; /* held while solving */
    PigSolution *solution;
    PigRace *race;
} PigSolved;

typedef struct PigAdvisor {
    ParlorRules rules;
    ParlorState opening;
    PigSolver *solver;
    bool ready;        /* `solved` is complete */
    PigSolved *solved; /* `own`, or that of the advisor which this one shares */
    PigSolved own;
    /* The turn that was last valued, for two players or for more. */
    PigOptimalTurn optimal;
    PigEstimatedTurn *estimate;
} PigAdvisor;

/* A share of the solve, whose progress is reported as part of the whole. */
typedef struct ProgressRange {
    const ParlorWatch *watch;
    double start;
    double share;
} ProgressRange;

void *pl_pig_advisor_open(const ParlorRules *rules, PigSolver *solver) {
    PigAdvisor *advisor = calloc(1, sizeof *advisor);
    if (advisor != NULL) {
        advisor->rules = *rules;
        parlor_start(&advisor->rules, NULL, &advisor->opening, NULL);
        advisor->solver = solver;
        advisor->solved = &advisor->own;
        pthread_mutex_init(&advisor->own.lock, NULL);
    }
    return advisor;
}

void *pl_pig_advisor_open_shared(void *memory) {
    const PigAdvisor *original = memory;
    PigAdvisor *advisor = pl_pig_advisor_open(&original->rules, original->solver);
    if (advisor != NULL) {
        advisor->solved = original->solved;
    }
    return advisor;
}

void pl_pig_advisor_close(void *memory) {
    PigAdvisor *advisor = memory;
    pl_pig_solution_free(advisor->own.solution);
    free(advisor->own.race);
    pthread_mutex_destroy(&advisor->own.lock);
    free(advisor->estimate);
    free(advisor);
}

static bool has_two_players(const Pig *pig) {
    return pig->players == 2;
}

/* Makes whichever parts are missing. */
static bool allocate(PigAdvisor *advisor, const Pig *pig) {
    PigSolved *solved = advisor->solved;
    if (solved->solution == NULL) {
        const PigOdds odds = pl_pig_odds(advisor->rules.game, &advisor->opening);
        solved->solution = pl_pig_solution_new(pig->goal, &odds);
    }
    advisor->optimal.solution = solved->solution;
    if (solved->solution == NULL || has_two_players(pig)) {
        return solved->solution != NULL;
    }
    if (solved->race == NULL) {
        solved->race = pl_pig_race_new(solved->solution);
    }
    if (solved->race != NULL && advisor->estimate == NULL) {
        advisor->estimate = pl_pig_estimate_new(solved->race);
    }
    return advisor->estimate != NULL;
}

static bool report_in_range(void *context, double progress) {
    const ProgressRange *range = context;
    return parlor_keep_going(range->watch, range->start + range->share * progress);
}

static ParlorStatus solve(PigAdvisor *advisor, const Pig *pig, const ParlorWatch *watch,
                          ParlorError *error) {
    if (!allocate(advisor, pig)) {
        pl_no_memory(error);
        return PARLOR_FAILED;
    }
    ProgressRange range = {.watch = watch, .share = has_two_players(pig) ? 1 : 0.5};
    const ParlorWatch ranged = {report_in_range, &range};
    const ParlorStatus status = advisor->solver(advisor->solved->solution, &ranged, error);
    if (status != PARLOR_OK) {
        return status;
    }
    range.start = range.share;
    advisor->ready = has_two_players(pig) || pl_pig_race_solve(advisor->solved->race, &ranged);
    return advisor->ready ? PARLOR_OK : PARLOR_CANCELLED;
}

static int need_of(const Pig *pig, int seat) {
    return pig->goal - pig->scores[seat];
}

/* Writes the chances by seat, and returns the mover's choice. */
static PigChoice exact_values(PigAdvisor *advisor, const Pig *pig, double values[]) {
    const int rival = 1 - pig->mover;
    update_optimal(&advisor->optimal, need_of(pig, pig->mover), need_of(pig, rival));
    const PigChoice choice = optimal_choice(&advisor->optimal, pig->turn_total);
    values[pig->mover] = choice.holds ? choice.hold : choice.roll;
    values[rival] = 1 - values[pig->mover];
    return choice;
}

/* Whether the mover holds at `total`, in the turn that was last valued. */
static bool holds_at(const PigAdvisor *advisor, const Pig *pig, int total) {
    return has_two_players(pig) ? optimal_choice(&advisor->optimal, total).holds
                                : pl_pig_estimate_holds(advisor->estimate, total);
}

static void write_plan(const PigAdvisor *advisor, const Pig *pig, char plan[PARLOR_TEXT_SIZE]) {
    const int need = need_of(pig, pig->mover);
    int stop = pig->turn_total;
    while (stop < need && !holds_at(advisor, pig, stop)) {
        stop++;
    }
    if (pig->turn_total >= need) {
        snprintf(plan, PARLOR_TEXT_SIZE, "Hold to win.");
    } else if (stop == need) {
        snprintf(plan, PARLOR_TEXT_SIZE, "Keep rolling until you can win.");
    } else {
        snprintf(plan, PARLOR_TEXT_SIZE, "Hold at %s%d or more this turn.",
                 has_two_players(pig) ? "" : "about ", stop);
    }
}

static bool same_rules(const Pig *a, const Pig *b) {
    return a->goal == b->goal && a->bust == b->bust && a->dice == b->dice && a->big == b->big &&
           a->must_hold == b->must_hold && a->players == b->players;
}

ParlorStatus pl_pig_advise(void *memory, const ParlorState *state, const ParlorInquiry *inquiry,
                           ParlorAdvice *advice, ParlorError *error) {
    PigAdvisor *advisor = memory;
    const Pig *pig = pig_of(state);
    if (!same_rules(pig, pig_of(&advisor->opening))) {
        return pl_refuse_other_rules(error);
    }
    if (!advisor->ready) {
        pthread_mutex_lock(&advisor->solved->lock);
        const ParlorStatus status = solve(advisor, pig, inquiry->watch, error);
        pthread_mutex_unlock(&advisor->solved->lock);
        if (status != PARLOR_OK) {
            return status;
        }
    }
    PigChoice choice = {.hold = 1, .holds = true};
    if (pig_has_enough(pig) && !pig->must_hold) {
        advice->values[pig->mover] = 1;
    } else if (has_two_players(pig)) {
        choice = exact_values(advisor, pig, advice->values);
    } else {
        choice = pl_pig_estimate(advisor->estimate, pig, advice->values);
    }
    advice->exact = has_two_players(pig);
    for (int i = 0; i < advice->count; i++) {
        ParlorMoveAdvice *move = &advice->moves[i];
        const bool is_hold = move->move == PARLOR_PIG_HOLD;
        move->value = is_hold ? choice.hold : choice.roll;
        move->best = is_hold == choice.holds;
        move->exact = advice->exact;
    }
    if (pig->must_hold && pig_has_enough(pig)) {
        /* To pass over a win at once is a mistake, however little the roll risks. */
        advice->moves[PIG_HOLD_INDEX].exact = true;
        advice->moves[PIG_HOLD_INDEX].length = 1;
    }
    if (inquiry->detail == PARLOR_EVERY_MOVE) {
        write_plan(advisor, pig, advice->plan);
    }
    return PARLOR_OK;
}

static ParlorStatus solve_one_die(PigSolution *solution, const ParlorWatch *watch,
                                  ParlorError *error) {
    (void)error;
    return pl_pig_solve(solution, pl_pig_fastest_kernel(), watch) ? PARLOR_OK : PARLOR_CANCELLED;
}

static void *open_advisor(const ParlorRules *rules) {
    return pl_pig_advisor_open(rules, solve_one_die);
}

static bool supports(const ParlorRules *rules, ParlorError *error) {
    static const char *const known[] = {"goal", "bust", "must-hold", NULL};
    return pl_rules_use_only(rules, known, "The solver", error);
}

const ParlorAdvisorMethod pl_pig_advisor = {
    .supports = supports,
    .open = open_advisor,
    .open_shared = pl_pig_advisor_open_shared,
    .advise = pl_pig_advise,
    .close = pl_pig_advisor_close,
};
