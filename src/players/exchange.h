/* Sending positions to an outside bot's process, and reading its answers in time. */
#ifndef PARLOR_PLAYERS_EXCHANGE_H
#define PARLOR_PLAYERS_EXCHANGE_H

#include "players/process.h"
#include "players/replies.h"
#include "players/transcript.h"

enum { EXCHANGE_BUFFER_SIZE = 16384 };

/* Start with `timeout` set, and the rest zero. */
typedef struct Exchange {
    double timeout;
    Process process;
    Transcript transcript;
    uint64_t answers; /* from this process */
    bool errors_closed;
    size_t outbox_length;
    char outbox[EXCHANGE_BUFFER_SIZE];

    /* The questions in hand. */
    Replies replies;
    size_t sent;
    double waited;        /* for the next answer */
    double queued_before; /* pl_seconds_queued() early in that wait; negative until it is read */
} Exchange;

bool pl_exchange_start(Exchange *exchange, const char *command, const char *header,
                       const BotLog *log, ParlorError *error);

/* Takes on new questions. */
void pl_exchange_ask(Exchange *exchange, Replies replies);

/* Waits for their answers; after a cancellation it can be called again. On a fault, `fault` gets a
 * phrase such as "timed out after 5 s", and the replies may get a hint. */
ParlorStatus pl_exchange_wait(Exchange *exchange, const ParlorWatch *watch, ParlorError *fault);

/* Closes the bot's input and kills its group, once it has ended or had `grace` seconds to. */
void pl_exchange_stop(Exchange *exchange, double grace);

#endif
