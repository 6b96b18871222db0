/* The thread of an exact run. Its tasks are to learn each bot, then to compute each pairing. */
#include "base/support.h"
#include "tournament/run.h"

typedef struct LearningWatch {
    const ParlorWatch *outer;
    ArenaBot *bot;
} LearningWatch;

static bool note_learning(void *context, double progress) {
    const LearningWatch *watch = context;
    if (progress >= 0) {
        atomic_store_explicit(&watch->bot->thousandths, (int)(1000 * progress),
                              memory_order_relaxed);
    }
    return parlor_keep_going(watch->outer, -1);
}

static bool learn_bot(Arena *arena, int index, const ParlorPlayerSetup *setup,
                      const ParlorWatch *watch, ParlorError *error) {
    ArenaBot *bot = &arena->bots[index];
    void *policy = NULL;
    LearningWatch learning = {watch, bot};
    const ParlorWatch noting = {note_learning, &learning};
    const ParlorStatus status =
        pl_policy_learn(arena->plan.exact, arena->model, arena->plan.bots[index].spec, setup,
                        &policy, &noting, error);
    if (status == PARLOR_CANCELLED ||
        (status == PARLOR_FAILED && (!bot->traits->may_fault || error->lacks_resources))) {
        return status == PARLOR_CANCELLED;
    }
    pthread_mutex_lock(&arena->lock);
    bot->learnt = true;
    bot->policy = policy;
    if (status == PARLOR_FAILED) {
        bot->retired = true;
        bot->faults = 1;
        bot->fault = *error;
    }
    pthread_cond_broadcast(&arena->changed);
    pthread_mutex_unlock(&arena->lock);
    return true;
}

static bool compute_pairing(Arena *arena, Pairing *pairing, ParlorError *error) {
    const ArenaBot *a = &arena->bots[pairing->a];
    const ArenaBot *b = &arena->bots[pairing->b];
    MatchUp match_up = {!a->retired, !a->retired};
    if (!a->retired && !b->retired &&
        !arena->plan.exact->play(arena->model, a->policy, b->policy, &match_up)) {
        return pl_no_memory(error);
    }
    pthread_mutex_lock(&arena->lock);
    pairing->tally = (Tally){
        .deals = 1,
        .a_first = match_up.a_first,
        .a_second = match_up.a_second,
        .b_total = b->retired ? 0 : 2 - match_up.a_first - match_up.a_second,
    };
    pthread_mutex_unlock(&arena->lock);
    return true;
}

/* The first pairing whose bots are both learnt, or NULL. `waiting` says whether any is left. */
static Pairing *take_pairing(Arena *arena, bool *waiting) {
    *waiting = false;
    for (Pairing *pairing = arena->pairings; pairing < arena->pairings + arena->pairing_count;
         pairing++) {
        if (!pairing->taken && arena->bots[pairing->a].learnt && arena->bots[pairing->b].learnt) {
            pairing->taken = true;
            return pairing;
        }
        *waiting = *waiting || !pairing->taken;
    }
    return NULL;
}

/* Pairings go before bots, so that a run which is stopped has all the results that it could. */
bool pl_arena_compute(Arena *arena, const ParlorPlayerSetup *setup, const ParlorWatch *watch,
                      ParlorError *error) {
    bool worked = true;
    bool waiting = true;
    while (worked && waiting && parlor_keep_going(watch, -1)) {
        int bot = PARLOR_NOBODY;
        pthread_mutex_lock(&arena->lock);
        Pairing *pairing = take_pairing(arena, &waiting);
        if (pairing == NULL && arena->next_task < (uint64_t)arena->plan.count) {
            bot = (int)arena->next_task++;
            arena->bots[bot].asked_since = pl_now();
        } else if (pairing == NULL && waiting && !atomic_load(&arena->stopping)) {
            pthread_cond_wait(&arena->changed, &arena->lock);
        }
        pthread_mutex_unlock(&arena->lock);
        if (pairing != NULL) {
            worked = compute_pairing(arena, pairing, error);
            waiting = true;
        } else if (bot != PARLOR_NOBODY) {
            worked = learn_bot(arena, bot, setup, watch, error);
        }
    }
    return worked;
}
