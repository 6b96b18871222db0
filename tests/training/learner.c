/* Fits the network to lessons, in floating point, by Adam (Kingma and Ba, 2015) on the cross
 * entropy. */
#include "base/random.h"
#include "training.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

/* Each stage's output weights are one more row. */
enum { ALL_ROWS = FACT_ROWS + STAGES };

typedef struct LearnedWeight {
    float value;
    float slope;  /* running means of the gradient */
    float spread; /* and of its square */
} LearnedWeight;

struct Learner {
    LearnedWeight weights[ALL_ROWS][FILTERS];
    float rows[ALL_ROWS][NEURONS]; /* the weights in every orientation */
    float gradients[ALL_ROWS][NEURONS];
    uint64_t draws;
};

static float unit_of(int row) {
    return row < FACT_ROWS ? NEURON_FULL : OUTPUT_UNIT;
}

static float clamp(float value, float low, float high) {
    return value < low ? low : value > high ? high : value;
}

Learner *learner_new(const NetworkWeights *weights) {
    Learner *learner = calloc(1, sizeof *learner);
    for (int row = 0; learner != NULL && row < ALL_ROWS; row++) {
        for (int filter = 0; filter < FILTERS; filter++) {
            float value = (float)(pl_random_unit(pl_random(1, learner->draws++)) - 0.5) / 8;
            if (weights != NULL) {
                value = (float)(row < FACT_ROWS ? weights->facts[row][filter]
                                                : weights->outputs[row - FACT_ROWS][filter]) /
                        unit_of(row);
            } else if (row >= ROW_ALWAYS) {
                value = row == ROW_ALWAYS || filter % 2 == 0 ? 0.25F : -0.25F;
            }
            learner->weights[row][filter] = (LearnedWeight){.value = value, .spread = 1};
        }
    }
    return learner;
}

void learner_free(Learner *learner) {
    free(learner);
}

void learner_round_weights(const Learner *learner, NetworkWeights *weights) {
    for (int row = 0; row < ALL_ROWS; row++) {
        int16_t *to = row < FACT_ROWS ? weights->facts[row] : weights->outputs[row - FACT_ROWS];
        for (int filter = 0; filter < FILTERS; filter++) {
            to[filter] = (int16_t)lroundf(learner->weights[row][filter].value * unit_of(row));
        }
    }
}

/* Adds one lesson's gradient, and returns its error. */
static float study_lesson(Learner *learner, const Lesson *lesson) {
    UltimateFacts facts;
    RowList list;
    pl_ultimate_facts_of(&lesson->position, lesson->position.mover, &facts, &list);
    float levels[NEURONS] = {0};
    for (int i = 0; i < list.count; i++) {
        for (int neuron = 0; neuron < NEURONS; neuron++) {
            levels[neuron] += learner->rows[list.rows[i]][neuron];
        }
    }
    const int output_row = FACT_ROWS + network_stage(&lesson->position);
    const float *outputs = learner->rows[output_row];
    float output = 0;
    for (int neuron = 0; neuron < NEURONS; neuron++) {
        levels[neuron] = clamp(levels[neuron], 0, 1);
        output += levels[neuron] * levels[neuron] * outputs[neuron];
    }
    const float error = network_squash(output) - lesson->value;
    float blame[NEURONS];
    for (int neuron = 0; neuron < NEURONS; neuron++) {
        const float level = levels[neuron];
        learner->gradients[output_row][neuron] += error * level * level;
        blame[neuron] = level < 1 ? 2 * error * level * outputs[neuron] : 0;
    }
    for (int i = 0; i < list.count; i++) {
        for (int neuron = 0; neuron < NEURONS; neuron++) {
            learner->gradients[list.rows[i]][neuron] += blame[neuron];
        }
    }
    return error;
}

/* Moves one row of weights against its gradient, and lays it out in every orientation. */
static void step_row(Learner *learner, int row, float rate) {
    float gradient[FILTERS] = {0};
    float values[FILTERS];
    int images[SYMMETRIES];
    for (int symmetry = 0; symmetry < SYMMETRIES; symmetry++) {
        /* The two quarter turns undo each other, and the other symmetries undo themselves. */
        const int inverse = symmetry == 5 ? 6 : symmetry == 6 ? 5 : symmetry;
        images[symmetry] = pl_ultimate_mirror_row(row, inverse);
        float *part = &learner->gradients[images[symmetry]][symmetry * FILTERS];
        for (int filter = 0; filter < FILTERS; filter++) {
            gradient[filter] += part[filter];
            part[filter] = 0;
        }
    }
    const float most = MOST_WEIGHT / unit_of(row);
    for (int filter = 0; filter < FILTERS; filter++) {
        LearnedWeight *weight = &learner->weights[row][filter];
        weight->slope += 0.1F * (gradient[filter] - weight->slope);
        weight->spread += 0.002F * (gradient[filter] * gradient[filter] - weight->spread);
        const float step = weight->slope / (sqrtf(weight->spread) + 1e-3F) + 0.01F * weight->value;
        values[filter] = weight->value = clamp(weight->value - rate * step, -most, most);
    }
    for (int symmetry = 0; symmetry < SYMMETRIES; symmetry++) {
        memcpy(&learner->rows[images[symmetry]][symmetry * FILTERS], values, sizeof values);
    }
}

double learner_study(Learner *learner, const Lesson lessons[], size_t count, int batches,
                     float rate) {
    double squares = 0;
    for (int batch = 0; batch < batches; batch++) {
        /* The rate falls through each study, so that the weights come to rest. */
        const float slowed = rate * (1.03F - (float)batch / (float)batches);
        for (int row = 0; row < ALL_ROWS; row++) {
            step_row(learner, row, slowed);
        }
        Lesson drawn[LESSONS_PER_BATCH];
        for (int i = 0; i < LESSONS_PER_BATCH; i++) {
            drawn[i] = lessons[pl_random_below(pl_random(2, learner->draws++), (uint32_t)count)];
        }
        for (int i = 0; i < LESSONS_PER_BATCH; i++) {
            const float error = study_lesson(learner, &drawn[i]);
            squares += error * error;
        }
    }
    return squares / batches / LESSONS_PER_BATCH;
}
