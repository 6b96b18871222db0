/* A small neural network that values positions. docs/ultimate.md describes it and its training.
 * It counts in integers, so every machine gets the same values. */
#ifndef PARLOR_GAMES_ULTIMATE_NETWORK_NETWORK_H
#define PARLOR_GAMES_ULTIMATE_NETWORK_NETWORK_H

#include "games/ultimate/network/facts.h"

enum {
    FILTERS = 32,
    NEURONS = FILTERS * SYMMETRIES, /* each filter looks at the position in every orientation */
    NEURON_FULL = 128,              /* a neuron's sum is cut to between 0 and this, and squared */
    OUTPUT_UNIT = 64,               /* an output weight of 1 */
    MOST_WEIGHT = 255,
    STAGES_PER_TIEBREAK = 4,
    STAGES = 2 * STAGES_PER_TIEBREAK
};

/* What training finds. No weight is further from zero than MOST_WEIGHT. */
typedef struct NetworkWeights {
    int16_t facts[FACT_ROWS][FILTERS];
    int16_t outputs[STAGES][FILTERS];
} NetworkWeights;

extern const NetworkWeights pl_ultimate_weights;

typedef struct NeuronValues {
    _Alignas(64) int16_t of[NEURONS];
} NeuronValues;

typedef struct Network Network;

/* Sets `sums` to `from`, plus the `gained` rows, less the `lost` ones. Returns the output. */
typedef int32_t NetworkKernel(const Network *network, const NeuronValues *from,
                              const RowList *gained, const RowList *lost, int stage,
                              NeuronValues *sums);

NetworkKernel pl_ultimate_portable_kernel;
NetworkKernel *pl_ultimate_fastest_kernel(void);

/* The weights, laid out for speed. */
struct Network {
    NeuronValues rows[FACT_ROWS];
    NeuronValues outputs[STAGES];
    NetworkKernel *kernel;
};

void pl_ultimate_network_init(Network *network, const NetworkWeights *weights);

/* Which output weights value `position`. */
static inline int network_stage(const UltimatePosition *position) {
    static const uint8_t by_closed_boards[NINE + 1] = {0, 1, 1, 2, 2, 3, 3, 3, 3, 3};
    return position->tiebreak * STAGES_PER_TIEBREAK +
           by_closed_boards[nine_count(position->closed)];
}

/* Turns the output into a value between 0 and 1. It is nearly the logistic function, but needs no
 * exp(), whose last bit differs between systems. */
static inline float network_squash(float output) {
    float odds = 1 + (output < 0 ? -output : output) / 16;
    for (int i = 0; i < 4; i++) {
        odds *= odds;
    }
    const float lesser = 1 / (1.0001F + odds) + 0.00005F;
    return output < 0 ? lesser : 1 - lesser;
}

/* The mover's value after each legal move, in the order of the game's `turn`. */
void pl_ultimate_value_moves(const Network *network, const UltimatePosition *position,
                             float values[]);

#endif
