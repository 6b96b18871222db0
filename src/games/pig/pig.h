/* The inside of a Pig state, and the parts that rules.c gathers into the game. */
#ifndef PARLOR_GAMES_PIG_PIG_H
#define PARLOR_GAMES_PIG_PIG_H

#include <parlor/internal/features.h>
#include <parlor/internal/level.h>
#include <parlor/pig.h>
#include <parlor/player.h>

enum { PIG_MAX_PLAYERS = 6, PIG_MAX_GOAL = 1000, PIG_FACES = 6 };
enum { PIG_OPTION_GOAL, PIG_OPTION_BUST };
/* Where a player has a choice, the places of the two moves in the turn. */
enum { PIG_ROLL_INDEX, PIG_HOLD_INDEX };

typedef struct Pig {
    int goal;
    int bust;
    int players;
    int mover;
    int turn_total;
    int last_die;
    int scores[PIG_MAX_PLAYERS];
    bool rolling; /* the die is in the air */
} Pig;

_Static_assert(sizeof(Pig) <= sizeof(ParlorState), "a game of Pig must fit in a state");

static inline const Pig *pig_of(const ParlorState *state) {
    return (const Pig *)(const void *)state->bytes;
}

static inline Pig *mutable_pig(ParlorState *state) {
    return (Pig *)(void *)state->bytes;
}

/* Whether `keep-pace` holds, given a choice. `rival` is the highest of the others' scores. */
bool pl_pig_keep_pace_holds(int goal, int own, int rival, int turn_total);

/* Whether a strategy is known to play the same whatever the others have scored. */
bool pl_pig_ignores_rivals(const ParlorStrategy *strategy);

extern const ParlorStrategy *const pl_pig_strategies[];
extern const ParlorAdvisorMethod pl_pig_advisor;
extern const Intuition pl_pig_intuition;
extern const ExactMethod pl_pig_exact_method;
extern const GameFeatures pl_pig_features;

#endif
