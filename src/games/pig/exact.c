/* Pig's exact method, and the result that it calculates for one policy against another. */
#include "base/support.h"
#include "games/pig/policy.h"
#include "search/fixed_point.h"

#include <stdlib.h>

/* Positions grow with the cube of the goal: this is up to 13 million for each outside bot. */
enum { SLOW_BOTS_MAX_GOAL = 300 };

static bool supports(const ParlorRules *rules, bool slow_bots, ParlorError *error) {
    static const char *const known[] = {"goal", "bust", "big", NULL};
    if (slow_bots && rules->options[PIG_OPTION_GOAL] > SLOW_BOTS_MAX_GOAL) {
        return parlor_fail(
            error,
            "Probes, and exact values of outside bots, go up to a goal of %d. Lower the "
            "goal, or play a tournament with --games.",
            SLOW_BOTS_MAX_GOAL);
    }
    return pl_rules_use_only(rules, known, "The exact method", error);
}

static ExactModel *new_model(const ParlorRules *rules, bool slow_bots, ParlorError *error) {
    ParlorRules settled = *rules;
    ParlorState opening;
    if (!supports(rules, slow_bots, error) || !parlor_start(&settled, NULL, &opening, error)) {
        return NULL;
    }
    PigModel *model = pl_allocate(sizeof *model, error);
    if (model == NULL) {
        return NULL;
    }
    *model = (PigModel){.base = {&pl_pig_exact_method},
                        .game = rules->game,
                        .opening = opening,
                        .odds = pl_pig_odds(rules->game, &opening)};
    return &model->base;
}

static void free_model(ExactModel *model) {
    free(model);
}

/* The sum, over the holds of a plan, of their chance times values[total]. */
static double after_holds(const PigPolicy *policy, const TurnPlan *plan, const double values[]) {
    const Hold *holds = policy->holds + plan->first_hold;
    double sum = 0;
    for (size_t i = 0; i < plan->hold_count; i++) {
        sum += holds[i].chance * values[holds[i].total];
    }
    return sum;
}

/* Player a's chances to win, with a on i and b on j. */
typedef struct WinChances {
    double *a_to_move; /* [j], for the i last swept */
    double *b_to_move; /* [j * goal + i] */
    /* After a wipe: of a's score by j, and then of b's by i. As guessed, and as the sweep found. */
    double *guessed;
    double *found;
} WinChances;

/* Let A and B be a's chance to win when a, and when b, is to move. Holding leads to higher scores,
 * already solved, a wipe to a guessed chance, and a bust hands over with the same scores:
 *
 *     A = a_gain + (1 - a_moves) B        B = b_gain + (1 - b_moves) A
 *
 * The divisor below is 1 - (1 - a_moves)(1 - b_moves), in a form that keeps its digits when
 * both players almost always bust. */
static void sweep(const PigPolicy *a, const PigPolicy *b, double share, const WinChances *chances) {
    const int goal = a->goal;
    double *a_to_move = chances->a_to_move;
    double *b_to_move = chances->b_to_move;
    for (int i = goal - 1; i >= 0; i--) {
        for (int j = goal - 1; j >= 0; j--) {
            const TurnPlan *a_plan = policy_plan(a, i, j);
            const TurnPlan *b_plan = policy_plan(b, j, i);
            double a_gain = a_plan->wins + after_holds(a, a_plan, &b_to_move[j * goal + i]);
            double b_gain = after_holds(b, b_plan, &a_to_move[j]);
            double a_moves = a_plan->scores;
            double b_moves = b_plan->scores;
            if (share > 0) {
                a_gain += plan_wipes(a_plan, i, share) * chances->guessed[j];
                b_gain += plan_wipes(b_plan, j, share) * chances->guessed[goal + i];
                a_moves += plan_wipes(a_plan, i, share);
                b_moves += plan_wipes(b_plan, j, share);
            }
            const double a_busts = 1 - a_moves;
            a_to_move[j] = (a_gain + a_busts * b_gain) / (a_moves + a_busts * b_moves);
            b_to_move[j * goal + i] = b_gain + (1 - b_moves) * a_to_move[j];
        }
        chances->found[goal + i] = a_to_move[0];
    }
    for (int j = 0; j < goal; j++) {
        chances->found[j] = b_to_move[j * goal];
    }
}

static bool find_match_up(const Policy *a, const Policy *b, MatchUp *match_up) {
    const int goal = pig_policy(a)->goal;
    const double share = wipe_share(&pig_model(a->model)->odds);
    double *cells = calloc((size_t)goal * (size_t)(goal + 5), sizeof *cells);
    FixedPoint *edge = share > 0 ? pl_fixed_point_new(2 * goal, PIG_EDGE_DEPTH) : NULL;
    const bool allocated = cells != NULL && (share == 0 || edge != NULL);
    if (allocated) {
        const WinChances chances = {.a_to_move = cells,
                                    .guessed = &cells[goal],
                                    .found = &cells[3 * goal],
                                    .b_to_move = &cells[5 * goal]};
        int sweeps = 0;
        do {
            sweep(pig_policy(a), pig_policy(b), share, &chances);
            sweeps++;
        } while (edge != NULL &&
                 pl_fixed_point_step(edge, chances.guessed, chances.found) > PIG_EDGE_SETTLED);
        *match_up = (MatchUp){chances.a_to_move[0], chances.b_to_move[0], sweeps};
    }
    free(edge);
    free(cells);
    return allocated;
}

const ExactMethod pl_pig_exact_method = {
    .new_model = new_model,
    .free_model = free_model,
    .learn = pl_pig_policy_learn,
    .free_policy = pl_pig_policy_free,
    .match_up = find_match_up,
    .probe = pl_pig_probe,
    .choose = pl_pig_policy_choose,
    .pack_policy = pl_pig_policy_pack,
    .unpack_policy = pl_pig_policy_unpack,
};
