/* Solves Two-Dice Pig for two players, for Pig's advisor to work from.
 *
 * As in Pig, a hold leads to a smaller sum of needs and a bust to the same two needs, so a sweep
 * from the goal backwards has only two unknowns at a time. But a wipe leads back to a need of the
 * whole goal. The values on that edge are guessed, and all pairs of needs are swept until the
 * guess comes true. Each sweep makes the choices that the last one's values call for. */
#include "base/support.h"
#include "games/two_dice/two_dice.h"
#include "search/fixed_point.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum {
    PAIRS = 3,
    LANES = 2 * PAIRS, /* neighbours on a diagonal that are worked on together */
    SIDE = TWO_DICE_MAX_GOAL + LANES,
    EDGE_DEPTH = 8
};

/* A sweep that moves no value by more than this is the last. */
static const double SETTLED = 1e-12;

/* Two lanes: the size of vector that every 64-bit processor has. */
typedef double LanePair __attribute__((vector_size(16)));
typedef int64_t LaneMask __attribute__((vector_size(16)));

/* A turn from some point on, in each lane: its worth, and the chance that it ends in a bust. */
typedef struct TurnLanes {
    LanePair value[PAIRS];
    LanePair risk[PAIRS];
} TurnLanes;

typedef struct TwoDiceSweep {
    int goal;
    uint64_t steps; /* turn totals worked through so far */
    double bust_chance;
    double wipe_chance;
    int gain_count;
    int gains[PIG_MOST_GAIN];
    double gain_chances[PIG_MOST_GAIN];

    /* By need and the rival's need: the chance of a player who has just passed the dice. */
    double waiting[SIDE][SIDE];
    double wiped[SIDE]; /* by the rival's need: the guess at waiting[goal] */
    /* By the rival's need, on the diagonal in hand: a turn is worth banked + risk * waiting. */
    double banked[SIDE];
    double risk[SIDE];
    /* By the rival's need: holding is best when this many points short of the goal, or fewer. */
    int holds_within[SIDE];
    TurnLanes turn[PIG_MOST_GAIN + SIDE]; /* see turn_at() */
} TwoDiceSweep;

/* By the points still short of the goal, counting the turn total. At 0 and below, the turn wins. */
static TurnLanes *turn_at(TwoDiceSweep *sweep, int short_by) {
    return &sweep->turn[PIG_MOST_GAIN + short_by];
}

static void prepare(TwoDiceSweep *sweep, int goal, const PigOdds *odds) {
    sweep->goal = goal;
    sweep->bust_chance = (double)odds->busts / odds->falls;
    sweep->wipe_chance = (double)odds->wipes / odds->falls;
    for (int gain = odds->most_gain; gain >= 1; gain--) {
        if (odds->ways[gain] > 0) {
            sweep->gains[sweep->gain_count] = gain;
            sweep->gain_chances[sweep->gain_count++] = odds->chances[gain];
        }
    }
    for (int rival = 0; rival < SIDE; rival++) {
        sweep->waiting[0][rival] = 1;
    }
}

static inline LanePair load_pair(const double values[]) {
    return (LanePair){values[0], values[1]};
}

static inline TurnLanes after_roll(const TwoDiceSweep *sweep, const TurnLanes *here,
                                   const TurnLanes *failed) {
    TurnLanes roll = *failed;
    for (int i = 0; i < sweep->gain_count; i++) {
        const TurnLanes *next = here - sweep->gains[i];
        for (int pair = 0; pair < PAIRS; pair++) {
            roll.value[pair] += sweep->gain_chances[i] * next->value[pair];
            roll.risk[pair] += sweep->gain_chances[i] * next->risk[pair];
        }
    }
    return roll;
}

/* A player who needs one point more has more to lose by a bust, and so still holds wherever the
 * last diagonal did. Fills in the part of those holds that a roll can reach, and returns their
 * extent. */
static int skip_holds(TwoDiceSweep *sweep, int first, int lanes) {
    int skipped = sweep->goal;
    for (int lane = 0; lane < lanes; lane++) {
        skipped = pl_min(skipped, sweep->holds_within[first + lane]);
    }
    for (int short_by = skipped; short_by > skipped - sweep->gains[0]; short_by--) {
        const double *hold = &sweep->waiting[pl_max(short_by, 0)][first];
        for (int pair = 0; pair < PAIRS; pair++) {
            turn_at(sweep, short_by)->value[pair] = load_pair(&hold[2 * pair]);
            turn_at(sweep, short_by)->risk[pair] = (LanePair){0, 0};
        }
    }
    return skipped;
}

static void note_holds(TwoDiceSweep *sweep, int sum, int first, int lanes) {
    for (int lane = 0; lane < lanes; lane++) {
        int *within = &sweep->holds_within[first + lane];
        while (*within + 1 < sum - first - lane &&
               turn_at(sweep, *within + 1)->risk[lane / 2][lane % 2] == 0) {
            ++*within;
        }
    }
}

/* Works back through the turns against rivals who need `first` and up, making the better choice at
 * each total. The two needs add up to `sum`. */
