/* Between the games of line mode: the score, the next game and the next level. */
#include "text/series.h"
#include "plain/plain.h"
#include "room/next_game.h"

void plain_series_heading(const Record *record) {
    const Series *series = &record->series;
    if (series->first_to > 0) {
        printf("Game %d of a match: first to %s.\n", pl_series_games(series) + 1,
               counted(series->first_to, "win").text);
    }
}

static bool begin(LineMode *plain, Session *session,
                  bool (*how)(Session *session, ParlorError *error)) {
    ParlorError error;
    const bool begun = how(session, &error);
    if (!begun) {
        plain_tell_error(plain, &error);
    }
    return begun;
}

static bool offer_level(LineMode *plain, Session *session, bool asks) {
    const int level = session_next_level(session);
    if (level == 0) {
        return false;
    }
    printf("%s is beaten! The next level is %s.\n", words_level(level - 1).text,
           words_level(level).text);
    if (!asks ||
        !console_confirm(&plain->console, phrase("Move up to %s?", words_level(level).text).text) ||
        !begin(plain, session, session_move_up)) {
        return false;
    }
    settings_set_level(&plain->settings, session->record->table.rules.game, level);
    settings_save(&plain->settings, NULL);
    return true;
}

bool plain_next_game(LineMode *plain, Session *session, bool asks_again) {
    const Table *table = &session->record->table;
    const Series score = pl_record_score(session->record);
    if (plain->console.quit) {
        return false;
    }
    if (pl_record_in_open_series(session->record)) {
        printf("Score: %s. %s\n\n", words_score(table, &score, true).text,
               words_series_state(table, &score).text);
        return begin(plain, session, session_rematch);
    }
    if (score.first_to > 0) {
        printf("\n%s\n", words_series_state(table, &score).text);
        report_series_standings(stdout, table, &score);
    } else if (asks_again) {
        printf("Games won: %s\n", words_tally(table, &score, ", ").text);
    }
    return offer_level(plain, session, asks_again) ||
           (asks_again && !plain->console.quit && console_confirm(&plain->console, "Play again?") &&
            begin(plain, session, session_rematch));
}
