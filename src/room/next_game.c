#include "room/next_game.h"

#include "base/random.h"
#include "game/match.h"
#include "game/rules.h"
#include "players/level.h"
#include "room/levels_beaten.h"
#include "store/series_files.h"

#include <ctype.h>

static bool begin(Session *session, const Table *table, const char *position, Series series,
                  ParlorError *error) {
    enum { NEXT_GAME_STREAM = 101 };
    const uint64_t bits = pl_random(pl_match_seed(session->record->match), NEXT_GAME_STREAM);
    Record *next = pl_record_new(table, position, bits >> 32, error);
    if (next == NULL) {
        return false;
    }
    next->series = series;
    return session_replace(session, next, error);
}

bool session_is_bound(const Session *session, ParlorError *error) {
    const bool bound = pl_record_in_open_series(session->record);
    if (bound) {
        parlor_fail(error, "Not during a match: each game is played out, and counts.");
    }
    return bound;
}

bool session_restart(Session *session, const char *position, int first, ParlorError *error) {
    Table table = session->record->table;
    table.first = first;
    Series score = pl_record_score(session->record);
    if (score.first_to > 0) {
        score = fresh_series(0);
    }
    return !session_is_bound(session, error) && begin(session, &table, position, score, error);
}

bool session_rematch(Session *session, ParlorError *error) {
    const Record *record = session->record;
    Table table = record->table;
    table.first = (table.first + 1) % table.rules.players;
    Series score = pl_record_score(record);
    if (score.first_to == 0) {
        return begin(session, &table, NULL, score, error);
    }
    if (!parlor_match_over(record->match) && session_is_bound(session, error)) {
        return false;
    }
    if (!pl_record_in_open_series(record)) {
        score = fresh_series(score.first_to);
    } else if (series_has_moved_on(record)) {
        return parlor_fail(error, "This match has gone on in another copy of Parlor. Leave this "
                                  "game, and choose Continue.");
    }
    /* Every game of a series starts from the same position. */
    const ParlorState start = parlor_match_state_at(record->match, 0);
    const Notation position = pl_position_text(table.rules.game, &start);
    return begin(session, &table, pl_match_is_edited(record->match) ? position.text : NULL, score,
                 error);
}

int session_next_level(const Session *session) {
    const Record *record = session->record;
    const Series score = pl_record_score(record);
    const int beaten = levels_strongest_beaten(record);
    const bool has_won =
        score.first_to == 0 || (!pl_record_in_open_series(record) &&
                                pl_series_leader(&score) == parlor_match_winner(record->match));
    const bool offered = beaten > 0 && beaten < LEVEL_EXPERT && has_won &&
                         pl_spec_supports(pl_level_spec(beaten + 1), &record->table.rules, NULL);
    return offered ? beaten + 1 : 0;
}

bool session_move_up(Session *session, ParlorError *error) {
    const int level = session_next_level(session);
    if (level == 0) {
        return parlor_fail(error, "Beat this level first, with no undo.");
    }
    Table table = session->record->table;
    table.first = parlor_match_winner(session->record->match);
    for (int i = 0; i < table.rules.players; i++) {
        Entrant *entrant = &table.entrants[i];
        if (entrant->traits->level != level - 1) {
            continue;
        }
        if (!pl_entrant_set(entrant, table.rules.game, NULL, pl_level_spec(level), error)) {
            return false;
        }
        entrant->name[0] = (char)toupper((unsigned char)entrant->name[0]);
        entrant->is_unnamed = false;
    }
    return begin(session, &table, NULL, fresh_series(session->record->series.first_to), error);
}
