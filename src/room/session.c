#include "room/session.h"

#include "base/random.h"
#include "base/support.h"
#include "game/match.h"
#include "room/levels_beaten.h"
#include "store/series_files.h"

#include <limits.h>
#include <stdlib.h>
#include <time.h>
#include <unistd.h>

static const double BOTS_SAVE_INTERVAL = 0.1;

static uint64_t fresh_bits(void) {
    struct timespec now;
    clock_gettime(CLOCK_REALTIME, &now);
    const uint64_t stream = pl_random((uint64_t)now.tv_sec, (uint64_t)now.tv_nsec);
    return pl_random(stream, (uint64_t)getpid());
}

uint64_t fresh_seed(void) {
    return fresh_bits() >> 32;
}

Series fresh_series(int first_to) {
    return (Series){.first_to = first_to, .id = first_to > 0 ? fresh_bits() >> 16 : 0};
}

bool session_has_humans(const Session *session) {
    return pl_table_humans(&session->record->table) > 0;
}

static void note_fork(Session *session) {
    if (session->save.forked) {
        notice_set(&session->notice, "This game's file is read-only or in use elsewhere, so it "
                                     "goes on as a new saved game.");
    }
}

static void save_game(Session *session) {
    if (!session->save.chosen && !session->save.resumed && !session->keeps_series &&
        !session_has_humans(session)) {
        return;
    }
    notice_clear(&session->notice);
    session->save_is_due = false;
    session->saved_at = pl_now();
    session->unsaved = !save_write(&session->save, session->record, &session->save_error);
    note_fork(session);
    if (session->unsaved) {
        notice_set(&session->notice, "This game is not being saved. %s",
                   session->save_error.message);
    }
}

/* Makes the players of `record`. Those that have memory are kept from the last game; the others are
 * made anew, because the game's seed may decide how they play. */
static bool seat_players(Session *session, const Record *record, ParlorError *error) {
    const ParlorPlayerSetup setup = {.rules = record->table.rules,
                                     .seed = pl_match_seed(record->match),
                                     .advisor = session->advisor,
                                     .timeout = session->bots.timeout,
                                     .log = session->bots.log};
    ParlorPlayer *made[PARLOR_MAX_SEATS] = {NULL};
    const int count = record->table.rules.players;
    for (int i = 0; i < count; i++) {
        const Entrant *entrant = &record->table.entrants[i];
        if (session->players[i] != NULL && entrant->traits->has_memory) {
            continue;
        }
        made[i] = parlor_player_new(entrant->name, entrant->spec, &setup, error);
        if (made[i] == NULL) {
            while (i-- > 0) {
                parlor_player_free(made[i]);
            }
            return false;
        }
    }
    for (int i = 0; i < count; i++) {
        if (made[i] != NULL) {
            parlor_player_free(session->players[i]);
            session->players[i] = made[i];
        }
        parlor_match_join(record->match, i, session->players[i]);
    }
    return true;
}

/* A game with no moves is saved only if it has a score or an edited position to keep, or a file
 * that the user chose. */
static void save_start(Session *session) {
    const Record *record = session->record;
    const bool is_set_up = pl_match_is_edited(record->match) && !parlor_match_over(record->match);
    if (!session->save.resumed &&
        (session->save.chosen || is_set_up || pl_series_games(&record->series) > 0)) {
        save_game(session);
    }
}

/* A series has one line of games. A game that is off that line must not add to its score. */
static void settle_series(Session *session) {
    Record *record = session->record;
    if (record->series.first_to == 0 || !session->save.resumed) {
        return;
    }
    if (session->save.contested || series_has_moved_on(record)) {
        record->series = (Series){0};
        record->continued = false;
        notice_set(&session->notice, "This game's match %s, so this does not count in it.",
                   session->save.contested ? "is open in another copy of Parlor" : "has moved on");
    } else if (session->save.forked) {
        record->series.id = fresh_series(record->series.first_to).id;
    }
}

Session *session_new(Record *record, Save *save, BotOptions bots, ParlorError *error) {
    Session *session = calloc(1, sizeof *session);
    if (session == NULL) {
        pl_record_free(record);
        if (save != NULL) {
            save_close(save);
        }
        pl_no_memory(error);
        return NULL;
    }
    session->record = record;
    session->bots = bots;
    session->advisor = parlor_advisor_new(&record->table.rules, NULL);
    if (save != NULL) {
        session->save = *save;
        *save = (Save){0};
    }
    if (!seat_players(session, record, error)) {
        session_free(session);
        return NULL;
    }
    note_fork(session);
    settle_series(session);
    save_start(session);
    return session;
}

Session *session_begin(const Table *table, int first_to, ParlorError *error) {
    Record *record = pl_record_new(table, NULL, fresh_seed(), error);
    if (record == NULL) {
        return NULL;
    }
    record->series = fresh_series(first_to);
    return session_new(record, NULL, (BotOptions){0}, error);
}

void session_catch_up(Session *session) {
    if (session->unsaved || session->save_is_due) {
        save_game(session); /* after a failure too: the disk may have room by now */
    }
}

/* Brings the file up to date and onto the disk, but keeps its lock. */
static void finish_saving(Session *session) {
    session_catch_up(session);
    const bool was_asked_for = session->save.chosen && !session->save.resumed;
    if (session->unsaved && session->loss != NULL &&
        (was_asked_for || session->save_error.lacks_resources)) {
        *session->loss = session->save_error;
        pl_error_prefix(session->loss, "The game was not saved to its end. ");
    }
    save_flush(&session->save);
}

