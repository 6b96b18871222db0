/* The commands that lead to a game: the menu, `play` and `resume`. */
#include "base/text.h"
#include "cli/commands.h"
#include "cli/front.h"
#include "games/catalog.h"
#include "games/ready_tables.h"
#include "plain/plain.h"
#include "store/record_folder.h"
#include "terminal/signals.h"

ExitCode run_menu(const Arguments *arguments, ParlorError *error) {
    signals_catch_quit();
    Terminal *terminal = front_open(arguments);
    if (terminal != NULL) {
        return exit_code(full_screen_run(terminal, (Destination){PLACE_MENU}, error));
    }
    LineMode *plain = plain_open(error);
    if (plain == NULL) {
        return EXIT_FAILED;
    }
    plain_menu(plain);
    return exit_code(plain_close(plain, error));
}

/* A human, and as many default opponents as the position has seats for. */
static bool seat_default_players(Table *table, const char *position, ParlorError *error) {
    ParlorRules rules = table->rules;
    rules.players = PARLOR_AUTO;
    ParlorState start;
    if (!parlor_start(&rules, position, &start, error)) {
        return false;
    }
    Settings settings;
    /* The front end reports a damaged file. */
    bool seated = (settings_load(&settings, error) || !error->lacks_resources) &&
                  table_seat(table, &settings, pl_human.name, error);
    while (seated && table->rules.players < rules.players) {
        seated = table_seat(table, &settings, pl_default_opponent(&rules), error);
    }
    settings_clear(&settings);
    return seated;
}

static Record *new_record(const Arguments *arguments, ParlorError *error) {
    const char *position = arguments->given[FLAG_POSITION];
    Table table = {.rules = arguments->rules};
    table.rules.players = 0;
    for (int i = 0; i < arguments->operand_count; i++) {
        if (!pl_table_add(&table, arguments->operands[i], error)) {
            return NULL;
        }
    }
    if (arguments->operand_count == 0 && !seat_default_players(&table, position, error)) {
        return NULL;
    }
    const char *first = arguments->given[FLAG_FIRST] != NULL ? arguments->given[FLAG_FIRST] : "1";
    if (!pl_parse_int(first, 1, table.rules.players, &table.first)) {
        parlor_fail(error, "--first takes a player's number, from 1 to %d, not '%s'.",
                    table.rules.players, pl_excerpt(first).text);
        return NULL;
    }
    table.first--;
    Record *record = pl_record_new(&table, position, arguments->seed, error);
    for (int i = 0; record != NULL && i < table.rules.players; i++) {
        if (!pl_spec_supports(table.entrants[i].spec, &record->table.rules, error)) {
            pl_record_free(record);
            return NULL;
        }
    }
    if (record != NULL && arguments->first_to > 0 && parlor_match_over(record->match)) {
        pl_record_free(record);
        parlor_fail(error,
                    "The game is already over in that position, so a match cannot start there.");
        return NULL;
    }
    if (record != NULL) {
        record->series = fresh_series(arguments->first_to);
    }
    return record;
}

ExitCode run_play(const Arguments *arguments, ParlorError *error) {
    Record *record = new_record(arguments, error);
    if (record == NULL) {
        return EXIT_USAGE;
    }
    Save save = {0};
    const char *path = arguments->given[FLAG_RECORD];
    if (path != NULL && !save_choose(&save, path, error)) {
        pl_record_free(record);
        return EXIT_FAILED;
    }
    signals_catch_quit();
    Session *session = session_new(record, &save, arguments->bots, error);
    if (session == NULL) {
        return EXIT_FAILED;
    }
    if (path != NULL && session->unsaved) {
        *error = session->save_error;
        session_free(session);
        return EXIT_FAILED;
    }
    Terminal *terminal = front_open(arguments);
    if (terminal != NULL) {
        error->message[0] = '\0';
        session->loss = error;
        const bool ran =
            full_screen_run(terminal, (Destination){PLACE_GAME, .session = session}, error);
        return exit_code(ran && error->message[0] == '\0');
    }
    LineMode *plain = plain_open(error);
    if (plain == NULL) {
        session_free(session);
        return EXIT_FAILED;
    }
    plain_play(plain, session);
    return exit_code(plain_close(plain, error));
}

ExitCode run_resume(const Arguments *arguments, ParlorError *error) {
    Path latest;
    if (arguments->operand_count == 0 && !plain_find_latest(&latest, error)) {
        return EXIT_FAILED;
    }
    Save save;
    Record *record = save_resume(
        &save, arguments->operand_count > 0 ? arguments->operands[0] : latest.text, error);
    if (record == NULL) {
        return EXIT_FAILED;
    }
    signals_catch_quit();
    Terminal *terminal = front_open(arguments);
    if (terminal != NULL) {
        const Destination game = {PLACE_SAVED_GAME, .record = record, .save = &save,
                                  .bots = arguments->bots};
        return exit_code(full_screen_run(terminal, game, error));
    }
    LineMode *plain = plain_open(error);
    if (plain == NULL) {
        save_close(&save);
        pl_record_free(record);
        return EXIT_FAILED;
    }
    const bool resumed = plain_resume(plain, record, &save, arguments->bots, error);
    return exit_code(plain_close(plain, error) && resumed);
}
