/* Optimal play within a two-player turn, rebuilt from the solved table. */
#ifndef PARLOR_GAMES_PIG_SOLVER_OPTIMAL_H
#define PARLOR_GAMES_PIG_SOLVER_OPTIMAL_H

#include "games/pig/solver/choice.h"
#include "games/pig/solver/table.h"

/* The choices at every turn total, for one pair of scores. */
typedef struct PigColumn {
    int need; /* 0 until the first question */
    int rival_need;
    int depth;                       /* from this turn total on, the mover holds */
    PigChoice choices[PIG_MAX_GOAL]; /* by turn total, below `depth` */
} PigColumn;

/* Makes `column` describe these needs, unless it already does. */
void pl_pig_column_seek(PigColumn *column, const PigTable *table, int need, int rival_need);

/* The choice at a turn total that is too small to win. */
PigChoice pl_pig_column_choice(const PigColumn *column, const PigTable *table, int total);

#endif
