/* A thread that plays deals.
 *
 * Most pairings are cut into ranges that any thread may play in any order. Those of a bot that has
 * memory are played whole and in schedule order, so it meets the same positions in the same order
 * for any --jobs. */
#include "base/random.h"
#include "base/support.h"
#include "tournament/run.h"

#include <parlor/match.h>

enum { RETIRE_AFTER_IN_A_ROW = 3, RETIRE_AFTER_IN_ALL = 10 };

typedef struct DealThread {
    Arena *arena;
    const ParlorPlayerSetup *setup;
    const ParlorWatch *watch;
    ParlorError *error;
    ParlorMatch *match;
    ParlorPlayer *own_players[ARENA_MAX_BOTS];
} DealThread;

typedef struct DealRange {
    Pairing *pairing;
    uint64_t first_deal;
    uint64_t end_deal;
} DealRange;

static bool is_played_whole(const Arena *arena, const Pairing *pairing) {
    return arena->bots[pairing->a].traits->has_memory || arena->bots[pairing->b].traits->has_memory;
}

/* Takes the first pairing whose bots with memory have finished all their earlier ones. `waiting`
 * says whether any is still to be taken. */
static bool take_whole_pairing(Arena *arena, DealRange *range, bool *waiting) {
    bool busy[ARENA_MAX_BOTS] = {false};
    *waiting = false;
    for (int i = arena->unsettled; i < arena->pairing_count; i++) {
        Pairing *pairing = &arena->pairings[arena->order[i]];
        if (!is_played_whole(arena, pairing) || pairing->tally.deals == arena->deals) {
            arena->unsettled += i == arena->unsettled;
            continue;
        }
        if (!pairing->taken && !busy[pairing->a] && !busy[pairing->b]) {
            pairing->taken = true;
            *range = (DealRange){pairing, 0, arena->deals};
            return true;
        }
        *waiting = *waiting || !pairing->taken;
        busy[pairing->a] = arena->bots[pairing->a].traits->has_memory;
        busy[pairing->b] = arena->bots[pairing->b].traits->has_memory;
    }
    return false;
}

/* Takes a block from each pairing in turn, so that partial results cover them all. */
static bool take_part_of_pairing(Arena *arena, DealRange *range) {
    enum { BLOCKS = 32, LARGEST_BLOCK = 4096 };
    const uint64_t size = (uint64_t)pl_clamp((int)(arena->deals / BLOCKS), 1, LARGEST_BLOCK);
    const uint64_t pairings = (uint64_t)arena->pairing_count;
    while (arena->next_task / pairings * size < arena->deals) {
        const uint64_t first = arena->next_task / pairings * size;
        Pairing *pairing = &arena->pairings[arena->next_task++ % pairings];
        if (!is_played_whole(arena, pairing)) {
            *range = (DealRange){pairing, first,
                                 first + size < arena->deals ? first + size : arena->deals};
            return true;
        }
    }
    return false;
}

static bool take_range(Arena *arena, DealRange *range) {
    bool taken = false;
    bool waiting = true;
    pthread_mutex_lock(&arena->lock);
    while (!taken && waiting && !atomic_load(&arena->stopping)) {
        taken = take_whole_pairing(arena, range, &waiting) || take_part_of_pairing(arena, range);
        if (!taken && waiting) {
            pthread_cond_wait(&arena->changed, &arena->lock);
        }
    }
    pthread_mutex_unlock(&arena->lock);
    return taken;
}

/* Notes a fault that a bot made itself, as opposed to a game lost by being retired. */
static void note_fault(Arena *arena, ArenaBot *bot, const ParlorError *fault) {
    pthread_mutex_lock(&arena->lock);
    if (bot->own_faults++ == 0) {
        bot->fault = *fault;
    }
    bot->faults_in_a_row++;
    bot->retired = bot->player == NULL || bot->faults_in_a_row >= RETIRE_AFTER_IN_A_ROW ||
                   bot->own_faults >= RETIRE_AFTER_IN_ALL;
    pthread_mutex_unlock(&arena->lock);
}

/* Seats bot `index` as `player`, starting it if need be. If it cannot start, one that may fault is
 * retired, unless the system is to blame. */
static bool join(DealThread *thread, int player, int index) {
    ArenaBot *bot = &thread->arena->bots[index];
    ParlorPlayer **who = bot->traits->has_memory ? &bot->player : &thread->own_players[index];
    if (*who == NULL && !bot->retired) {
        *who = parlor_player_new(NULL, thread->arena->plan.bots[index].spec, thread->setup,
                                 thread->error);
        if (*who == NULL && (!bot->traits->may_fault || thread->error->lacks_resources)) {
            return false;
        }
        if (*who == NULL) {
            note_fault(thread->arena, bot, thread->error);
        }
    }
    parlor_match_join(thread->match, player, *who);
    return true;
}

typedef struct GameOutcome {
    double values[2]; /* of a and b */
    bool forfeited[2];
} GameOutcome;

