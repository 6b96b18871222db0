/* Pig's advisor: exact for two players, an estimate for more. */
#include "games/pig/solver/forecast.h"
#include "games/pig/solver/optimal.h"
#include "games/pig/solver/solver.h"

#include <parlor/internal/rules.h>
#include <parlor/internal/support.h>

#include <stdio.h>
#include <stdlib.h>

/* The first question makes the large parts. Two players need no race and no forecast. */
typedef struct Advisor {
    ParlorRules rules;
    bool ready;
    PigTable *table;
    PigRace *race;
    PigForecast *forecast;
    PigColumn column;
} Advisor;

/* A share of the solve, whose progress is reported as part of the whole. */
typedef struct Stage {
    const ParlorWatch *watch;
    double start;
    double share;
} Stage;

static void *open_advisor(const ParlorRules *rules) {
    Advisor *advisor = calloc(1, sizeof *advisor);
    if (advisor != NULL) {
        advisor->rules = *rules;
    }
    return advisor;
}

static void close_advisor(void *memory) {
    Advisor *advisor = memory;
    pl_pig_table_free(advisor->table);
    pl_pig_race_free(advisor->race);
    free(advisor->forecast);
    free(advisor);
}

static bool is_duel(const Pig *pig) {
    return pig->players == 2;
}

/* Makes whichever parts are missing. */
static bool allocate(Advisor *advisor, const Pig *pig) {
    if (advisor->table == NULL) {
        advisor->table = pl_pig_table_new(pig->goal, pig->bust);
    }
    if (is_duel(pig)) {
        return advisor->table != NULL;
    }
    if (advisor->race == NULL) {
        advisor->race = pl_pig_race_new(pig->goal, pig->bust);
    }
    if (advisor->forecast == NULL) {
        advisor->forecast = calloc(1, sizeof *advisor->forecast);
    }
    return advisor->table != NULL && advisor->race != NULL && advisor->forecast != NULL;
}

static bool stage_keep_going(void *context, double progress) {
    const Stage *stage = context;
    return parlor_keep_going(stage->watch, stage->start + stage->share * progress);
}

static ParlorStatus solve(Advisor *advisor, const Pig *pig, const ParlorWatch *watch,
                          ParlorError *error) {
    if (!allocate(advisor, pig)) {
        pl_no_memory(error);
        return PARLOR_FAILED;
    }
    Stage stage = {.watch = watch, .share = is_duel(pig) ? 1 : 0.5};
    const ParlorWatch staged = {stage_keep_going, &stage};
    if (!pl_pig_solve(advisor->table, pl_pig_fastest_path(), &staged)) {
        return PARLOR_CANCELLED;
    }
    stage.start = stage.share;
    advisor->ready = is_duel(pig) || pl_pig_race_solve(advisor->race, &staged);
    return advisor->ready ? PARLOR_OK : PARLOR_CANCELLED;
}

static int need_of(const Pig *pig, int seat) {
    return pig->goal - pig->scores[seat];
}

/* Writes the chances by seat, and returns the mover's choice. */
static PigChoice value_duel(Advisor *advisor, const Pig *pig, double values[]) {
    const int rival = 1 - pig->mover;
    pl_pig_column_seek(&advisor->column, advisor->table, need_of(pig, pig->mover),
                       need_of(pig, rival));
    const PigChoice choice =
        pl_pig_column_choice(&advisor->column, advisor->table, pig->turn_total);
    values[pig->mover] = choice.holds ? choice.hold : choice.roll;
    values[rival] = 1 - values[pig->mover];
    return choice;
}

/* The same, for three or more. */
static PigChoice value_field(Advisor *advisor, const Pig *pig, double values[]) {
    PigField field = {.players = pig->players};
    for (int i = 0; i < pig->players; i++) {
        field.needs[i] = need_of(pig, (pig->mover + i) % pig->players);
    }
    pl_pig_forecast_seek(advisor->forecast, advisor->table, advisor->race, &field);
    for (int i = 0; i < pig->players; i++) {
        values[(pig->mover + i) % pig->players] = advisor->forecast->chances[i][pig->turn_total];
    }
    return advisor->forecast->choices[pig->turn_total];
}

/* Whether the mover holds at `total`, in the turn that was last valued. */
static bool holds_at(const Advisor *advisor, const Pig *pig, int total) {
    return is_duel(pig) ? pl_pig_column_choice(&advisor->column, advisor->table, total).holds
                        : advisor->forecast->choices[total].holds;
}

static void write_plan(const Advisor *advisor, const Pig *pig, char plan[PARLOR_TEXT_SIZE]) {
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
                 is_duel(pig) ? "" : "about ", stop);
    }
}

static ParlorStatus advise(void *memory, const ParlorState *state, const ParlorInquiry *inquiry,
                           ParlorAdvice *advice, ParlorError *error) {
    Advisor *advisor = memory;
    const Pig *pig = pig_of(state);
    if (pig->goal != advisor->rules.options[PIG_OPTION_GOAL] ||
        pig->bust != advisor->rules.options[PIG_OPTION_BUST] ||
        pig->players != advisor->rules.players) {
        return pl_refuse_other_rules(error);
    }
    const ParlorStatus status =
        advisor->ready ? PARLOR_OK : solve(advisor, pig, inquiry->watch, error);
    if (status != PARLOR_OK) {
        return status;
    }
    PigChoice choice = {.hold = 1, .holds = true};
    if (pig->turn_total >= need_of(pig, pig->mover)) {
        advice->values[pig->mover] = 1;
    } else if (is_duel(pig)) {
        choice = value_duel(advisor, pig, advice->values);
    } else {
        choice = value_field(advisor, pig, advice->values);
    }
    advice->exact = is_duel(pig);
    for (int i = 0; i < advice->count; i++) {
        ParlorMoveAdvice *move = &advice->moves[i];
        const bool is_hold = move->move == PARLOR_PIG_HOLD;
        move->value = is_hold ? choice.hold : choice.roll;
        move->best = is_hold == choice.holds;
        move->exact = advice->exact;
    }
    if (inquiry->detail == PARLOR_EVERY_MOVE) {
        write_plan(advisor, pig, advice->plan);
    }
    return PARLOR_OK;
}

static bool supports(const ParlorRules *rules, ParlorError *error) {
    static const char *const known[] = {"goal", "bust", NULL};
    return pl_rules_use_only(rules, known, "The solver", error);
}

const ParlorAdvisorMethod pl_pig_advisor = {
    .supports = supports,
    .open = open_advisor,
    .advise = advise,
    .close = close_advisor,
};
