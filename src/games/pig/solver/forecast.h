/* Play within a turn for three or more: the best there is, if the prospects after it are right. */
#ifndef PARLOR_GAMES_PIG_SOLVER_FORECAST_H
#define PARLOR_GAMES_PIG_SOLVER_FORECAST_H

#include "games/pig/solver/choice.h"
#include "games/pig/solver/prospects.h"

/* One turn of player 0. Start with it zeroed. */
typedef struct PigForecast {
    PigField field;
    PigChoice choices[PIG_MAX_GOAL];                           /* by turn total */
    double chances[PIG_MAX_PLAYERS][PIG_MAX_GOAL + PIG_FACES]; /* by player and turn total */
    PigProspects prospects;                                    /* room to work in */
} PigForecast;

/* Makes `forecast` describe `field`, unless it already does. */
void pl_pig_forecast_seek(PigForecast *forecast, const PigTable *table, const PigRace *race,
                          const PigField *field);

#endif
