/* A listener to everything that passes between the library and its outside bots. */
#ifndef PARLOR_PLAYERS_BOT_LOG_H
#define PARLOR_PLAYERS_BOT_LOG_H

#include <parlor/base.h>

typedef enum BotStream { BOT_STARTED, BOT_INPUT, BOT_OUTPUT, BOT_ERRORS } BotStream;

typedef struct ParlorBotLog {
    /* Gets a line, which may hold any byte but NUL, or for BOT_STARTED the command. Several threads
     * may call it at once. */
    void (*write)(void *context, long process, BotStream stream, const char *line);
    void *context;
} BotLog;

#endif
