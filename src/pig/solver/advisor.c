/* Pig's advisor: exact for two players, an estimate for more. */
#include "pig/solver/estimate.h"
#include "pig/solver/optimal.h"
#include "pig/solver/solver.h"

#include <parlor/internal/support.h>

#include <stdio.h>
#include <stdlib.h>

typedef struct Advisor {
    PigTable *table; /* NULL until the first question */
    PigColumn column;
    PigForecast forecast;
} Advisor;

static void *open_advisor(const ParlorRules *rules) {
    (void)rules;
    return calloc(1, sizeof(Advisor));
}

static void close_advisor(void *memory) {
    Advisor *advisor = memory;
    pl_pig_table_free(advisor->table);
    free(advisor);
}

static PigChoice choice_at(const Advisor *advisor, const Pig *pig, int total) {
    return pig->players == 2 ? pl_pig_column_choice(&advisor->column, advisor->table, total)
                             : advisor->forecast.choices[total];
}

static void write_plan(const Advisor *advisor, const Pig *pig, ParlorAdvice *advice) {
    const int need = pig->goal - pig->scores[pig->mover];
    int stop = pig->turn_total;
    while (stop < need && !choice_at(advisor, pig, stop).holds) {
        stop++;
    }
    if (pig->turn_total >= need) {
        snprintf(advice->plan, sizeof advice->plan, "Hold to win.");
    } else if (stop == need) {
        snprintf(advice->plan, sizeof advice->plan, "Keep rolling until you can win.");
    } else {
        snprintf(advice->plan, sizeof advice->plan, "Hold at %s%d or more this turn.",
                 advice->exact ? "" : "about ", stop);
    }
}

static void set_move(ParlorAdvice *advice, int index, double value, bool best) {
    advice->moves[index].value = value;
    advice->moves[index].best = best;
    advice->moves[index].exact = advice->exact;
}

static ParlorStatus advise(void *memory, const ParlorState *state, const ParlorInquiry *inquiry,
                           ParlorAdvice *advice, ParlorError *error) {
    Advisor *advisor = memory;
    const Pig *pig = pig_of(state);
    if (advisor->table == NULL) {
        advisor->table = pl_pig_table_new(pig->goal, pig->bust);
    }
    if (advisor->table == NULL) {
        pl_no_memory(error);
        return PARLOR_FAILED;
    }
    if (!pig_solved(advisor->table) &&
        !pl_pig_solve(advisor->table, pl_pig_fastest_path(), inquiry->watch)) {
        return PARLOR_CANCELLED;
    }
    int needs[PIG_MAX_PLAYERS] = {0};
    for (int i = 0; i < pig->players; i++) {
        needs[i] = pig->goal - pig->scores[(pig->mover + i) % pig->players];
    }
    advice->exact = pig->players == 2;
    if (pig->turn_total >= needs[0]) {
        advice->values[pig->mover] = 1;
        set_move(advice, 0, 1, true);
    } else {
        if (pig->players == 2) {
            pl_pig_column_seek(&advisor->column, advisor->table, needs[0], needs[1]);
        } else {
            pl_pig_forecast_seek(&advisor->forecast, advisor->table, pig->players, needs);
        }
        const PigChoice choice = choice_at(advisor, pig, pig->turn_total);
        set_move(advice, PIG_ROLL_INDEX, choice.roll, !choice.holds);
        if (pig->turn_total > 0) {
            set_move(advice, PIG_HOLD_INDEX, choice.hold, choice.holds);
        }
        if (pig->players == 2) {
            advice->values[pig->mover] = choice.holds ? choice.hold : choice.roll;
            advice->values[1 - pig->mover] = 1 - advice->values[pig->mover];
        } else {
            for (int i = 0; i < pig->players; i++) {
                advice->values[(pig->mover + i) % pig->players] =
                    advisor->forecast.chances[pig->turn_total][i];
            }
        }
    }
    if (inquiry->detail == PARLOR_EVERY_MOVE) {
        write_plan(advisor, pig, advice);
    }
    return PARLOR_OK;
}

const ParlorAdvisorMethod pl_pig_advisor = {
    .open = open_advisor,
    .advise = advise,
    .close = close_advisor,
};
