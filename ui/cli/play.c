/* The commands that lead to a game: the menu, `play` and `resume`. */
#include "base/support.h"
#include "base/text.h"
#include "cli/commands.h"
#include "cli/front.h"
#include "plain/plain.h"
#include "room/seating.h"
#include "terminal/signals.h"

#include <stdlib.h>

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

static bool choose_table(Table *table, const Arguments *arguments, ParlorError *error) {
    table->rules = arguments->rules;
    table->rules.players = 0;
    for (int i = 0; i < arguments->operand_count; i++) {
        if (!pl_table_add(table, arguments->operands[i], error)) {
            return false;
        }
    }
    if (arguments->operand_count == 0 &&
        !seating_add_defaults(table, arguments->given[FLAG_POSITION], error)) {
        return false;
    }
    const char *first = arguments->given[FLAG_FIRST] != NULL ? arguments->given[FLAG_FIRST] : "1";
    if (!pl_parse_int(first, 1, table->rules.players, &table->first)) {
        return parlor_fail(error, "--first takes a player's number, from 1 to %d, not '%s'.",
                           table->rules.players, pl_excerpt(first).text);
    }
    table->first--;
    return true;
}

static Record *new_record(const Arguments *arguments, ParlorError *error) {
    Table *table = pl_allocate(sizeof *table, error);
    Record *record = NULL;
    if (table != NULL && choose_table(table, arguments, error)) {
        record = record_begin(table, arguments->given[FLAG_POSITION], arguments->seed,
                              arguments->first_to, error);
    }
    free(table);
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
