/* The thread of an exact run. Its tasks are to learn each bot, then to compute each pairing. */
#include "arena/run.h"

#include <parlor/internal/support.h>

static bool learn_bot(Arena *arena, int index, const ParlorPlayerSetup *setup,
                      const ParlorWatch *watch, ParlorError *error) {
    ArenaBot *bot = &arena->bots[index];
    void *policy = NULL;
    const ParlorStatus status =
        pl_policy_learn(arena->plan.exact, arena->model, arena->plan.bots[index].spec, setup,
                        &policy, watch, error);
    if (status == PARLOR_CANCELLED || (status == PARLOR_FAILED && !bot->traits->may_fault)) {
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
    pthread_mutex_lock(&arena->lock);
    while (!(a->learnt && b->learnt) && !atomic_load(&arena->stopping)) {
        pthread_cond_wait(&arena->changed, &arena->lock);
    }
    const bool ready = a->learnt && b->learnt;
    pthread_mutex_unlock(&arena->lock);
    if (!ready) {
        return true;
    }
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

bool pl_arena_compute(Arena *arena, const ParlorPlayerSetup *setup, const ParlorWatch *watch,
                      ParlorError *error) {
    const int bots = arena->plan.count;
    bool worked = true;
    while (worked && parlor_keep_going(watch, -1)) {
        pthread_mutex_lock(&arena->lock);
        const int task = (int)arena->next_task++;
        pthread_mutex_unlock(&arena->lock);
        if (task >= bots + arena->pairing_count) {
            break;
        }
        worked = task < bots ? learn_bot(arena, task, setup, watch, error)
                             : compute_pairing(arena, &arena->pairings[task - bots], error);
    }
    return worked;
}
