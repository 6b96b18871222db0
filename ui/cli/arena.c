#include "cli/commands.h"

#include "games/game_ui.h"
#include "plain/console.h"
#include "report/json.h"
#include "report/reports.h"
#include "terminal/signals.h"

#include <parlor/internal/catalog.h>
#include <parlor/internal/support.h>
#include <parlor/internal/text.h>

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

typedef struct Tournament {
    ArenaPlan plan;
    Entrant bots[ARENA_MAX_BOTS];
    ArenaResults results;
} Tournament;

static void write_standing(Json *json, const ArenaPlan *plan, const Standing *standing) {
    json_object(json, NULL);
    json_string(json, "name", plan->bots[standing->bot].name);
    json_number(json, "score", standing->score);
    json_number(json, "low", standing->low);
    json_number(json, "high", standing->high);
    json_integer(json, "games", standing->games);
    json_integer(json, "faults", standing->faults);
    json_bool(json, "level_with_next", standing->level_with_next);
    if (standing->fault.message[0] != '\0') {
        json_string(json, "fault", standing->fault.message);
    }
    json_close(json);
}

static void write_json(const ArenaPlan *plan, const ArenaResults *results) {
    Json json = json_begin();
    json_bool(&json, "exact", results->exact);
    json_integer(&json, "seed", plan->seed);
    json_bool(&json, "complete", results->complete);
    json_array(&json, "standings");
    for (int rank = 0; rank < results->count; rank++) {
        write_standing(&json, plan, &results->standings[rank]);
    }
    json_close(&json);
    json_array(&json, "pairs");
    for (const PairResult *pair = results->pairs; pair < results->pairs + results->pair_count;
         pair++) {
        if (pair->known) {
            json_object(&json, NULL);
            json_string(&json, "a", plan->bots[pair->a].name);
            json_string(&json, "b", plan->bots[pair->b].name);
            json_number(&json, "a_first", pair->a_first);
            json_number(&json, "a_second", pair->a_second);
            json_integer(&json, "games", pair->games);
            json_close(&json);
        }
    }
    json_close(&json);
    json_close(&json);
}

/* Spreadsheets run a cell that starts like a formula, quoted or not, unless an apostrophe leads. */
static void write_csv_text(const char *text) {
    fputs(strchr("=+-@", *pl_skip_spaces(text)) != NULL ? "\"'" : "\"", stdout);
    for (; *text != '\0'; text++) {
        if (*text == '"') {
            putchar('"');
        }
        putchar(*text);
    }
    putchar('"');
}

static void write_csv(const ArenaPlan *plan, const ArenaResults *results) {
    fputs("name,score,low,high,games,faults", stdout);
    for (int rank = 0; rank < results->count; rank++) {
        putchar(',');
        write_csv_text(phrase("v %s", plan->bots[results->standings[rank].bot].name).text);
    }
    putchar('\n');
    for (int rank = 0; rank < results->count; rank++) {
        const Standing *standing = &results->standings[rank];
        write_csv_text(plan->bots[standing->bot].name);
        printf(",%.15g,%.15g,%.15g,%" PRIu64 ",%" PRIu64, standing->score, standing->low,
               standing->high, standing->games, standing->faults);
        for (int other = 0; other < results->count; other++) {
            double score = 0;
            putchar(',');
            if (pl_arena_score(results, standing->bot, results->standings[other].bot, &score)) {
                printf("%.15g", score);
            }
        }
        putchar('\n');
    }
}

static void print_results(const Arguments *arguments, const ArenaPlan *plan,
                          const ArenaResults *results) {
    if (arguments->given[FLAG_JSON] != NULL) {
        write_json(plan, results);
    } else if (arguments->given[FLAG_CSV] != NULL) {
        write_csv(plan, results);
    } else {
        const ParlorGame *game = plan->rules.game;
        printf("%s: %s; %s\n\n", game->title, words_of(game)->caption(&plan->rules).text,
               report_arena_method(plan, results).text);
        report_standings(stdout, plan, results);
        putchar('\n');
        report_cross_table(stdout, plan, results);
    }
    fflush(stdout);
    report_faults(stderr, plan, results, (int)sizeof(ParlorError));
    if (!results->complete) {
        console_warn(phrase("Stopped early: these results cover %.0f%% of the tournament.",
                            100 * results->progress)
                         .text);
    }
}

static bool make_plan(Tournament *tournament, const Arguments *arguments, ParlorError *error) {
    ArenaPlan *plan = &tournament->plan;
    *plan = (ArenaPlan){.rules = arguments->rules,
                        .bots = tournament->bots,
                        .count = arguments->operand_count,
                        .exact = arguments->given[FLAG_EXACT] != NULL
                                     ? pl_game_features(arguments->rules.game).exact
                                     : NULL,
                        .games = arguments->games,
                        .seed = arguments->seed,
                        .jobs = arguments->jobs,
                        .timeout = arguments->timeout};
    const int stored = pl_min(plan->count, ARENA_MAX_BOTS); /* the arena refuses any more */
    for (int i = 0; i < stored; i++) {
        if (!pl_entrant_parse(&tournament->bots[i], plan->rules.game, arguments->operands[i],
                              error)) {
            return false;
        }
    }
    pl_entrants_number(tournament->bots, stored);
    return pl_rules_settle(&plan->rules, error);
}

static bool wait_for_results(Arena *arena, ArenaResults *results, ParlorError *error) {
    Progress progress;
    progress_begin(&progress, "Playing");
    while (!pl_arena_wait(arena, 0.1)) {
        pl_arena_results(arena, results);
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
    if (arena != NULL && wait_for_results(arena, &tournament->results, error)) {
        print_results(arguments, &tournament->plan, &tournament->results);
        code = EXIT_OK;
    }
    pl_arena_free(arena);
    free(tournament);
    return code;
}
