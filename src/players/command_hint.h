/* Why a bot's command does not do what its author meant. */
#ifndef PARLOR_PLAYERS_COMMAND_HINT_H
#define PARLOR_PLAYERS_COMMAND_HINT_H

#include "players/command.h"

/* A sentence or two that names a cause and the way out; empty if there is nothing to say. */
typedef struct Hint {
    char text[400];
} Hint;

/* For a command that started, but ended before it gave any answer. */
Hint pl_hint_for_crash(const BotCommand *command);
/* For a command that failed to start with this errno value. It is never empty. */
Hint pl_hint_for_start(const BotCommand *command, int failure);

#endif
