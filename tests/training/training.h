/* The parts of the program that teaches Ultimate's network by self-play. */
#ifndef TESTS_TRAINING_TRAINING_H
#define TESTS_TRAINING_TRAINING_H

#include "games/ultimate/network/network.h"

#include <stddef.h>

typedef struct Lesson {
    UltimatePosition position;
    float value; /* the mover's */
} Lesson;

/* Plays one game with `steps` of search a move. Returns how many lessons it wrote. */
int play_for_lessons(const Network *network, uint64_t seed, uint64_t steps,
                     Lesson lessons[ULTIMATE_SQUARES]);

typedef struct Learner Learner;

/* Starts from `weights`, or from small random ones if that is NULL. NULL if memory runs out. */
Learner *learner_new(const NetworkWeights *weights);
void learner_free(Learner *learner);

/* Studies `batches` random batches of the lessons. Returns the mean squared error that it met. */
double learner_study(Learner *learner, const Lesson lessons[], size_t count, int batches,
                     float rate);
void learner_round_weights(const Learner *learner, NetworkWeights *weights);

enum { LESSONS_PER_BATCH = 1024 };

#endif
