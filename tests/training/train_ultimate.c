/* Teaches Ultimate's network by self-play, and writes its weights as C after each round.
 *
 *   train_ultimate FILE ROUNDS [FIRST_ROUND]
 *
 * Round 0 starts from nothing. A later first round starts from the weights in the library. */
#include "base/random.h"
#include "base/support.h"
#include "training.h"

#include <stdio.h>
#include <stdlib.h>

enum {
    MOST_LESSONS = 1 << 23,
    FIRST_LESSONS_PER_ROUND = 40000,
    MOST_LESSONS_PER_ROUND = 250000,
    STUDIES_PER_LESSON = 12,
    FIRST_STEPS = 300,
    STEPS_PER_ROUND = 100
};

static void write_rows(FILE *file, const int16_t *weights, int rows) {
    for (int i = 0; i < rows * FILTERS; i++) {
        fprintf(file, "%s%d%s", i % FILTERS == 0 ? "{" : "", weights[i],
                (i + 1) % FILTERS == 0 ? "},\n" : ",");
    }
}

static bool write_weights(const char *path, const NetworkWeights *weights) {
    FILE *file = fopen(path, "w");
    if (file == NULL) {
        return false;
    }
    fputs("/* Written by tests/training/train_ultimate.c. Do not edit. */\n"
          "#include \"games/ultimate/network/network.h\"\n\n"
          "/* clang-format off */\nconst NetworkWeights pl_ultimate_weights = {.facts = {\n",
          file);
    for (int row = 0; row < FACT_ROWS; row++) {
        write_rows(file, weights->facts[row], 1);
    }
    fputs("}, .outputs = {\n", file);
    for (int stage = 0; stage < STAGES; stage++) {
        write_rows(file, weights->outputs[stage], 1);
    }
    fputs("}};\n", file);
    return fclose(file) == 0;
}

static bool train(Learner *learner, Lesson lessons[], const char *path, int first, int rounds) {
    static Network network;
    static NetworkWeights weights;
    size_t count = 0;
    learner_round_weights(learner, &weights);
    for (int round = first; round < first + rounds; round++) {
        const int wanted =
            pl_min(FIRST_LESSONS_PER_ROUND * (1 + round / 2), MOST_LESSONS_PER_ROUND);
        if (count + (size_t)wanted + ULTIMATE_SQUARES > MOST_LESSONS) {
            break;
        }
        pl_ultimate_network_init(&network, &weights);
        const uint64_t steps = FIRST_STEPS + (uint64_t)round * STEPS_PER_ROUND;
        const size_t until = count + (size_t)wanted;
        for (uint64_t game = 0; count < until; game++) {
            const uint64_t seed = pl_random((uint64_t)round << 32, game);
            count += (size_t)play_for_lessons(&network, seed, steps, lessons + count);
        }
        /* The early lessons came from a weaker player. */
        const size_t stale = first == 0 ? count / 2 : count / 5;
        const double error = learner_study(learner, lessons + stale, count - stale,
                                           wanted * STUDIES_PER_LESSON / LESSONS_PER_BATCH,
                                           round < 16 ? 4e-3F : 2e-3F);
        learner_round_weights(learner, &weights);
        if (!write_weights(path, &weights)) {
            perror(path);
            return false;
        }
        printf("round %d: %zu lessons, mean squared error %.5f\n", round, count, error);
        fflush(stdout);
    }
    return true;
}

int main(int count, char *words[]) {
    const int rounds = count > 2 ? (int)strtol(words[2], NULL, 10) : 0;
    const int first = count > 3 ? (int)strtol(words[3], NULL, 10) : 0;
    if (rounds <= 0 || first < 0) {
        fputs("Usage: train_ultimate FILE ROUNDS [FIRST_ROUND]\n", stderr);
        return 2;
    }
    Learner *learner = learner_new(first == 0 ? NULL : &pl_ultimate_weights);
    Lesson *lessons = malloc(MOST_LESSONS * sizeof *lessons);
    const bool is_done =
        learner != NULL && lessons != NULL && train(learner, lessons, words[1], first, rounds);
    learner_free(learner);
    free(lessons);
    return is_done ? 0 : 1;
}
