/* Setting up a tournament, and the life of its threads. */
#include "base/random.h"
#include "base/support.h"
#include "base/thread.h"
#include "game/rules.h"
#include "game/shared_advisor.h"
#include "players/level.h"
#include "tournament/run.h"

#include <stdlib.h>
#include <sys/resource.h>

static bool check_plan(const ArenaPlan *plan, ParlorError *error) {
    if (plan->count < plan->seats || plan->count > ARENA_MAX_BOTS) {
        return parlor_fail(error, "A tournament takes %d to %d bots, not %d.", plan->seats,
                           ARENA_MAX_BOTS, plan->count);
    }
    if (plan->exact != NULL && plan->seats > 2) {
        return parlor_fail(error, "Exact values are for two seats. Play %d with --games.",
                           plan->seats);
    }
    for (int i = 0; i < plan->count; i++) {
        if (pl_entrant_is_human(&plan->bots[i])) {
            return parlor_fail(error, "A tournament is for computer players: leave out 'human'.");
        }
        if (!pl_spec_supports(plan->bots[i].spec, &plan->rules, error)) {
            return false;
        }
    }
    return true;
}

/* A bot must not forfeit because this program has run out of descriptors to talk to it with. */
static bool check_descriptors(const ArenaPlan *plan, ParlorError *error) {
    enum { OTHERS = 16 };
    rlim_t needed = OTHERS;
    for (int i = 0; i < plan->count; i++) {
        needed += (rlim_t)plan->bots[i].traits->descriptors;
    }
    struct rlimit limit;
    if (getrlimit(RLIMIT_NOFILE, &limit) != 0 || limit.rlim_cur >= needed) {
        return true;
    }
    limit.rlim_cur = needed;
    return setrlimit(RLIMIT_NOFILE, &limit) == 0 ||
           pl_no_resource(
               error,
               "These bots need %lu open files. Raise the limit with 'ulimit -n', or list fewer.",
               (unsigned long)needed);
}

/* The most moves in a few random games, up to `enough`; zero if the game has dice. */
static int longest_game(const ParlorGame *game, const ParlorState *opening, int enough) {
    enum { GAMES = 32 };
    int longest = 0;
    for (uint64_t seed = 0; seed < GAMES; seed++) {
        ParlorState state = *opening;
        ParlorTurn turn;
        game->turn(&state, &turn);
        for (int made = 1; made <= enough && turn.phase == PARLOR_CHOICE; made++) {
            const uint64_t random = pl_random(seed, (uint64_t)made);
            game->apply(&state, turn.moves[pl_random_below(random, (uint32_t)turn.count)]);
            game->turn(&state, &turn);
            longest = pl_max(longest, made);
        }
        if (turn.phase == PARLOR_CHANCE) {
            return 0;
        }
    }
    return longest;
}

int pl_arena_default_games(const ParlorRules *rules, const PlayerTraits *const traits[],
                           int count) {
    enum {
        USUAL = 10000,
        WITH_SLOW_BOT = 1000,
        WIDE = 9,
        ON_WIDE = 200,
        WIDEST = 16,
        ON_WIDEST = 10
    };
    bool searches = false;
    bool searches_to_the_end = false;
    bool is_slow = false;
    for (int i = 0; i < count; i++) {
        searches = searches || traits[i]->searches;
        searches_to_the_end = searches_to_the_end || traits[i]->level == LEVEL_EXPERT;
        is_slow = is_slow || traits[i]->is_slow;
    }
    ParlorRules settled = *rules;
    ParlorState opening;
    if (searches && parlor_start(&settled, NULL, &opening, NULL)) {
        ParlorTurn turn;
        rules->game->turn(&opening, &turn);
        /* With few moves to choose from, a game can still be too long to search quickly. */
        const int length =
            searches_to_the_end ? longest_game(rules->game, &opening, WIDEST + 1) : 0;
        const int size = pl_max(turn.count, length);
        if (size > WIDE) {
            return size > WIDEST ? ON_WIDEST : ON_WIDE;
        }
    }
    return is_slow ? WITH_SLOW_BOT : USUAL;
}

