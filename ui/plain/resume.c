/* Playing on from a saved game in line mode. */
#include "plain/plain.h"
#include "store/record_folder.h"
#include "text/reports.h"

bool plain_resume(LineMode *plain, Record *record, Save *save, BotOptions bots,
                  ParlorError *error) {
    if (record_has_commands(record)) {
        report_commands(stdout, record, CONSOLE_LINE_LIMIT);
        if (!console_confirm(&plain->console, "\nRun it and play on?")) {
            puts("Nothing was run, and the game is as it was.");
            save_close(save);
            pl_record_free(record);
            return true;
        }
    }
    Session *session = session_new(record, save, bots, error);
    if (session != NULL) {
        plain_play(plain, session);
    }
    return session != NULL;
}

bool plain_find_latest(Path *path, ParlorError *error) {
    UnfinishedGame latest;
    if (record_folder_find_unfinished(&latest, NULL, error) != PARLOR_OK) {
        return false;
    }
    if (latest.unreadable > 0) {
        console_warn(latest.damage.message);
    }
    *path = latest.path;
    const bool found = latest.record != NULL;
    pl_record_free(latest.record);
    return found || parlor_fail(error, "There is no unfinished game. Start one with 'parlor'.");
}
