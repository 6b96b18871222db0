#include "room/session.h"

#include <parlor/internal/history.h>
#include <parlor/internal/random.h>
#include <parlor/internal/support.h>

#include <limits.h>
#include <stdlib.h>
#include <time.h>
#include <unistd.h>

static const double BOTS_SAVE_INTERVAL = 0.1;

static uint64_t short_seed(uint64_t bits) {
    return bits >> 32;
}

uint64_t fresh_seed(void) {
    struct timespec now;
    clock_gettime(CLOCK_REALTIME, &now);
    const uint64_t stream = pl_random((uint64_t)now.tv_sec, (uint64_t)now.tv_nsec);
    return short_seed(pl_random(stream, (uint64_t)getpid()));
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
    if (!session->save.chosen && !session->save.resumed && !session_has_humans(session)) {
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

/* A game with no moves is saved only if it has an edited position, or a file that the user chose.
 */
static void save_start(Session *session) {
    const ParlorMatch *match = session->record->match;
    if (!session->save.resumed &&
        (session->save.chosen || (pl_match_is_edited(match) && !parlor_match_over(match)))) {
        save_game(session);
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
    save_start(session);
    return session;
}

Session *session_begin(const Table *table, ParlorError *error) {
    Record *record = pl_record_new(table, NULL, fresh_seed(), error);
    return record != NULL ? session_new(record, NULL, (BotOptions){0}, error) : NULL;
}

void session_catch_up(Session *session) {
    if (session->unsaved || session->save_is_due) {
        save_game(session); /* after a failure too: the disk may have room by now */
    }
}

static void close_game(Session *session) {
    session_catch_up(session);
    const bool was_asked_for = session->save.chosen && !session->save.resumed;
    if (session->unsaved && session->loss != NULL &&
        (was_asked_for || session->save_error.lacks_resources)) {
        *session->loss = session->save_error;
        pl_error_prefix(session->loss, "The game was not saved to its end. ");
    }
    if (!parlor_match_over(session->record->match)) {
        save_mark_latest(&session->save);
    }
    save_flush(&session->save);
    save_close(&session->save);
    pl_record_free(session->record);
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
    close_game(session);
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
    /* Bots alone can make thousands of moves a second, and each save writes the whole game. */
    session->save_is_due = !session_has_humans(session) && !parlor_match_over(match) &&
                           pl_now() < session->saved_at + BOTS_SAVE_INTERVAL;
    if (!session->save_is_due) {
        save_game(session);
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

bool session_restart(Session *session, const char *position, int first, ParlorError *error) {
    enum { NEXT_GAME_STREAM = 101 };
    Table table = session->record->table;
    table.first = first;
    const uint64_t seed = pl_random(pl_match_seed(session->record->match), NEXT_GAME_STREAM);
    Record *next = pl_record_new(&table, position, short_seed(seed), error);
    if (next == NULL || !seat_players(session, next, error)) {
        pl_record_free(next);
        return false;
    }
    for (int player = 0; player < table.rules.players; player++) {
        session->earlier_wins[player] = session_tally(session, player);
    }
    session->earlier_draws = session_tally(session, PARLOR_NOBODY);
    close_game(session);
    session->record = next;
    session->generation++;
    notice_clear(&session->fault);
    if (!session->unsaved) {
        notice_clear(&session->notice);
    }
    save_start(session);
    return true;
}

bool session_rematch(Session *session, ParlorError *error) {
    const Table *table = &session->record->table;
    return session_restart(session, NULL, (table->first + 1) % table->rules.players, error);
}

int session_tally(const Session *session, int player) {
    const ParlorMatch *match = session->record->match;
    return (player == PARLOR_NOBODY ? session->earlier_draws : session->earlier_wins[player]) +
           (parlor_match_over(match) && parlor_match_winner(match) == player);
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
