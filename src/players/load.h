/* What the system, and not a bot, is to blame for. */
#ifndef PARLOR_PLAYERS_LOAD_H
#define PARLOR_PLAYERS_LOAD_H

#include <parlor/base.h>

#include <sys/types.h>

/* The most seconds that a process, or one that it started, has been ready to run while every core
 * was busy; 0 where the system does not say. */
double pl_seconds_queued(pid_t process);

/* Whether the limit on processes leaves room for a bot and the threads that it may need. */
bool pl_has_process_room(void);

#endif
