/* The commands that set puzzles and look back at games: `puzzle`, `replay`, `review`, `stats`. */
#include "cli/commands.h"
#include "cli/front.h"
#include "plain/console.h"
#include "plain/plain.h"
#include "terminal/signals.h"
#include "text/puzzle_words.h"
#include "text/records.h"
#include "text/stats.h"

static bool read_request(PuzzleRequest *request, const Arguments *arguments, ParlorError *error) {
    const char *const *given = arguments->given;
    *request = (PuzzleRequest){.rules = &arguments->rules, .position = given[FLAG_POSITION]};
    if (given[FLAG_POSITION] != NULL) {
        request->source = PUZZLES_GIVEN;
    } else if (given[FLAG_DAILY] != NULL) {
        request->source = PUZZLES_DAILY;
    } else if (given[FLAG_MISTAKES] != NULL) {
        request->source = PUZZLES_MISTAKES;
    } else {
        request->has_seed = given[FLAG_SEED] != NULL || given[FLAG_JSON] != NULL;
        request->seed = arguments->seed;
        request->difficulty = arguments->difficulty;
    }
    const int sources = (given[FLAG_POSITION] != NULL) + (given[FLAG_DAILY] != NULL) +
                        (given[FLAG_MISTAKES] != NULL) +
                        (given[FLAG_SEED] != NULL || given[FLAG_DIFFICULTY] != NULL);
    return sources <= 1 || parlor_fail(error, "Choose one source of puzzles: --daily, --mistakes, "
                                              "--position, or --seed and --difficulty.");
}

static ExitCode print_json(const PuzzleRequest *request, ParlorError *error) {
    PuzzleSupply supply;
    Puzzle puzzle;
    const bool made = puzzle_supply_open(&supply, request, NULL, error) &&
                      puzzle_supply_make(&supply, &puzzle, NULL, error) == PARLOR_OK;
    if (made) {
        write_puzzle_json(stdout, &supply, &puzzle);
    }
    puzzle_supply_close(&supply);
    return exit_code(made);
}

ExitCode run_puzzle(const Arguments *arguments, ParlorError *error) {
    PuzzleRequest request;
    ParlorRules rules = arguments->rules;
    ParlorState state;
    if (!read_request(&request, arguments, error) ||
        !parlor_start(&rules, request.position, &state, error)) {
        return EXIT_USAGE;
    }
    /* A position as typed may be longer than one as the game writes it. */
    const Notation position = pl_position_text(rules.game, &state);
    if (request.position != NULL) {
        request.position = position.text;
    }
    if (arguments->given[FLAG_JSON] != NULL) {
        return print_json(&request, error);
    }
    signals_catch_quit();
    Terminal *terminal = front_open(arguments);
    if (terminal != NULL) {
        const Destination puzzles = {PLACE_PUZZLE, .puzzles = request};
        return exit_code(full_screen_run(terminal, puzzles, error));
    }
    LineMode *plain = plain_open(error);
    if (plain == NULL) {
        return EXIT_FAILED;
    }
    plain_puzzles(plain, &request);
    return exit_code(plain_close(plain, error));
}

/* `place` is the replay or the review. */
static bool show_record(const Arguments *arguments, Place place, ParlorError *error) {
    Record *record = record_load(arguments->operands[0], error);
    if (record == NULL) {
        return false;
    }
    Terminal *terminal = front_open(arguments);
    if (terminal != NULL) {
        const Destination game = {place, .game = coached_game_new(record)};
        return full_screen_run(terminal, game, error);
    }
    const bool as_json = arguments->given[FLAG_JSON] != NULL;
    if (place == PLACE_REVIEW) {
        return plain_review(record, as_json, error);
    }
    if (as_json) {
        write_replay_json(stdout, record);
    } else {
        plain_replay(record);
    }
    pl_record_free(record);
    return true;
}

ExitCode run_replay(const Arguments *arguments, ParlorError *error) {
    return exit_code(show_record(arguments, PLACE_REPLAY, error));
}

ExitCode run_review(const Arguments *arguments, ParlorError *error) {
    return exit_code(show_record(arguments, PLACE_REVIEW, error));
}

ExitCode run_stats(const Arguments *arguments, ParlorError *error) {
    Stats stats;
    const bool gathered = stats_gather(&stats, NULL, error) == PARLOR_OK;
    if (gathered && arguments->given[FLAG_JSON] != NULL) {
        write_stats_json(stdout, &stats);
    } else if (gathered) {
        report_stats(stdout, &stats, PAGE_WIDTH);
    }
    for (size_t i = 0; i < stats.damage_count; i++) {
        console_warn(stats.damage[i].message);
    }
    stats_clear(&stats);
    return exit_code(gathered);
}