static ParlorStatus play_game(DealThread *thread, ArenaBot *const bots[2], int first, uint64_t seed,
                              GameOutcome *outcome) {
    *outcome = (GameOutcome){.forfeited = {bots[0]->retired, bots[1]->retired}};
    if (bots[0]->retired || bots[1]->retired) {
        outcome->values[0] = !bots[0]->retired;
        outcome->values[1] = !bots[1]->retired;
        return PARLOR_OK;
    }
    parlor_match_restart(thread->match, first, seed);
    const ParlorStatus status = parlor_match_run(thread->match, thread->watch, thread->error);
    const int forfeiter = parlor_match_forfeiter(thread->match);
    if (status != PARLOR_OK &&
        (forfeiter == PARLOR_NOBODY || !bots[forfeiter]->traits->may_fault)) {
        return status;
    }
    for (int player = 0; player < 2; player++) {
        outcome->values[player] = parlor_match_result(thread->match, player);
        outcome->forfeited[player] = player == forfeiter;
        if (player == forfeiter) {
            note_fault(thread->arena, bots[player], thread->error);
        } else if (bots[player]->traits->may_fault && forfeiter == PARLOR_NOBODY) {
            bots[player]->faults_in_a_row = 0;
        }
    }
    return PARLOR_OK;
}

/* Deals played but not yet added to the arena's totals. */
typedef struct Pending {
    Tally tally;
    uint64_t forfeits[2];
} Pending;

static void add_deals(Pending *pending, const GameOutcome games[2], uint64_t deals) {
    const double times = (double)deals;
    const double a_total = games[0].values[0] + games[1].values[0];
    pending->tally.deals += deals;
    pending->tally.a_first += times * games[0].values[0];
    pending->tally.a_second += times * games[1].values[0];
    pending->tally.b_total += times * (games[0].values[1] + games[1].values[1]);
    pending->tally.a_deal_squares += times * a_total * a_total;
    for (int player = 0; player < 2; player++) {
        pending->forfeits[player] +=
            deals * (uint64_t)(games[0].forfeited[player] + games[1].forfeited[player]);
    }
}

/* Between two retired bots, whichever happened to break first would hand the other every game. */
static void void_pairings_of_retired_bots(Arena *arena) {
    for (int i = 0; i < arena->pairing_count; i++) {
        Pairing *pairing = &arena->pairings[i];
        if (arena->bots[pairing->a].retired && arena->bots[pairing->b].retired) {
            pairing->tally = (Tally){.deals = pairing->tally.deals};
        }
    }
}

static void publish(Arena *arena, Pairing *pairing, Pending *pending) {
    pthread_mutex_lock(&arena->lock);
    pairing->tally.deals += pending->tally.deals;
    pairing->tally.a_first += pending->tally.a_first;
    pairing->tally.a_second += pending->tally.a_second;
    pairing->tally.b_total += pending->tally.b_total;
    pairing->tally.a_deal_squares += pending->tally.a_deal_squares;
    arena->bots[pairing->a].faults += pending->forfeits[0];
    arena->bots[pairing->b].faults += pending->forfeits[1];
    if (arena->bots[pairing->a].retired || arena->bots[pairing->b].retired) {
        void_pairings_of_retired_bots(arena);
    }
    if (pairing->tally.deals == arena->deals) {
        pthread_cond_broadcast(&arena->changed);
    }
    pthread_mutex_unlock(&arena->lock);
    *pending = (Pending){{0}};
}

static ParlorStatus play_range(DealThread *thread, const DealRange *range) {
    enum { FIRST_PAIRING_STREAM = 1000 };
    Arena *arena = thread->arena;
    Pairing *pairing = range->pairing;
    ArenaBot *const bots[2] = {&arena->bots[pairing->a], &arena->bots[pairing->b]};
    const int number = FIRST_PAIRING_STREAM + pairing->a * ARENA_MAX_BOTS + pairing->b;
    const uint64_t stream = pl_random(arena->plan.seed, (uint64_t)number);
    if (!join(thread, 0, pairing->a) || !join(thread, 1, pairing->b)) {
        return PARLOR_FAILED;
    }
    ParlorStatus status = PARLOR_OK;
    Pending pending = {{0}};
    for (uint64_t deal = range->first_deal; deal < range->end_deal && status == PARLOR_OK;) {
        /* Once a bot is out, all the deals that are left go alike. */
        const uint64_t alike = bots[0]->retired || bots[1]->retired ? range->end_deal - deal : 1;
        GameOutcome games[2];
        status = parlor_keep_going(thread->watch, -1) ? PARLOR_OK : PARLOR_CANCELLED;
        for (int first = 0; first < 2 && status == PARLOR_OK; first++) {
            status = play_game(thread, bots, first, pl_random(stream, deal), &games[first]);
        }
        if (status == PARLOR_OK) {
            add_deals(&pending, games, alike);
            deal += alike;
        }
        if (is_played_whole(arena, pairing) || deal == range->end_deal || status != PARLOR_OK) {
            publish(arena, pairing, &pending);
        }
    }
    return status;
}

bool pl_arena_play_deals(Arena *arena, const ParlorPlayerSetup *setup, const ParlorWatch *watch,
                         ParlorError *error) {
    DealThread thread = {.arena = arena, .setup = setup, .watch = watch, .error = error};
    thread.match = parlor_match_new(&setup->rules, NULL, 0, 0, error);
    ParlorStatus status = thread.match != NULL ? PARLOR_OK : PARLOR_FAILED;
    DealRange range;
    while (status == PARLOR_OK && take_range(arena, &range)) {
        status = play_range(&thread, &range);
    }
    parlor_match_free(thread.match);
    for (int i = 0; i < ARENA_MAX_BOTS; i++) {
        parlor_player_free(thread.own_players[i]);
    }
    return status != PARLOR_FAILED;
}
