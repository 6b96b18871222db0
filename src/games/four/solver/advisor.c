/* Turns an analysis into advice, and keeps the tables between questions. */
#include "base/support.h"
#include "game/rules.h"
#include "games/four/four.h"
#include "games/four/solver/analysis.h"

#include <stdlib.h>

enum { FIXED_BUCKET_BITS = 19 }; /* 16 MB */

/* How far an estimate stays from a value that it must not be taken for. */
static const double MARGIN = 0.001;

typedef struct FourAdvisor {
    int width;
    int height;
    FourTable fixed; /* emptied for each question, whose answer must not depend on earlier ones */
    FourTable timed;
    FourAnalysis analysis;
} FourAdvisor;

static double value_of(int score) {
    return score > 0 ? 1 : score < 0 ? 0 : 0.5;
}

/* The proved value, or else the estimate kept within what is proved. */
static double worth_of(const FourMove *move) {
    const FourBounds score = four_move_score(move);
    if (four_value_is_known(score)) {
        return value_of(score.low);
    }
    return pl_max_real(value_of(score.low) + MARGIN,
                       pl_min_real(move->estimate, value_of(score.high) - MARGIN));
}

/* Higher for a better move. Where a loss has no known length, hope counts for more than proof. */
static double rank_of(const FourMove *move, FourBounds whole) {
    const FourBounds score = four_move_score(move);
    if (!four_value_is_known(whole)) {
        return worth_of(move);
    }
    if (whole.high < 0 && whole.low < whole.high) {
        return score.high + move->estimate / 2 + score.low * 1e-9;
    }
    return score.low;
}

static void report(const FourAnalysis *analysis, ParlorAdvice *advice) {
    const FourPosition *position = four_of(analysis->state);
    const FourBounds whole = analysis->whole.score;
    double value = 0;
    double highest_rank = -2 * FOUR_SCORE_LIMIT;
    for (int i = 0; i < analysis->count; i++) {
        value = pl_max_real(value, worth_of(&analysis->moves[i]));
        highest_rank = pl_max_real(highest_rank, rank_of(&analysis->moves[i], whole));
    }
    advice->exact = four_value_is_known(whole);
    advice->values[position->mover] = value;
    advice->values[!position->mover] = 1 - value;
    advice->nodes = analysis->solver.search.nodes + 1; /* with the position itself */
    for (int i = 0; i < analysis->count; i++) {
        const FourBounds score = four_move_score(&analysis->moves[i]);
        ParlorMoveAdvice *move = &advice->moves[i];
        move->value = worth_of(&analysis->moves[i]);
        move->exact = four_value_is_known(score);
        move->best = rank_of(&analysis->moves[i], whole) == highest_rank;
        move->length =
            score.low == score.high ? four_length(score.low, four_count(four_empty(position))) : 0;
    }
}

static ParlorStatus advise(void *memory, const ParlorState *state, const ParlorInquiry *inquiry,
                           ParlorAdvice *advice, ParlorError *error) {
    FourAdvisor *advisor = memory;
    if (four_of(state)->width != advisor->width || four_of(state)->height != advisor->height) {
        return pl_refuse_other_rules(error);
    }
    const bool is_timed = inquiry->seconds > 0;
    FourTable *table = is_timed ? &advisor->timed : &advisor->fixed;
    if (table->buckets == NULL) {
        if (!pl_four_table_init(table, is_timed ? FOUR_MOST_BUCKET_BITS : FIXED_BUCKET_BITS)) {
            pl_no_memory(error);
            return PARLOR_FAILED;
        }
    } else if (!is_timed) {
        pl_four_table_clear(table);
    }
    const ParlorStatus status =
        pl_four_analyse(&advisor->analysis, table, state, inquiry, advice, error);
    if (status == PARLOR_OK) {
        report(&advisor->analysis, advice);
    }
    return status;
}

static void *open_advisor(const ParlorRules *rules) {
    FourAdvisor *advisor = calloc(1, sizeof *advisor);
    if (advisor != NULL) {
        advisor->width = rules->options[FOUR_OPTION_WIDTH];
        advisor->height = rules->options[FOUR_OPTION_HEIGHT];
    }
    return advisor;
}

static void close_advisor(void *memory) {
    FourAdvisor *advisor = memory;
    pl_four_table_free(&advisor->fixed);
    pl_four_table_free(&advisor->timed);
    free(advisor);
}

static bool supports(const ParlorRules *rules, ParlorError *error) {
    static const char *const known[] = {"width", "height", NULL};
    return pl_rules_use_only(rules, known, "The solver", error);
}

const ParlorAdvisorMethod pl_four_advisor = {
    .supports = supports,
    .open = open_advisor,
    .advise = advise,
    .close = close_advisor,
};
