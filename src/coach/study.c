/* Has the advisor value each position of a game. This is the slow half of a review. */
#include "coach/study.h"

#include "base/support.h"
#include "game/distribution.h"

#include <stdlib.h>
#include <string.h>

typedef struct StudyContext {
    const ParlorGame *game;
    ParlorAdvisor *advisor;
    ParlorWatch watch;
    ParlorError *error;
    const ParlorWatch *caller_watch;
    double progress;
} StudyContext;

static bool report_progress(void *context, double progress) {
    const StudyContext *studying = context;
    return parlor_keep_going(studying->caller_watch,
                             studying->progress > 0 ? studying->progress : progress);
}

static ParlorStatus add_value(const StudyContext *studying, const WeightedState *outcome,
                              double sums[]) {
    const ParlorInquiry inquiry = {.detail = PARLOR_ONE_BEST, .watch = &studying->watch};
    ParlorAdvice advice;
    const ParlorStatus status =
        parlor_advise(studying->advisor, &outcome->state, &inquiry, &advice, studying->error);
    for (int seat = 0; seat < PARLOR_MAX_SEATS && status == PARLOR_OK; seat++) {
        sums[seat] += outcome->probability * advice.values[seat];
    }
    return status;
}

/* Adds to `sums` the mean value of `state` over its dice. */
static ParlorStatus add_expected_value(const StudyContext *studying, const ParlorState *state,
                                       double sums[]) {
    StateDistribution outcomes = {0};
    ParlorStatus status = pl_distribution_after_dice(&outcomes, studying->game, state,
                                                     &studying->watch, studying->error);
    for (size_t i = 0; i < outcomes.count && status == PARLOR_OK; i++) {
        /* A quick advisor may never consult the watch itself. */
        status = parlor_keep_going(&studying->watch, -1)
                     ? add_value(studying, &outcomes.items[i], sums)
                     : PARLOR_CANCELLED;
    }
    pl_distribution_clear(&outcomes);
    return status;
}

/* Fills in the values of `position`, which followed `previous` (NULL at the start). */
static ParlorStatus evaluate_position(const StudyContext *studying, const StudiedPosition *previous,
                                      StudiedPosition *position) {
    /* The detail that `expert` asks for, so that its moves always count as best. */
    const ParlorInquiry inquiry = {.detail = PARLOR_ALL_BEST, .watch = &studying->watch};
    ParlorAdvice advice;
    const ParlorStatus status =
        parlor_advise(studying->advisor, &position->state, &inquiry, &advice, studying->error);
    if (status != PARLOR_OK) {
        return status;
    }
    position->exact = advice.exact;
    memcpy(position->values, advice.values, sizeof position->values);
    for (int i = advice.count - 1; i >= 0; i--) {
        if (advice.moves[i].best) {
            position->best = advice.moves[i];
            position->is_best[i / 8] |= (uint8_t)(1U << i % 8);
        }
        const Oversight oversight = pl_advice_oversight(&advice, &advice.moves[i]);
        if (oversight != OVERSIGHT_NONE) {
            position->oversight = oversight;
            position->is_oversight[i / 8] |= (uint8_t)(1U << i % 8);
        }
    }
    if (previous == NULL || !position->rolled) {
        return PARLOR_OK;
    }
    ParlorState before_dice = previous->state;
    studying->game->apply(&before_dice, position->last_move);
    return add_expected_value(studying, &before_dice, position->expected);
}

/* The position one move, and its dice, after `from`. */
static StudiedPosition next_position(const ParlorGame *game, const StudiedPosition *from,
                                     const ParlorStep steps[], size_t count) {
    StudiedPosition next = {.state = from->state, .steps = from->steps};
    next.last_move = steps[next.steps].move;
    do {
        next.rolled = steps[next.steps].chance;
        game->apply(&next.state, steps[next.steps++].move);
    } while (next.steps < count && steps[next.steps].chance);
    return next;
}

static bool same_position(const StudiedPosition *a, const StudiedPosition *b) {
    return a->steps == b->steps && a->last_move == b->last_move &&
           memcmp(a->state.bytes, b->state.bytes, sizeof a->state.bytes) == 0;
}

ParlorStatus pl_study_update(Study *study, const ParlorMatch *match, ParlorAdvisor *advisor,
                             const ParlorWatch *watch, ParlorError *error) {
    StudyContext studying = {.game = parlor_match_rules(match)->game,
                             .advisor = advisor,
                             .error = error,
                             .caller_watch = watch};
    studying.watch = (ParlorWatch){report_progress, &studying};
    size_t step_count = 0;
    const ParlorStep *steps = parlor_match_steps(match, &step_count);

    StudiedPosition position = {.state = parlor_match_state_at(match, 0)};
    for (size_t i = 0;; i++) {
        if (i == study->count || !same_position(&study->positions[i], &position)) {
            study->count = i;
            StudiedPosition *grown =
                pl_grow(study->positions, &study->capacity, i + 1, sizeof *grown);
            if (grown == NULL) {
                pl_no_memory(error);
                return PARLOR_FAILED;
            }
            study->positions = grown;
            studying.progress = (double)position.steps / (double)(step_count + 1);
            const ParlorStatus status =
                parlor_keep_going(watch, studying.progress)
                    ? evaluate_position(&studying, i > 0 ? &grown[i - 1] : NULL, &position)
                    : PARLOR_CANCELLED;
            if (status != PARLOR_OK) {
                return status;
            }
            grown[study->count++] = position;
        }
        if (position.steps == step_count) {
            study->count = i + 1;
            return PARLOR_OK;
        }
        position = next_position(studying.game, &position, steps, step_count);
    }
}

void pl_study_clear(Study *study) {
    free(study->positions);
    *study = (Study){0};
}