int pl_arena_jobs(int wanted, bool slow_bots) {
    /* A timed bot must not have to share its core with Parlor's other work. */
    const int most =
        wanted == 0 || slow_bots ? pl_min(pl_usable_cores(), ARENA_MAX_JOBS) : ARENA_MAX_JOBS;
    return wanted == 0 ? most : pl_clamp(wanted, 1, most);
}

bool pl_arena_seat(ParlorRules *rules, int seats, ParlorError *error) {
    const ParlorGame *game = rules->game;
    const int fewest = pl_max(game->min_players, 2);
    if (seats < fewest || seats > game->max_players) {
        return fewest == game->max_players
                   ? parlor_fail(error, "%s has %d seats, not %d.", game->title, fewest, seats)
                   : parlor_fail(error, "%s has %d to %d seats, not %d.", game->title, fewest,
                                 game->max_players, seats);
    }
    rules->players = seats;
    return pl_rules_settle(rules, error);
}

/* Lists the pairings, and orders them into rounds: those whose bots' numbers have one sum, modulo
 * the count, share no bot. */
static void schedule(Arena *arena) {
    const int count = arena->plan.count;
    for (int a = 0; a < count; a++) {
        arena->bots[a].traits = arena->plan.bots[a].traits;
        for (int b = a + 1; b < count; b++) {
            arena->pairings[arena->pairing_count++] = (Pairing){.a = a, .b = b};
        }
    }
    int placed = 0;
    for (int round = 0; round < count; round++) {
        for (int i = 0; i < arena->pairing_count; i++) {
            if ((arena->pairings[i].a + arena->pairings[i].b) % count == round) {
                arena->order[placed++] = i;
            }
        }
    }
}

static bool schedule_tables(Arena *arena, ParlorError *error) {
    const ArenaPlan *plan = &arena->plan;
    for (int bot = 0; bot < plan->count; bot++) {
        arena->identities[bot] = (uint64_t)bot;
    }
    const Lineup lineup = {plan->seats, plan->count, arena->identities, .seed = plan->seed};
    return pl_schedule_make(&arena->tables, &lineup) || pl_no_memory(error);
}

static bool not_stopping(void *context, double progress) {
    (void)progress;
    Arena *arena = context;
    return !atomic_load_explicit(&arena->stopping, memory_order_relaxed);
}

static void *work(void *context) {
    Arena *arena = context;
    const ArenaPlan *plan = &arena->plan;
    const ParlorWatch watch = {not_stopping, arena};
    /* With no advisor to lend, `expert` makes its own or reports why it cannot. */
    const ParlorPlayerSetup setup = {
        .rules = plan->rules,
        .seed = plan->seed,
        .advisor = arena->advisor != NULL ? pl_advisor_share(arena->advisor, NULL) : NULL,
        .timeout = plan->timeout,
        .log = plan->log};
    ParlorError error;
    bool worked = false;
    if (plan->exact) {
        worked = pl_arena_compute(arena, &setup, &watch, &error);
    } else if (plan->seats > 2) {
        worked = pl_arena_play_tables(arena, &setup, &watch, &error);
    } else {
        worked = pl_arena_play_deals(arena, &setup, &watch, &error);
    }
    parlor_advisor_free(setup.advisor);

    pthread_mutex_lock(&arena->lock);
    if (!worked && !arena->failed) {
        arena->failed = true;
        arena->failure = error;
        atomic_store(&arena->stopping, true);
    }
    arena->working--;
    pthread_cond_broadcast(&arena->changed);
    pthread_mutex_unlock(&arena->lock);
    return NULL;
}