void session_free(Session *session) {
    if (session == NULL) {
        return;
    }
    for (int i = 0; i < PARLOR_MAX_SEATS; i++) {
        pl_player_announce_close(session->players[i]);
    }
    for (int i = 0; i < PARLOR_MAX_SEATS; i++) {
        parlor_player_free(session->players[i]);
    }
    parlor_advisor_free(session->advisor);
    finish_saving(session);
    if (record_is_unfinished(session->record)) {
        save_mark_latest(&session->save);
    }
    save_close(&session->save);
    pl_record_free(session->record);
    free(session);
}

bool session_human_to_move(const Session *session) {
    const ParlorMatch *match = session->record->match;
    return !parlor_match_over(match) &&
           parlor_player_is_human(session->players[parlor_match_mover(match)]);
}

bool session_play(Session *session, ParlorMove move, ParlorError *error) {
    ParlorMatch *match = session->record->match;
    if (!parlor_match_play(match, move, error)) {
        return false;
    }
    /* First, so that no kill leaves a finished win that was never credited. */
    ParlorError lost;
    const bool credited = levels_credit(session->record, &lost);
    /* Bots alone can make thousands of moves a second, and each save writes the whole game. */
    session->save_is_due = !session_has_humans(session) && !parlor_match_over(match) &&
                           pl_now() < session->saved_at + BOTS_SAVE_INTERVAL;
    if (!session->save_is_due) {
        save_game(session);
    }
    if (!credited && !session->unsaved) {
        notice_set(&session->notice, "This win was not added to your progress. %s", lost.message);
    }
    return true;
}

void session_forfeit(Session *session, const ParlorError *reason) {
    ParlorMatch *match = session->record->match;
    notice_set(&session->fault, "%s forfeits. %s",
               parlor_player_name(session->players[parlor_match_mover(match)]), reason->message);
    parlor_match_forfeit(match);
    save_game(session);
}

/* The length of the history before the move that an undo goes back to; SIZE_MAX if none. */
static size_t undo_target(const Session *session) {
    const ParlorMatch *match = session->record->match;
    const bool anyone = !session_has_humans(session);
    size_t count = 0;
    const ParlorStep *steps = parlor_match_steps(match, &count);
    while (count-- > 0) {
        const int player = parlor_match_player_at(match, steps[count].seat);
        if (!steps[count].chance && (anyone || parlor_player_is_human(session->players[player]))) {
            break;
        }
    }
    return count;
}

bool session_undo(Session *session, ParlorError *error) {
    Record *record = session->record;
    if (record->series.first_to > 0) {
        return parlor_fail(error, "There is no undo in a match: every move counts.");
    }
    const size_t target = undo_target(session);
    if (target == SIZE_MAX) {
        return parlor_fail(error, "There is no move of yours to undo.");
    }
    size_t count = SIZE_MAX;
    while (count > target && parlor_match_undo(record->match)) {
        parlor_match_steps(record->match, &count);
    }
    record->undos += record->undos < INT_MAX;
    notice_clear(&session->fault);
    save_game(session);
    return true;
}

/* Whether the file holds nothing but a tally, which the next game has too. */
static bool is_blank(const Session *session) {
    const Record *record = session->record;
    size_t steps = 0;
    parlor_match_steps(record->match, &steps);
    return steps == 0 && record->undos == 0 && pl_record_has_tally(record) &&
           !pl_match_is_edited(record->match) && !parlor_match_over(record->match) &&
           !session->save.chosen;
}

bool session_replace(Session *session, Record *next, ParlorError *error) {
    if (!seat_players(session, next, error)) {
        pl_record_free(next);
        return false;
    }
    finish_saving(session);
    Record *last = session->record;
    const bool goes_on = next->series.first_to > 0 && pl_series_games(&next->series) > 0;
    const bool reuses_file = is_blank(session) && pl_series_games(&next->series) > 0;
    Save last_save = {0};
    if (!reuses_file) {
        last_save = session->save;
        session->save = (Save){0};
    }
    session->keeps_series = goes_on && (last_save.held || session->keeps_series);
    session->record = next;
    session->generation++;
    notice_clear(&session->fault);
    if (!session->unsaved) {
        notice_clear(&session->notice);
    }
    save_start(session);
    if (goes_on && last_save.held && session->save.held) {
        /* The new file has moved the series on. The mark keeps it so if that file is deleted. */
        save_flush(&session->save);
        last->continued = true;
        save_write(&last_save, last, NULL);
        save_flush(&last_save);
        save_mark_latest(&session->save);
    }
    save_close(&last_save);
    pl_record_free(last);
    return true;
}

const char *const *session_secrets(const Session *session) {
    const Table *table = &session->record->table;
    for (int i = 0; i < table->rules.players; i++) {
        if (table->entrants[i].traits->secrets != NULL) {
            return table->entrants[i].traits->secrets;
        }
    }
    return NULL;
}

const char *session_secret(const Session *session) {
    const char *const *secrets = session_secrets(session);
    return secrets != NULL ? pl_secret_choose(secrets, pl_match_seed(session->record->match))
                           : NULL;
}

bool record_has_commands(const Record *record) {
    for (int i = 0; i < record->table.rules.players; i++) {
        if (record->table.entrants[i].traits->runs_command) {
            return true;
        }
    }
    return false;
}
