#include "games/pig/solver/forecast.h"

#include <parlor/internal/support.h>

#include <math.h>
#include <string.h>

/* The prospects drop negligible chances, so they cannot tell moves this close apart. */
static const double TIE = 1e-8;

static bool keep_pace_holds(const PigField *field, int goal, int total) {
    int least_need = goal;
    for (int rival = 1; rival < field->players; rival++) {
        least_need = pl_min(least_need, field->needs[rival]);
    }
    return pl_pig_keep_pace_holds(goal, goal - field->needs[0], goal - least_need, total);
}

/* Decides at `total`, given the higher totals and everyone's chances after a bust. */
static void decide(PigForecast *forecast, const PigTable *table, int total, const double busted[]) {
    const PigField *field = &forecast->field;
    double held[PIG_MAX_PLAYERS];
    pl_pig_prospects_read(&forecast->prospects, table, field->needs[0] - total, held);
    const double roll = pig_roll_value(&forecast->chances[0][total], busted[0], table->bust);
    const bool holds =
        fabs(roll - held[0]) < TIE ? keep_pace_holds(field, table->goal, total) : held[0] > roll;
    forecast->choices[total] = (PigChoice){roll, held[0], holds};
    for (int i = 0; i < field->players; i++) {
        double *chances = &forecast->chances[i][total];
        *chances = holds ? held[i] : pig_roll_value(chances, busted[i], table->bust);
    }
}

/* A turn starts with the chances that the last one ended on. Looking ahead would give slightly
 * different ones, and then a hold would not lead to the chance that it promised. */
static void open_turn(PigForecast *forecast, const PigTable *table, const PigRace *race) {
    const int players = forecast->field.players;
    PigField previous = {.players = players};
    for (int i = 0; i < players; i++) {
        previous.needs[(i + 1) % players] = forecast->field.needs[i];
    }
    double chances[PIG_MAX_PLAYERS];
    pl_pig_prospects_fill(&forecast->prospects, race, &previous, previous.needs[0]);
    pl_pig_prospects_read(&forecast->prospects, table, previous.needs[0], chances);
    for (int i = 0; i < players; i++) {
        forecast->chances[i][0] = chances[(i + 1) % players];
    }
    forecast->choices[0] = (PigChoice){.roll = forecast->chances[0][0]};
}

void pl_pig_forecast_seek(PigForecast *forecast, const PigTable *table, const PigRace *race,
                          const PigField *field) {
    if (memcmp(&forecast->field, field, sizeof *field) == 0) {
        return;
    }
    forecast->field = *field;
    const int need = field->needs[0];
    for (int i = 0; i < field->players; i++) {
        for (int total = need; total < need + PIG_FACES; total++) {
            forecast->chances[i][total] = i == 0;
        }
    }
    double busted[PIG_MAX_PLAYERS];
    pl_pig_prospects_fill(&forecast->prospects, race, field, 1);
    pl_pig_prospects_read(&forecast->prospects, table, need, busted);
    for (int total = need - 1; total > 0; total--) {
        decide(forecast, table, total, busted);
    }
    open_turn(forecast, table, race);
}
