/* What a bot's process has been sent and has written: as lines for the log, and the end of its
 * standard error for a message. */
#ifndef PARLOR_PLAYERS_TRANSCRIPT_H
#define PARLOR_PLAYERS_TRANSCRIPT_H

#include "players/bot_log.h"

enum { TRANSCRIPT_LINE_SIZE = 1024, TRANSCRIPT_TAIL_SIZE = 300 };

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
