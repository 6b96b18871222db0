/* The states that the dice in the air can lead to, and how likely each is. */
#ifndef PARLOR_GAME_DISTRIBUTION_H
#define PARLOR_GAME_DISTRIBUTION_H

#include <parlor/game.h>

typedef struct WeightedState {
    ParlorState state;
    double probability;
} WeightedState;

/* Distinct states, in the order in which they were found. A zeroed distribution is empty. */
typedef struct StateDistribution {
    WeightedState *items;
    size_t count;
    size_t capacity;
    size_t *slots; /* a hash index: one more than an item's place, or zero when free */
    size_t slot_count;
} StateDistribution;

/* Adds to `outcomes` every state that can follow `state`, which must be waiting for dice, once all
 * of them have fallen. Equal states are merged after each die, so the work depends on the number of
 * states and not on the number of orders of the dice. The watch is told that the progress is
 * unknown. */
ParlorStatus pl_distribution_after_dice(StateDistribution *outcomes, const ParlorGame *game,
                                        const ParlorState *state, const ParlorWatch *watch,
                                        ParlorError *error);

/* Frees its memory and leaves it empty. */
void pl_distribution_clear(StateDistribution *distribution);

#endif
