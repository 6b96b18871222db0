#include "base/support.h"
#include "base/text.h"
#include "cli/commands.h"
#include "games/catalog.h"
#include "games/game_ui.h"
#include "plain/console.h"
#include "terminal/signals.h"
#include "text/data.h"
#include "text/reports.h"

#include <stdlib.h>

typedef struct Tournament {
    ArenaPlan plan;
    Entrant bots[ARENA_MAX_BOTS];
    ArenaResults results;
} Tournament;

static void print_results(const Arguments *arguments, const ArenaPlan *plan,
                          const ArenaResults *results) {
    if (arguments->given[FLAG_JSON] != NULL) {
        write_arena_json(stdout, plan, results);
    } else if (arguments->given[FLAG_CSV] != NULL) {
        write_arena_csv(stdout, plan, results);
    } else {
        const ParlorGame *game = plan->rules.game;
        printf("%s: %s; %s\n\n", game->title, view_of(game)->caption(&plan->rules).text,
               report_arena_method(plan, results).text);
        report_standings(stdout, plan, results);
        putchar('\n');
        report_crosstable(stdout, plan, results);
    }
    fflush(stdout);
    report_faults(stderr, plan, results, (int)sizeof(ParlorError));
    if (!results->complete) {
        console_warn(phrase("Stopped early: these results cover %d%% of the tournament.",
                            pl_min(99, (int)(100 * results->covered + 0.5)))
                         .text);
    }
}

static bool make_plan(Tournament *tournament, const Arguments *arguments, ParlorError *error) {
    ArenaPlan *plan = &tournament->plan;
    *plan = (ArenaPlan){.rules = arguments->rules,
                        .bots = tournament->bots,
                        .count = arguments->operand_count,
                        .exact = arguments->given[FLAG_EXACT] != NULL
                                     ? pl_exact_method(arguments->rules.game)
                                     : NULL,
                        .seats = arguments->seats,
                        .games = arguments->games,
                        .seed = arguments->seed,
                        .jobs = arguments->jobs,
                        .timeout = arguments->bots.timeout,
                        .log = arguments->bots.log};
    const int stored = pl_min(plan->count, ARENA_MAX_BOTS); /* the arena refuses any more */
    for (int i = 0; i < stored; i++) {
        if (!pl_entrant_parse(&tournament->bots[i], plan->rules.game, arguments->operands[i],
                              error)) {
            return false;
        }
    }
    pl_entrants_number(tournament->bots, stored);
    return pl_arena_seat(&plan->rules, plan->seats != 0 ? plan->seats : 2, error);
}

static bool wait_for_results(Arena *arena, const ArenaPlan *plan, ArenaResults *results,
                             ParlorError *error) {
    Progress progress;
    progress_begin(&progress, "Playing");
    while (!pl_arena_wait(arena, 0.1)) {
        pl_arena_results(arena, results);
        progress.label = report_arena_activity(plan, results);
        if (!parlor_keep_going(&progress.watch, results->progress)) {
            break;
        }
    }
    const bool ran = pl_arena_stop(arena, error);
    progress_end(&progress);
    pl_arena_results(arena, results);
    return ran;
}

ExitCode run_arena(const Arguments *arguments, ParlorError *error) {
    Tournament *tournament = calloc(1, sizeof *tournament);
    if (tournament == NULL) {
        pl_no_memory(error);
        return EXIT_FAILED;
    }
    signals_catch_quit();
    Arena *arena =
        make_plan(tournament, arguments, error) ? pl_arena_start(&tournament->plan, error) : NULL;
    ExitCode code = arena == NULL ? EXIT_USAGE : EXIT_FAILED;
    if (arena != NULL && wait_for_results(arena, &tournament->plan, &tournament->results, error)) {
        print_results(arguments, &tournament->plan, &tournament->results);
        code = EXIT_OK;
    }
    pl_arena_free(arena);
    free(tournament);
    return code;
}
