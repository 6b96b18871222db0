/* What may follow a game at its table, and what that does to the score. */
#ifndef PARLOR_ROOM_NEXT_GAME_H
#define PARLOR_ROOM_NEXT_GAME_H

#include "room/session.h"

/* Whether a game of a series with a target is in play or is to come, so that the game can be
 * neither left for another nor edited. If so, `error` says that. */
bool session_is_bound(const Session *session, ParlorError *error);

/* Begins another game, in a file of its own, from `position` (NULL for the opening). */
bool session_restart(Session *session, const char *position, int first, ParlorError *error);

/* Begins the next game, with the next player starting. After the last game of a series, it is the
 * first of a new one. */
bool session_rematch(Session *session, ParlorError *error);

/* The level that the winner has earned a game against, or zero. */
int session_next_level(const Session *session);
/* Begins a game or a series against that level, with a new score. */
bool session_move_up(Session *session, ParlorError *error);

#endif
