#include "cli/commands.h"
#include "cli/front.h"
#include "plain/plain.h"
#include "text/data.h"

ExitCode run_replay(const Arguments *arguments, ParlorError *error) {
    Record *record = record_load(arguments->operands[0], error);
    if (record == NULL) {
        return EXIT_FAILED;
    }
    Terminal *terminal = front_open(arguments);
    if (terminal != NULL) {
        return full_screen_run(terminal,
                               (Destination){PLACE_REPLAY, .game = coached_game_new(record)}, error)
                   ? EXIT_OK
                   : EXIT_FAILED;
    }
    if (arguments->given[FLAG_JSON] != NULL) {
        write_replay_json(stdout, record);
    } else {
        plain_replay(record);
    }
    pl_record_free(record);
    return EXIT_OK;
}
