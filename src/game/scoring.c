/* Questions about a race for points, which its Scoring and its rules answer. */
#include "game/scoring.h"

bool pl_scoring_has_enough(const Scoring *scoring, const ParlorState *state, int mover) {
    return scoring->score(state, mover) + scoring->turn_total(state) >= scoring->goal(state);
}

bool pl_scoring_must_hold(const ParlorRules *rules) {
    const Scoring *scoring = rules->game->scoring;
    ParlorRules settled = *rules;
    ParlorState state;
    if (scoring == NULL || !parlor_start(&settled, NULL, &state, NULL)) {
        return false;
    }
    scoring->set_turn_total(&state, scoring->goal(&state));
    ParlorTurn turn;
    rules->game->turn(&state, &turn);
    return turn.count > 1;
}
