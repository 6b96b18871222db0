#include "cli/commands.h"

#include "cli/front.h"
#include "plain/plain.h"

ExitCode run_review(const Arguments *arguments, ParlorError *error) {
    Record *record = record_load(arguments->operands[0], error);
    if (record == NULL) {
        return EXIT_FAILED;
    }
    Terminal *terminal = front_open(arguments);
    if (terminal != NULL) {
        return full_screen_run(terminal,
                               (Destination){PLACE_REVIEW, .game = coached_game_new(record)}, error)
                   ? EXIT_OK
                   : EXIT_FAILED;
    }
    const bool reviewed = plain_review(record, arguments->given[FLAG_JSON] != NULL, error);
    pl_record_free(record);
    return reviewed ? EXIT_OK : EXIT_FAILED;
}
