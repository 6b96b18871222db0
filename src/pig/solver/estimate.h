/* Play for three or more, where there are too many positions to solve. */
#ifndef PARLOR_PIG_SOLVER_ESTIMATE_H
#define PARLOR_PIG_SOLVER_ESTIMATE_H

#include "pig/solver/optimal.h"

/* An estimate of one turn. Players are listed in turn order, the mover first. */
typedef struct PigForecast {
    int players;
    int needs[PIG_MAX_PLAYERS];
    PigChoice choices[PIG_MAX_GOAL];                           /* by turn total */
    double chances[PIG_MAX_GOAL + PIG_FACES][PIG_MAX_PLAYERS]; /* by turn total and player */
} PigForecast;

/* Makes `forecast` describe these needs, unless it already does. */
void pl_pig_forecast_seek(PigForecast *forecast, const PigTable *table, int players,
                          const int needs[]);

#endif
