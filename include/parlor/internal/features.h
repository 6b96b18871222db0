/* What a built-in game adds to its ParlorGame. Zero in any member picks a default for any game. */
#ifndef PARLOR_INTERNAL_FEATURES_H
#define PARLOR_INTERNAL_FEATURES_H

#include <parlor/game.h>

typedef struct ExactMethod ExactMethod;

typedef struct GameFeatures {
    const char *default_opponent; /* the spec of a fair opponent for a newcomer */
    const ExactMethod *exact;     /* ranks and probes its strategies without sampling */
    double large_mistake;         /* the loss of value from which the tutor questions a move */
} GameFeatures;

#endif
