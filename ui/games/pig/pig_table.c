#include "games/pig/pig_table.h"

#include "games/catalog.h"

#include <parlor/pig.h>

/* A move that the rules do not allow here leaves its cell empty. */
static void write_value(FILE *out, const ParlorAdvice *advice, ParlorMove move) {
    for (int i = 0; i < advice->count; i++) {
        if (advice->moves[i].move == move) {
            fprintf(out, "%.15g", advice->moves[i].value);
        }
    }
    fputc(',', out);
}

static bool write_row(FILE *out, const ParlorState *state, ParlorAdvisor *advisor,
                      ParlorError *error) {
    const ParlorInquiry inquiry = {.detail = PARLOR_ALL_BEST};
    ParlorAdvice advice;
    if (parlor_advise(advisor, state, &inquiry, &advice, error) != PARLOR_OK) {
        return false;
    }
    fprintf(out, "%d,%d,%d,", parlor_pig_score(state, 0), parlor_pig_score(state, 1),
            parlor_pig_turn_total(state));
    write_value(out, &advice, PARLOR_PIG_ROLL);
    write_value(out, &advice, PARLOR_PIG_HOLD);
    const ParlorMoveAdvice *best = &advice.moves[advice.moves[0].best ? 0 : advice.count - 1];
    fprintf(out, "%s\n", pl_move_text(&parlor_pig, best->move).text);
    return true;
}

bool pig_write_table(FILE *out, const ParlorRules *rules, ParlorAdvisor *advisor,
                     ParlorError *error) {
    const Scoring *scoring = rules->game->scoring;
    ParlorRules settled = *rules;
    ParlorState state;
    bool written = parlor_start(&settled, NULL, &state, error);
    const int goal = written ? parlor_pig_goal(&state) : 0;
    fputs("own,rival,turn_total,roll,hold,best\n", out);
    for (int pair = 0; pair < goal * goal && written && !ferror(out); pair++) {
        scoring->set_score(&state, 0, pair / goal);
        scoring->set_score(&state, 1, pair % goal);
        for (int total = 0; total < goal - pair / goal && written; total++) {
            scoring->set_turn_total(&state, total);
            written = write_row(out, &state, advisor, error);
        }
    }
    return written;
}
