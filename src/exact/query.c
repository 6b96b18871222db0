/* Puts positions to a built-in bot one at a time, and to an outside bot in batches. */
#include "exact/query.h"

#include "base/random.h"
#include "base/support.h"
#include "game/player.h"
#include "players/outside.h"

#include <stdlib.h>
#include <string.h>

/* An outside bot is asked each of its first positions twice, and a sample of the rest. */
enum { RECHECK_FIRST = 256, RECHECK_EVERY = 23 };

typedef struct Batch {
    ParlorState states[2 * QUERY_BATCH];
    ParlorMove moves[2 * QUERY_BATCH];
    size_t original[2 * QUERY_BATCH]; /* for a repeat, the place of its first asking */
} Batch;

bool pl_query_is_outside(const BotQuery *query) {
    return pl_traits(query->bot->strategy)->runs_command;
}

static bool report_progress(void *context, double progress) {
    (void)progress;
    const BotQuery *query = context;
    return parlor_keep_going(query->watch, query->progress);
}

ParlorStatus pl_query_moves(BotQuery *query, const ParlorState states[], size_t count,
                            ParlorMove moves[]) {
    const ParlorWatch watch = {report_progress, query};
    size_t answered = 0;
    const ParlorStatus status =
        pl_bot_choose_many(query->bot, states, count, moves, &answered, &watch, query->error);
    for (size_t i = 0; i < answered; i++) {
        query->answers_hash = pl_random(query->answers_hash, (uint64_t)moves[i]);
    }
    query->faulted = status == PARLOR_FAILED && answered < count;
    if (query->faulted) {
        query->position = states[answered];
    }
    return status;
}

ParlorStatus pl_query_compare(BotQuery *query, const ParlorState *state, ParlorMove first,
                              ParlorMove second) {
    if (first == second) {
        return PARLOR_OK;
    }
    query->differed = true;
    query->position = *state;
    query->answers[0] = first;
    query->answers[1] = second;
    parlor_fail(query->error, "Its answers differ.");
    return PARLOR_FAILED;
}

static ParlorStatus ask_in_batch(BotQuery *query, const ParlorState states[], size_t count,
                                 double chances[]) {
    Batch *batch = malloc(sizeof *batch);
    if (batch == NULL) {
        pl_no_memory(query->error);
        return PARLOR_FAILED;
    }
    memcpy(batch->states, states, count * sizeof *states);
    size_t total = count;
    for (size_t i = 0; i < count; i++, query->asked++) {
        if (query->asked < RECHECK_FIRST || query->asked % RECHECK_EVERY == 0) {
            batch->original[total] = i;
            batch->states[total++] = states[i];
        }
    }
    ParlorStatus status = pl_query_moves(query, batch->states, total, batch->moves);
    for (size_t i = count; i < total && status == PARLOR_OK; i++) {
        status = pl_query_compare(query, &batch->states[i], batch->moves[batch->original[i]],
                                  batch->moves[i]);
    }
    for (size_t i = 0; i < count && status == PARLOR_OK; i++) {
        ParlorTurn turn;
        query->game->turn(&states[i], &turn);
        for (int move = 0; move < turn.count; move++) {
            *chances++ = turn.moves[move] == batch->moves[i];
        }
    }
    free(batch);
    return status;
}

static bool normalise(double weights[], int count, ParlorError *error) {
    double total = 0;
    for (int i = 0; i < count; i++) {
        total += weights[i];
    }
    for (int i = 0; i < count && total != 1; i++) {
        weights[i] /= total;
    }
    return total > 0 || parlor_fail(error, "Its strategy gave no weight to any move.");
}

ParlorStatus pl_query_ask(BotQuery *query, const ParlorState states[], size_t count,
                          double chances[]) {
    enum { POSITIONS_BETWEEN_LOOKS = 256 };
    if (pl_query_is_outside(query)) {
        return ask_in_batch(query, states, count, chances);
    }
    for (size_t i = 0; i < count; i++) {
        if (++query->asked % POSITIONS_BETWEEN_LOOKS == 0 &&
            !parlor_keep_going(query->watch, query->progress)) {
            return PARLOR_CANCELLED;
        }
        ParlorTurn turn;
        query->game->turn(&states[i], &turn);
        const ParlorStatus status =
            pl_player_weigh(query->bot, &states[i], &turn, query->watch, chances, query->error);
        if (status != PARLOR_OK) {
            return status;
        }
        if (!normalise(chances, turn.count, query->error)) {
            return PARLOR_FAILED;
        }
        chances += turn.count;
    }
    return PARLOR_OK;
}