static bool prepare(Arena *arena, ParlorError *error) {
    ArenaPlan *plan = &arena->plan;
    plan->seats = plan->seats != 0 ? plan->seats : 2;
    if (!pl_arena_seat(&plan->rules, plan->seats, error) || !check_plan(plan, error) ||
        !check_descriptors(plan, error)) {
        return false;
    }
    schedule(arena);
    const PlayerTraits *traits[ARENA_MAX_BOTS];
    bool slow_bots = false;
    for (int i = 0; i < plan->count; i++) {
        traits[i] = plan->bots[i].traits;
        slow_bots = slow_bots || traits[i]->is_slow;
    }
    plan->jobs = pl_arena_jobs(plan->jobs, slow_bots);
    arena->advisor = parlor_advisor_new(&plan->rules, NULL);
    if (!plan->exact) {
        if (plan->games == 0) {
            plan->games = pl_arena_default_games(&plan->rules, traits, plan->count);
        }
        arena->deals = (uint64_t)((plan->games + plan->seats - 1) / plan->seats);
        return plan->seats == 2 || schedule_tables(arena, error);
    }
    arena->deals = 1;

    arena->model = pl_exact_open(arena->plan.exact, &plan->rules, slow_bots, error);
    return arena->model != NULL;
}

static bool start_threads(Arena *arena, ParlorError *error) {

    pthread_mutex_lock(&arena->lock);
    while (arena->thread_count < arena->plan.jobs &&
           pl_thread_start(&arena->threads[arena->thread_count], work, arena, error)) {
        arena->thread_count++;
    }
    arena->working = arena->thread_count;
    pthread_mutex_unlock(&arena->lock);
    return arena->thread_count > 0;
}

Arena *pl_arena_start(const ArenaPlan *plan, ParlorError *error) {
    Arena *arena = calloc(1, sizeof *arena);
    if (arena == NULL) {
        pl_no_memory(error);
        return NULL;
    }
    arena->plan = *plan;
    atomic_init(&arena->stopping, false);
    pthread_mutex_init(&arena->lock, NULL);
    pthread_cond_init(&arena->changed, NULL);
    if (!prepare(arena, error) || !start_threads(arena, error)) {
        pl_arena_free(arena);
        return NULL;
    }
    return arena;
}

bool pl_arena_wait(Arena *arena, double seconds) {
    return pl_await_zero(&arena->working, &arena->lock, &arena->changed, seconds);
}

bool pl_arena_stop(Arena *arena, ParlorError *error) {
    pthread_mutex_lock(&arena->lock);
    atomic_store(&arena->stopping, true);
    pthread_cond_broadcast(&arena->changed);
    pthread_mutex_unlock(&arena->lock);
    while (arena->thread_count > 0) {
        pthread_join(arena->threads[--arena->thread_count], NULL);
    }
    for (int i = 0; i < ARENA_MAX_BOTS; i++) {
        pl_player_announce_close(arena->bots[i].player);
    }
    for (int i = 0; i < ARENA_MAX_BOTS; i++) {
        parlor_player_free(arena->bots[i].player);
        arena->bots[i].player = NULL;
    }
    if (arena->failed && error != NULL) {
        *error = arena->failure;
    }
    return !arena->failed;
}

void pl_arena_results(Arena *arena, ArenaResults *results) {
    pthread_mutex_lock(&arena->lock);
    results->seats = arena->plan.seats;
    results->tables = arena->tables.count;
    results->rated = arena->tables.sampled;
    if (arena->plan.seats > 2) {
        pl_arena_rank_tables(arena, results);
    } else {
        pl_arena_rank(arena, results);
    }
    pthread_mutex_unlock(&arena->lock);
}

void pl_arena_free(Arena *arena) {
    if (arena == NULL) {
        return;
    }
    pl_arena_stop(arena, NULL);
    if (arena->model != NULL) {
        for (int i = 0; i < arena->plan.count; i++) {
            arena->plan.exact->forget(arena->bots[i].policy);
        }
        arena->plan.exact->close(arena->model);
    }
    pl_schedule_clear(&arena->tables);
    parlor_advisor_free(arena->advisor);
    pthread_cond_destroy(&arena->changed);
    pthread_mutex_destroy(&arena->lock);
    free(arena);
}
