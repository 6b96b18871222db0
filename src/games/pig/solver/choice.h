/* The decision at one turn total, as the exact solver and the estimate both give it. */
#ifndef PARLOR_GAMES_PIG_SOLVER_CHOICE_H
#define PARLOR_GAMES_PIG_SOLVER_CHOICE_H

#include "games/pig/odds.h"

typedef struct PigChoice {
    double roll; /* the mover's chance after rolling */
    double hold; /* and after holding */
    bool holds;  /* the move to make */
} PigChoice;

#endif
