/* Asks the advisor about every pair of scores and every turn total, for `solve --table`. */
#include "text/policy_csv.h"

#include "game/rules.h"

/* Rolling is the first move. With no turn total there is no other, and its cell stays empty. */
static bool write_row(FILE *out, const ParlorGame *game, const ParlorState *state,
                      ParlorAdvisor *advisor, ParlorError *error) {
    const ParlorInquiry inquiry = {.detail = PARLOR_ALL_BEST};
    ParlorAdvice advice;
    if (parlor_advise(advisor, state, &inquiry, &advice, error) != PARLOR_OK) {
        return false;
    }
    const Scoring *scoring = game->scoring;
    fprintf(out, "%d,%d,%d,%.15g,", scoring->score(state, 0), scoring->score(state, 1),
            scoring->turn_total(state), advice.moves[0].value);
    if (advice.count > 1) {
        fprintf(out, "%.15g", advice.moves[1].value);
    }
    const ParlorMoveAdvice *best = &advice.moves[advice.moves[0].best ? 0 : advice.count - 1];
    fprintf(out, ",%s\n", pl_move_text(game, best->move).text);
    return true;
}

bool policy_write_csv(FILE *out, const ParlorRules *rules, ParlorAdvisor *advisor,
                      ParlorError *error) {
    const Scoring *scoring = rules->game->scoring;
    ParlorRules settled = *rules;
    ParlorState state;
    bool written = parlor_start(&settled, NULL, &state, error);
    const int goal = written ? scoring->goal(&state) : 0;
    fputs("own,rival,turn_total,roll,hold,best\n", out);
    for (int pair = 0; pair < goal * goal && written && !ferror(out); pair++) {
        scoring->set_score(&state, 0, pair / goal);
        scoring->set_score(&state, 1, pair % goal);
        for (int total = 0; total < goal - pair / goal && written; total++) {
            scoring->set_turn_total(&state, total);
            written = write_row(out, rules->game, &state, advisor, error);
        }
    }
    return written;
}
