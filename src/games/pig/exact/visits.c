#include "games/pig/exact/visits.h"

#include "search/fixed_point.h"

#include <stdlib.h>
#include <string.h>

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
