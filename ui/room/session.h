/* People and bots at one table, over one game or several. Both front ends play through this, so
 * every change to a game with a human in it is saved before either can show it. */
#ifndef UI_ROOM_SESSION_H
#define UI_ROOM_SESSION_H

#include "room/notice.h"
#include "store/save.h"

/* How outside bots are run. Zero gives the defaults. */
typedef struct BotOptions {
    double timeout;
    const struct ParlorBotLog *log;
} BotOptions;

typedef struct Session {
    Record *record;
    Save save;
    ParlorAdvisor *advisor; /* shared by the coach and every expert; NULL if the game has none */
    ParlorPlayer *players[PARLOR_MAX_SEATS];
    BotOptions bots;
    unsigned generation; /* counts the games, so a change of `record` can be noticed */
    int earlier_wins[PARLOR_MAX_SEATS];
    int earlier_draws;
    double saved_at;
    bool save_is_due;       /* bots alone have moved since then */
    bool unsaved;           /* the last save failed */
    ParlorError save_error; /* why */
    /* Optional, and outlives the session. It is told if a game is closed unsaved, when the user
     * named a new file for it or the system lacked resources. */
    ParlorError *loss;
    Notice notice; /* about saving; empty when all is well */
    Notice fault;  /* why a bot forfeited this game, if that is known */
} Session;

/* A seed that differs from run to run, and is short enough to type. */
uint64_t fresh_seed(void);

/* Starts the record's players, outside bots included. It takes over `record` and `save`, even
 * when it fails. `save` may be NULL for a new file among the records. */
Session *session_new(Record *record, Save *save, BotOptions bots, ParlorError *error);
/* The same for a new game at `table`, with a fresh seed. */
Session *session_begin(const Table *table, ParlorError *error);
void session_free(Session *session);

/* Saves the game if its file is behind. */
void session_catch_up(Session *session);

bool session_has_humans(const Session *session);
bool session_human_to_move(const Session *session);

/* An illegal move changes nothing. */
bool session_play(Session *session, ParlorMove move, ParlorError *error);

/* Ends the game against the mover, a bot that has failed for this reason. */
void session_forfeit(Session *session, const ParlorError *reason);

/* Goes back to before a human's last move; with no humans, to before anyone's. */
bool session_undo(Session *session, ParlorError *error);

/* Begins another game, in a file of its own, from `position` (NULL for the opening). */
bool session_restart(Session *session, const char *position, int first, ParlorError *error);
/* The same from the opening, with the next player starting. */
bool session_rematch(Session *session, ParlorError *error);

/* Games that `player` has won here, this one included; for PARLOR_NOBODY, the draws. */
int session_tally(const Session *session, int player);

/* The specs that a mystery bot at this table may be playing as, and the one that it is. Both are
 * NULL if there is no such bot. */
const char *const *session_secrets(const Session *session);
const char *session_secret(const Session *session);

/* Whether playing on from `record` would start a command, which needs the user's yes. */
bool record_has_commands(const Record *record);

#endif
