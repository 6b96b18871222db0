/* `parlor solve`: the value of one position, of one on each line of input, or of them all. */
#include "base/support.h"
#include "cli/commands.h"
#include "game/rules.h"
#include "games/list.h"
#include "plain/console.h"
#include "text/json.h"
#include "text/policy_csv.h"
#include "text/solution.h"

#include <stdlib.h>
#include <string.h>

enum { DEFAULT_SECONDS = 10 };

typedef struct Solver {
    const Arguments *arguments;
    Console console;
    Solution solution; /* of the position in hand */
    /* Advisors are kept between positions, so that each set of rules is solved once. */
    ParlorAdvisor *advisors[PARLOR_MAX_SEATS + 1]; /* by number of players */
    ParlorRules advised[PARLOR_MAX_SEATS + 1];
} Solver;

static bool set_up(Solver *solver, const char *position, ParlorError *error) {
    const Arguments *arguments = solver->arguments;
    Solution *solution = &solver->solution;
    solution->rules = arguments->rules;
    solution->every_move = arguments->given[FLAG_MOVES] != NULL;
    ParlorState state;
    if (!parlor_start(&solution->rules, position, &state, error)) {
        return false;
    }
    const ParlorGame *game = solution->rules.game;
    scene_of_position(&solution->scene, view_of(game), game, &state);
    return true;
}

static bool solve(Solver *solver, ParlorError *error) {
    Solution *solution = &solver->solution;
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
    ProgressBar progress;
    progress_begin(&progress, "Solving");
    const ParlorInquiry inquiry = {
        .detail = solution->every_move ? PARLOR_EVERY_MOVE : PARLOR_ONE_BEST,
        .seconds = solver->arguments->time > 0 ? solver->arguments->time : DEFAULT_SECONDS,
        .watch = &progress.watch,
        .value_only = solver->arguments->given[FLAG_VALUE_ONLY] != NULL,
        .threads = solver->arguments->jobs,
    };
    const ParlorStatus status = parlor_advise(solver->advisors[slot], &solution->scene.state,
                                              &inquiry, &solution->advice, error);
    progress_end(&progress);
    solution->scene.advice = &solution->advice;
    solution->scene.explanation = &solution->explanation;
    return status == PARLOR_OK &&
           pl_explain(&solution->explanation, solver->advisors[slot], &solution->rules,
                      &solution->scene.state, &solution->advice, error) == PARLOR_OK;
}

static ExitCode solve_one(Solver *solver, ParlorError *error) {
    const Arguments *arguments = solver->arguments;
    if (!set_up(solver, arguments->given[FLAG_POSITION], error)) {
        return EXIT_USAGE;
    }
    if (!solve(solver, error)) {
        return EXIT_FAILED;
    }
    if (arguments->given[FLAG_JSON] != NULL) {
        write_solution_json(stdout, &solver->solution);
    } else {
        report_solution(stdout, &solver->solution);
    }
    return EXIT_OK;
}

static ExitCode solve_each_line(Solver *solver, ParlorError *error) {
    Console *console = &solver->console;
    uint64_t lines = 0;
    unsigned long failures = 0;
    while (console_read(console)) {
        lines++;
        ParlorError reason = {""};
        if (console->too_long) {
            parlor_fail(&reason, "The line is over the limit of %d bytes.", CONSOLE_LINE_LIMIT);
        } else if (set_up(solver, console->untrimmed, &reason) && solve(solver, &reason)) {
            write_solution_json(stdout, &solver->solution);
            continue;
        }
        if (reason.lacks_resources) {
            *error = reason;
            return EXIT_FAILED;
        }
        failures++;
        Json json = json_begin(stdout);
        json_string(&json, "error", reason.message);
        json_integer(&json, "line", lines);
        json_close(&json);
    }
    if (failures > 0) {
        parlor_fail(error, "%lu of the lines could not be solved: see their 'error'.", failures);
    }
    return exit_code(failures == 0);
}

static ExitCode print_every_value(ParlorRules rules, ParlorError *error) {
    if (rules.game->scoring == NULL) {
        parlor_fail(error,
                    "%s has no table. To value many positions, give one on each line of input to "
                    "--position -.",
                    rules.game->title);
        return EXIT_USAGE;
    }
    if (!pl_rules_settle(&rules, error)) {
        return EXIT_USAGE;
    }
    ParlorAdvisor *advisor = parlor_advisor_new(&rules, error);
    const bool written = advisor != NULL && policy_write_csv(stdout, &rules, advisor, error);
    parlor_advisor_free(advisor);
    return exit_code(written);
}

ExitCode run_solve(const Arguments *arguments, ParlorError *error) {
    if (arguments->given[FLAG_TABLE] != NULL) {
        return print_every_value(arguments->rules, error);
    }
    Solver *solver = pl_allocate(sizeof *solver, error);
    if (solver == NULL) {
        return EXIT_FAILED;
    }
    solver->arguments = arguments;
    const char *position = arguments->given[FLAG_POSITION];
    const ExitCode code = position != NULL && strcmp(position, "-") == 0
                              ? solve_each_line(solver, error)
                              : solve_one(solver, error);
    for (int slot = 0; slot <= PARLOR_MAX_SEATS; slot++) {
        parlor_advisor_free(solver->advisors[slot]);
    }
    free(solver);
    return code;
}
