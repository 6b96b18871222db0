#include "cli/commands.h"

#include "games/game_ui.h"
#include "plain/console.h"
#include "report/json.h"
#include "report/reports.h"
#include "report/words.h"

#include <parlor/internal/rules.h>

#include <string.h>

enum { DEFAULT_SECONDS = 10 };

/* Advisors are kept between positions, so that each set of rules is solved once. */
typedef struct Solver {
    const Arguments *arguments;
    ParlorAdvisor *advisors[PARLOR_MAX_SEATS + 1]; /* by number of players */
    ParlorRules advised[PARLOR_MAX_SEATS + 1];
} Solver;

typedef struct Solution {
    ParlorRules rules;
    Scene scene;
    ParlorAdvice advice;
    bool every_move;
} Solution;

static bool set_up(Solution *solution, const Arguments *arguments, const char *position,
                   ParlorError *error) {
    solution->rules = arguments->rules;
    solution->every_move = arguments->given[FLAG_MOVES] != NULL;
    memset(&solution->scene, 0, sizeof solution->scene);
    if (!parlor_start(&solution->rules, position, &solution->scene.state, error)) {
        return false;
    }
    solution->rules.game->turn(&solution->scene.state, &solution->scene.turn);
    return true;
}

static bool solve(Solver *solver, Solution *solution, ParlorError *error) {
    const int slot = solution->rules.players;
    if (solver->advisors[slot] == NULL ||
        !pl_rules_equal(&solver->advised[slot], &solution->rules)) {
        parlor_advisor_free(solver->advisors[slot]);
        solver->advisors[slot] = parlor_advisor_new(&solution->rules, error);
        solver->advised[slot] = solution->rules;
    }
    if (solver->advisors[slot] == NULL) {
        return false;
    }
    Progress progress;
    progress_begin(&progress, "Solving");
    const ParlorInquiry inquiry = {
        .detail = solution->every_move ? PARLOR_EVERY_MOVE : PARLOR_ONE_BEST,
        .seconds = solver->arguments->time > 0 ? solver->arguments->time : DEFAULT_SECONDS,
        .watch = &progress.watch,
    };
    const ParlorStatus status = parlor_advise(solver->advisors[slot], &solution->scene.state,
                                              &inquiry, &solution->advice, error);
    progress_end(&progress);
    return status == PARLOR_OK;
}

/* Whether every number to be printed is proved. */
static bool is_exact(const Solution *solution) {
    bool exact = solution->advice.exact;
    for (int i = 0; solution->every_move && i < solution->advice.count; i++) {
        exact = exact && solution->advice.moves[i].exact;
    }
    return exact;
}

static const char *winner_name(const Solution *solution) {
    const char *const *sides = words_of(solution->rules.game)->sides;
    const int winner = solution->scene.turn.winner;
    return sides != NULL && winner != PARLOR_NOBODY ? sides[winner] : NULL;
}

static void write_solution(const Solution *solution) {
    const ParlorGame *game = solution->rules.game;
    const ParlorAdvice *advice = &solution->advice;
    const ParlorMoveAdvice *best = pl_advice_best(advice);
    Json json = json_begin();
    json_string(&json, "game", game->name);
    json_string(&json, "position", pl_position_text(game, &solution->scene.state).text);
    json_bool(&json, "over", best == NULL);
    if (best == NULL) {
        json_string(&json, "winner", winner_name(solution));
    }
    json_bool(&json, "exact", is_exact(solution));
    json_number(&json, "value", advice->values[solution->scene.turn.seat]);
    json_string(&json, "best", best != NULL ? pl_move_text(game, best->move).text : NULL);
    if (solution->every_move) {
        json_array(&json, "moves");
        for (int i = 0; i < advice->count; i++) {
            json_object(&json, NULL);
            json_string(&json, "move", pl_move_text(game, advice->moves[i].move).text);
            json_number(&json, "value", advice->moves[i].value);
            json_bool(&json, "exact", advice->moves[i].exact);
            if (advice->moves[i].length > 0) {
                json_integer(&json, "length", (uint64_t)advice->moves[i].length);
            }
            json_close(&json);
        }
        json_close(&json);
    }
    json_close(&json);
}

static void print_solution(const Solution *solution) {
    const ParlorGame *game = solution->rules.game;
    const GameWords *words = words_of(game);
    const ParlorAdvice *advice = &solution->advice;
    printf("%s: %s\nPosition: %s\n\n", game->title, words->caption(&solution->rules).text,
           pl_position_text(game, &solution->scene.state).text);
    if (words->sides != NULL) {
        words->print(&solution->scene, stdout);
        putchar('\n');
    }
    const ParlorMoveAdvice *best = pl_advice_best(advice);
    if (best == NULL) {
        const char *winner = winner_name(solution);
        if (solution->scene.turn.winner == PARLOR_NOBODY) {
            puts("The game is over: it is a draw.");
        } else {
            printf("The game is over: %s has won.\n", winner ? winner : "the first player listed");
        }
        return;
    }
    ParlorMoveAdvice summary = *best;
    summary.value = advice->values[solution->scene.turn.seat];
    summary.exact = advice->exact;
    printf("Best move: %s%s, which %s.\nValue for the mover: %.*f (%s)\n", words->move_prefix,
           pl_move_text(game, best->move).text, words_worth(words, &summary).text,
           advice->exact ? 9 : 3, summary.value, advice->exact ? "exact" : "an estimate");
    if (solution->every_move) {
        putchar('\n');
        report_advice(stdout, words, game, advice);
    }
}

static ExitCode solve_one(Solver *solver, ParlorError *error) {
    const Arguments *arguments = solver->arguments;
    Solution solution;
    if (!set_up(&solution, arguments, arguments->given[FLAG_POSITION], error)) {
        return EXIT_USAGE;
    }
    if (!solve(solver, &solution, error)) {
        return EXIT_FAILED;
    }
    if (arguments->given[FLAG_JSON] != NULL) {
        write_solution(&solution);
    } else {
        print_solution(&solution);
    }
    return EXIT_OK;
}

static ExitCode solve_each_line(Solver *solver, ParlorError *error) {
    Console console = {0};
    uint64_t lines = 0;
    unsigned long failures = 0;
    while (console_read(&console)) {
        lines++;
        Solution solution;
        ParlorError reason;
        if (console.too_long) {
            parlor_fail(&reason, "The line is over the limit of %d bytes.", CONSOLE_LINE_LIMIT);
        } else if (set_up(&solution, solver->arguments, console.line, &reason) &&
                   solve(solver, &solution, &reason)) {
            write_solution(&solution);
            continue;
        }
        failures++;
        Json json = json_begin();
        json_string(&json, "error", reason.message);
        json_integer(&json, "line", lines);
        json_close(&json);
    }
    if (failures > 0) {
        parlor_fail(error, "%lu of the lines could not be solved: see their 'error'.", failures);
    }
    return failures > 0 ? EXIT_FAILED : EXIT_OK;
}

ExitCode run_solve(const Arguments *arguments, ParlorError *error) {
    Solver solver = {.arguments = arguments};
    const char *position = arguments->given[FLAG_POSITION];
    const ExitCode code = position != NULL && strcmp(position, "-") == 0
                              ? solve_each_line(&solver, error)
                              : solve_one(&solver, error);
    for (int slot = 0; slot <= PARLOR_MAX_SEATS; slot++) {
        parlor_advisor_free(solver.advisors[slot]);
    }
    return code;
}
