/* A tournament with three seats or more: its thread, and its standings.
 *
 * A table is cut into blocks of deals, which any thread may play. One with a bot that has memory is
 * played whole, by new processes, so its result does not depend on the other tables. */
#include "base/random.h"
#include "base/support.h"
#include "tournament/run.h"
#include "tournament/sitting.h"

#include <math.h>

typedef struct TableBlock {
    size_t table;
    uint64_t first_deal;
    uint64_t end_deal;
    bool whole;
} TableBlock;

static bool has_memory(const Arena *arena, size_t table) {
    bool found = false;
    for (int seat = 0; seat < arena->plan.seats; seat++) {
        found = found ||
                arena->bots[meeting_shares(&arena->tables, table)[seat].bot].traits->has_memory;
    }
    return found;
}

/* Takes a block from each table in turn, so that partial results cover them all. */
static bool take_block(Arena *arena, TableBlock *block) {
    enum { BLOCKS = 8, LARGEST_BLOCK = 4096 };
    const uint64_t size = (uint64_t)pl_clamp((int)(arena->deals / BLOCKS), 1, LARGEST_BLOCK);
    const size_t count = arena->tables.count;
    bool taken = false;
    pthread_mutex_lock(&arena->lock);
    while (!taken && arena->next_task / count * size < arena->deals &&
           !atomic_load(&arena->stopping)) {
        const uint64_t first = arena->next_task / count * size;
        const size_t table =
            pl_schedule_scattered(&arena->tables, (size_t)(arena->next_task++ % count));
        const bool whole = has_memory(arena, table);
        *block =
            (TableBlock){table, first,
                         whole || first + size > arena->deals ? arena->deals : first + size, whole};
        taken = !whole || first == 0;
    }
    pthread_mutex_unlock(&arena->lock);
    return taken;
}

/* Adds `deals` to a table, and empties `added`. False when memory runs out. */
static bool publish(Arena *arena, size_t table, const Sitting *sitting, Share added[],
                    uint32_t deals) {
    Schedule *tables = &arena->tables;
    pthread_mutex_lock(&arena->lock);
    for (int seat = 0; seat < tables->seats; seat++) {
        Share *share = &meeting_shares(tables, table)[seat];
        share->points += added[seat].points;
        share->squares += added[seat].squares;
        share->forfeits += added[seat].forfeits;
        added[seat] = (Share){0};
        ArenaBot *bot = &arena->bots[share->bot];
        /* The fault that is shown must not depend on which thread came first. */
        if (sitting->sitters[seat].faults > 0 &&
            (bot->fault.message[0] == '\0' || table < bot->fault_table)) {
            bot->fault = sitting->sitters[seat].fault;
            bot->fault_table = table;
        }
    }
    tables->meetings[table].deals += deals;
    bool worked = true;
    if (deals > 0 && tables->meetings[table].deals == arena->deals &&
        ++arena->tables_done == tables->count && tables->sampled) {
        pl_scores_average(tables, arena->ratings);
        worked = pl_scores_rate(tables, arena->ratings);
    }
    pthread_mutex_unlock(&arena->lock);
    return worked;
}

static ParlorStatus play_block(Arena *arena, const TableBlock *block, Sitting *sitting) {
    for (int seat = 0; seat < arena->plan.seats; seat++) {
        const int bot = meeting_shares(&arena->tables, block->table)[seat].bot;
        sitting->sitters[seat].spec = arena->plan.bots[bot].spec;
    }
    const uint64_t stream =
        pl_meeting_seed(&arena->tables, block->table, arena->identities, arena->plan.seed);
    ParlorStatus status = pl_sitting_open(sitting) ? PARLOR_OK : PARLOR_FAILED;
    Share added[PARLOR_MAX_SEATS] = {{0}};
    uint32_t deals = 0;
    for (uint64_t deal = block->first_deal; deal < block->end_deal && status == PARLOR_OK; deal++) {
        status = pl_sitting_deal(sitting, pl_random(stream, deal), added);
        deals += status == PARLOR_OK;
        if (block->whole || deal + 1 == block->end_deal || status != PARLOR_OK) {
            if (!publish(arena, block->table, sitting, added, deals)) {
                pl_no_memory(sitting->error);
                status = PARLOR_FAILED;
            }
            deals = 0;
        }
    }
    pl_sitting_close(sitting);
    return status;
}

bool pl_arena_play_tables(Arena *arena, const ParlorPlayerSetup *setup, const ParlorWatch *watch,
                          ParlorError *error) {
    ParlorStatus status = PARLOR_OK;
    TableBlock block;
    while (status == PARLOR_OK && take_block(arena, &block)) {
        Sitting sitting = {setup, watch, error};
        status = play_block(arena, &block, &sitting);
    }
    return status != PARLOR_FAILED;
}

static void list_pairs(const Schedule *tables, ArenaResults *results) {
    results->pair_count = 0;
    for (int a = 0; a < tables->bot_count; a++) {
        HeadToHead rivals[ARENA_MAX_BOTS];
        pl_scores_against(tables, a, rivals);
        for (int b = a + 1; b < tables->bot_count; b++) {
            const HeadToHead *pair = &rivals[b];
            results->pairs[results->pair_count++] = (PairResult){
                a, b, pair->meetings > 0, pair->games, pair->score, pair->score, pair->rival_score};
        }
    }
}

void pl_arena_rank_tables(const Arena *arena, ArenaResults *results) {
    const Schedule *tables = &arena->tables;
    double deals = 0;
    for (size_t table = 0; table < tables->count; table++) {
        deals += tables->meetings[table].deals;
    }
    results->exact = false;
    results->complete = arena->tables_done == tables->count;
    results->progress = results->covered = deals / (double)arena->deals / (double)tables->count;
    results->awaited = PARLOR_NOBODY;
    results->games = (int)arena->deals * tables->seats;
    results->count = tables->bot_count;
    list_pairs(tables, results);

    BotScore means[ARENA_MAX_BOTS];
    pl_scores_average(tables, means);
    const BotScore *scores = results->complete && tables->sampled ? arena->ratings : means;
    for (int bot = 0; bot < results->count; bot++) {
        const BotScore *score = &scores[bot];
        const bool at_every_table =
            (size_t)score->meetings == tables->first[bot + 1] - tables->first[bot];
        results->standings[bot] =
            (Standing){.bot = bot,
                       .score = score->score,
                       .low = score->low,
                       .high = score->high,
                       .games = score->games,
                       .faults = score->forfeits,
                       .has_score = tables->sampled ? results->complete : at_every_table,
                       .has_results = score->meetings > 0,
                       .fault = arena->bots[bot].fault};
    }
    pl_arena_order(results);
    for (Standing *upper = results->standings; upper < results->standings + results->count - 1;
         upper++) {
        /* Luck at a shared table lifts one and drops the other; this allows for the most of that.
         */
        const double doubt =
            sqrt(scores[upper->bot].variance) + sqrt(scores[upper[1].bot].variance);
        upper->level_with_next = upper->rank > 0 && upper->score - upper[1].score < SCORE_Z * doubt;
    }
}
