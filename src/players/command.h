/* Splits an outside bot's command into words. No shell is involved, so nothing is expanded. */
#ifndef PARLOR_PLAYERS_COMMAND_H
#define PARLOR_PLAYERS_COMMAND_H

#include "players/entrant.h"

enum { COMMAND_MAX_WORDS = 128 };

/* `words` ends with NULL and points into `text`, so a command must not be copied. */
typedef struct BotCommand {
    char *words[COMMAND_MAX_WORDS + 1];
    char text[SPEC_SIZE];
} BotCommand;

/* Quotes and backslashes work as they do in sh. */
bool pl_command_split(BotCommand *command, const char *line, ParlorError *error);

#endif
