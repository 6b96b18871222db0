/* The decision at one turn total, as the exact solver and the estimate both give it. */
#ifndef PARLOR_GAMES_PIG_SOLVER_CHOICE_H
#define PARLOR_GAMES_PIG_SOLVER_CHOICE_H

#include "games/pig/pig.h"

typedef struct PigChoice {
    double roll; /* the mover's chance after rolling */
    double hold; /* and after holding */
    bool holds;  /* the move to make */
} PigChoice;

/* The worth of a roll. `after[face]` is the worth once that face is added to the turn total. */
static inline double pig_roll_value(const double after[], double busted, int bust) {
    double sum = busted;
    for (int face = PIG_FACES; face >= 1; face--) {
        if (face != bust) {
            sum += after[face];
        }
    }
    return sum * (1.0 / PIG_FACES);
}

#endif
