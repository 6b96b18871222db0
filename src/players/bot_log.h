/* What passes between the library and an outside bot: as lines for a log, and the end of the bot's
 * standard error for a message. */
#ifndef PARLOR_PLAYERS_BOT_LOG_H
#define PARLOR_PLAYERS_BOT_LOG_H

#include <parlor/base.h>

typedef enum BotStream { BOT_STARTED, BOT_INPUT, BOT_OUTPUT, BOT_ERRORS } BotStream;

/* A listener to every outside bot. */
typedef struct ParlorBotLog {
    /* Gets a line, which may hold any byte but NUL, or for BOT_STARTED the command. Several threads
     * may call it at once. */
    void (*write)(void *context, long process, BotStream stream, const char *line);
    void *context;
} BotLog;

enum { TRANSCRIPT_LINE_SIZE = 1024, TRANSCRIPT_TAIL_SIZE = 300 };

/* Cuts the streams of one process into lines. */
typedef struct Transcript {
    const BotLog *log; /* may be NULL */
    long process;
    size_t lengths[BOT_ERRORS + 1];
    char unfinished[BOT_ERRORS + 1][TRANSCRIPT_LINE_SIZE];
    size_t tail_length;
    char tail[TRANSCRIPT_TAIL_SIZE];
} Transcript;

void pl_transcript_start(Transcript *transcript, const BotLog *log, long process,
                         const char *command);
void pl_transcript_add(Transcript *transcript, BotStream stream, const char *bytes, size_t size);
/* Logs any lines that were left without a newline. */
void pl_transcript_end(Transcript *transcript);

/* The last lines of standard error, joined into one. */
void pl_transcript_tail(const Transcript *transcript, char *joined, size_t size);

#endif