static void pass_back(TwoDiceSweep *sweep, int sum, int first, int lanes) {
    double busted[LANES];
    for (int lane = 0; lane < LANES; lane++) {
        const int need = sum - first - lane;
        busted[lane] = need > 0 ? sweep->waiting[need][first + lane] : 0;
    }
    TurnLanes failed;
    for (int pair = 0; pair < PAIRS; pair++) {
        failed.value[pair] = sweep->bust_chance * load_pair(&busted[2 * pair]) +
                             sweep->wipe_chance * load_pair(&sweep->wiped[first + 2 * pair]);
        failed.risk[pair] = (LanePair){sweep->bust_chance, sweep->bust_chance};
    }
    const int skipped = skip_holds(sweep, first, lanes);
    sweep->steps += (uint64_t)(sum - first - skipped);
    for (int short_by = skipped + 1; short_by <= sum - first; short_by++) {
        TurnLanes *here = turn_at(sweep, short_by);
        const TurnLanes roll = after_roll(sweep, here, &failed);
        const int opens = sum - first - short_by; /* the lane whose turn total is 0 here */
        if (opens < LANES) {
            *here = roll;
            const double risk = here->risk[opens / 2][opens % 2];
            sweep->risk[first + opens] = risk;
            sweep->banked[first + opens] = here->value[opens / 2][opens % 2] - risk * busted[opens];
        }
        for (int pair = 0; pair < PAIRS; pair++) {
            const LanePair hold = load_pair(&sweep->waiting[short_by][first + 2 * pair]);
            const LaneMask rolls = (LaneMask)(roll.value[pair] > hold);
            here->value[pair] =
                (LanePair)(((LaneMask)roll.value[pair] & rolls) | ((LaneMask)hold & ~rolls));
            here->risk[pair] = (LanePair)((LaneMask)roll.risk[pair] & rolls);
        }
    }
}

/* Solves the pairs of needs that add up to `sum`, and returns the largest change. */
static double sweep_diagonal(TwoDiceSweep *sweep, int sum) {
    const int least = pl_max(1, sum - sweep->goal);
    for (int first = least; first <= sum - least; first += LANES) {
        const int lanes = pl_min(LANES, sum - least - first + 1);
        pass_back(sweep, sum, first, lanes);
        note_holds(sweep, sum, first, lanes);
    }
    double largest = 0;
    for (int need = least; need <= sum - least; need++) {
        /* Each player waits with what the other's turn leaves: two lines, which cross here. */
        const int rival = sum - need;
        const double waiting =
            (1 - sweep->banked[need] - sweep->risk[need] * (1 - sweep->banked[rival])) /
            (1 - sweep->risk[need] * sweep->risk[rival]);
        largest = pl_max_real(fabs(waiting - sweep->waiting[need][rival]), largest);
        sweep->waiting[need][rival] = waiting;
    }
    return largest;
}

/* The digits gained so far, as a share of those wanted. */
static double progress_at(double change) {
    int needed = 0;
    int gained = 0;
    double size = 1;
    while (size > SETTLED) {
        needed++;
        size /= 2;
        gained += change <= size;
    }
    return (double)gained / pl_max(needed, 1);
}

static bool settle(TwoDiceSweep *sweep, FixedPoint *edge, const ParlorWatch *watch) {
    for (int rival = 1; rival <= sweep->goal; rival++) {
        sweep->wiped[rival] = 0.5 * rival / sweep->goal;
    }
    double progress = 0;
    double change = 1;
    while (change > SETTLED) {
        progress = pl_max_real(progress, progress_at(change));
        if (!parlor_keep_going(watch, progress)) {
            return false;
        }
        change = 0;
        memset(sweep->holds_within, 0, sizeof sweep->holds_within);
        for (int sum = 2; sum <= 2 * sweep->goal; sum++) {
            change = pl_max_real(change, sweep_diagonal(sweep, sum));
        }
        if (sweep->wipe_chance > 0) {
            change = pl_max_real(change, pl_fixed_point_step(edge, &sweep->wiped[1],
                                                             &sweep->waiting[sweep->goal][1]));
        }
    }
    return true;
}

static void store(const TwoDiceSweep *sweep, PigSolution *solution) {
    solution->steps = sweep->steps;
    for (; solution->next_sum <= 2 * sweep->goal; solution->next_sum++) {
        const int sum = solution->next_sum;
        const int least = pl_max(1, sum - sweep->goal);
        for (int need = least; need <= sum - least; need++) {
            solution->waiting[pig_cell(solution, sum, need)] = sweep->waiting[need][sum - need];
            solution->depth[pig_cell(solution, sum, need)] = (int16_t)need;
        }
        pl_pig_solution_pad(solution, sum);
    }
}

ParlorStatus pl_two_dice_solve(PigSolution *solution, const ParlorWatch *watch,
                               ParlorError *error) {
    if (solution->next_sum > 2 * solution->goal) {
        return PARLOR_OK;
    }
    TwoDiceSweep *sweep = calloc(1, sizeof *sweep);
    FixedPoint *edge = pl_fixed_point_new(solution->goal, EDGE_DEPTH);
    ParlorStatus status = PARLOR_FAILED;
    if (sweep == NULL || edge == NULL) {
        pl_no_memory(error);
    } else {
        prepare(sweep, solution->goal, &solution->odds);
        status = settle(sweep, edge, watch) ? PARLOR_OK : PARLOR_CANCELLED;
    }
    if (status == PARLOR_OK) {
        store(sweep, solution);
    }
    free(edge);
    free(sweep);
    return status;
}

static void *open_advisor(const ParlorRules *rules) {
    return pl_pig_advisor_open(rules, pl_two_dice_solve);
}

static bool supports(const ParlorRules *rules, ParlorError *error) {
    static const char *const known[] = {"goal", "big", NULL};
    return pl_rules_use_only(rules, known, "The solver", error);
}

const ParlorAdvisorMethod pl_two_dice_advisor = {
    .supports = supports,
    .open = open_advisor,
    .open_shared = pl_pig_advisor_open_shared,
    .advise = pl_pig_advise,
    .close = pl_pig_advisor_close,
};
