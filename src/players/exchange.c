#include "players/exchange.h"

#include "base/support.h"
#include "players/load.h"

#include <inttypes.h>
#include <poll.h>
#include <stdio.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

enum { WATCH_INTERVAL_MS = 10, READ_SIZE = 8192, READS_TO_EMPTY_A_PIPE = 16 };

/* A longer step of the clock means that this program was stopped or starved, not the bot. */
static const double LONGEST_STEP = 0.1;
/* Waiting for a core extends a bot's time, but only to this many times its limit. */
static const double MOST_EXTENSION = 10;
/* An answer within this share of the limit is quick. */
static const double QUICK_SHARE = 0.02;
/* How long a bot whose output has ended may take to end too. */
static const double ENDING_SECONDS = 1;

bool pl_exchange_start(Exchange *exchange, const char *command, const char *header,
                       const BotLog *log, ParlorError *error) {
    if (!pl_process_start(&exchange->process, command, error)) {
        return false;
    }
    snprintf(exchange->outbox, sizeof exchange->outbox, "%s\n", header);
    exchange->outbox_length = strlen(exchange->outbox);
    exchange->errors_closed = false;
    exchange->answers = 0;
    pl_transcript_start(&exchange->transcript, log, exchange->process.id, command);
    return true;
}

static void restart_clock(Exchange *exchange) {
    exchange->waited = 0;
    exchange->queued_before = exchange->answers == 0 ? 0 : -1;
}

void pl_exchange_ask(Exchange *exchange, Replies replies) {
    exchange->replies = replies;
    exchange->sent = 0;
    restart_clock(exchange);
}

static ssize_t read_stream(Exchange *exchange, BotStream stream, char bytes[READ_SIZE]) {
    const int fd = stream == BOT_ERRORS ? exchange->process.errors : exchange->process.output;
    const ssize_t got = read(fd, bytes, READ_SIZE);
    if (got > 0) {
        pl_transcript_add(&exchange->transcript, stream, bytes, (size_t)got);
    }
    exchange->errors_closed = exchange->errors_closed || (got == 0 && stream == BOT_ERRORS);
    return got;
}

static void empty_pipes(Exchange *exchange) {
    char bytes[READ_SIZE];
    for (BotStream stream = BOT_OUTPUT; stream <= BOT_ERRORS; stream++) {
        for (int i = 0; i < READS_TO_EMPTY_A_PIPE && read_stream(exchange, stream, bytes) > 0;
             i++) {
        }
    }
}

/* Keeps reading meanwhile, so that a full pipe cannot hold the bot up. */
static bool await_end(Exchange *exchange, double deadline, ProcessEnd *end) {
    while (!pl_process_ended(&exchange->process, end)) {
        if (pl_now() >= deadline) {
            return false;
        }
        empty_pipes(exchange);
        poll(NULL, 0, 1);
    }
    return true;
}

void pl_exchange_stop(Exchange *exchange, double grace) {
    if (exchange->process.id == 0) {
        return;
    }
    pl_process_close_input(&exchange->process);
    ProcessEnd end;
    await_end(exchange, exchange->process.input_closed_at + grace, &end);
    empty_pipes(exchange);
    pl_transcript_end(&exchange->transcript);
    pl_process_kill(&exchange->process);
}

static void send_positions(Exchange *exchange) {
    const Replies *replies = &exchange->replies;
    while (exchange->sent < replies->count &&
           exchange->outbox_length + PARLOR_TEXT_SIZE <= sizeof exchange->outbox) {
        char *line = exchange->outbox + exchange->outbox_length;
        replies->game->write_position(&replies->states[exchange->sent++], line);
        exchange->outbox_length += strlen(line);
        exchange->outbox[exchange->outbox_length++] = '\n';
    }
    const ssize_t written =
        exchange->outbox_length > 0
            ? write(exchange->process.input, exchange->outbox, exchange->outbox_length)
            : 0;
    if (written > 0) {
        pl_transcript_add(&exchange->transcript, BOT_INPUT, exchange->outbox, (size_t)written);
        exchange->outbox_length -= (size_t)written;
        memmove(exchange->outbox, exchange->outbox + written, exchange->outbox_length);
    }
}

static bool has_unsent_input(const Exchange *exchange) {
    return exchange->sent < exchange->replies.count || exchange->outbox_length > 0;
}

static bool has_unread_input(const Exchange *exchange) {
    struct pollfd input = {.fd = exchange->process.unread, .events = POLLIN};
    return has_unsent_input(exchange) || poll(&input, 1, 0) > 0;
}

static void set_hint(Exchange *exchange, const char *text) {
    snprintf(exchange->replies.hint.text, sizeof exchange->replies.hint.text, "%s", text);
}

/* For a bot whose output has ended: fails with how its process ended. */
static bool fail_ended(Exchange *exchange, ParlorError *fault) {
    ProcessEnd end;
    if (!await_end(exchange, pl_now() + ENDING_SECONDS, &end)) {
        return parlor_fail(fault, "closed its output without answering");
    }
    const bool clean = !end.by_signal && end.number == 0;
    if (clean && exchange->replies.length > 0) {
        set_hint(exchange, "Its last output had no newline. End each answer with one.");
    } else if (clean && exchange->answers > 0) {
        set_hint(exchange, "One process serves every move of every game, so it must keep reading "
                           "until its input ends.");
    } else if (clean) {
        set_hint(exchange, "It ended without an answer. A function alone is not enough: a bot "
                           "needs a loop that reads each position and prints a move.");
    }
    exchange->replies.fault = FAULT_CRASH;
    return parlor_fail(fault, "crashed or quit (%s %d)", end.by_signal ? "signal" : "exit status",
                       end.number);
}

static bool fail_late(Exchange *exchange, ParlorError *fault) {
    Replies *replies = &exchange->replies;
    if (replies->length > 0) {
        set_hint(
            exchange,
            "It has printed text with no newline. End each answer with one, and print no prompt.");
    } else if (exchange->answers > 0) {
        snprintf(replies->hint.text, sizeof replies->hint.text,
                 "It had answered %" PRIu64 " before, so look for an endless loop or a branch that "
                 "prints nothing here, or raise --timeout.",
                 exchange->answers);
    } else if (has_unread_input(exchange)) {
        set_hint(exchange,
                 "It has not read its input. If it is only slow to start, raise --timeout.");
    } else {
        set_hint(exchange,
                 "Does it read one line at a time, end each answer with a newline, and flush?");
    }
    replies->fault = FAULT_TIMEOUT;
    return parlor_fail(fault, "timed out after %g s", exchange->timeout);
}

/* Waits briefly for the bot and takes what it has written. */
static bool receive(Exchange *exchange, ParlorError *fault) {
    enum { OUTPUT, ERRORS, INPUT };
    const Process *process = &exchange->process;
    struct pollfd fds[] = {
        [OUTPUT] = {.fd = process->output, .events = POLLIN},
        [ERRORS] = {.fd = exchange->errors_closed ? -1 : process->errors, .events = POLLIN},
        [INPUT] = {.fd = has_unsent_input(exchange) ? process->input : -1, .events = POLLOUT},
    };
    if (poll(fds, PL_COUNT(fds), WATCH_INTERVAL_MS) == 0) {
        /* A child of the bot may hold the pipe open after the bot itself has gone. */
        ProcessEnd end;
        return !pl_process_ended(process, &end) || poll(&fds[OUTPUT], 1, 0) != 0 ||
               fail_ended(exchange, fault);
    }
    char bytes[READ_SIZE];
    if (fds[ERRORS].revents != 0) {
        read_stream(exchange, BOT_ERRORS, bytes);
    }
    const ssize_t got = fds[OUTPUT].revents != 0 ? read_stream(exchange, BOT_OUTPUT, bytes) : -1;
    if (got == 0) {
        return fail_ended(exchange, fault);
    }
    return got < 0 || pl_replies_feed(&exchange->replies, bytes, (size_t)got, fault);
}

/* Counts `step` seconds against the bot, but not its time in the queue for a core. */
static bool is_late(Exchange *exchange, double step) {
    exchange->waited += step < LONGEST_STEP ? step : LONGEST_STEP;
    /* Reading the queue time costs more than a quick answer does. */
    if (exchange->queued_before < 0 && exchange->waited >= QUICK_SHARE * exchange->timeout) {
        exchange->queued_before = pl_seconds_queued(exchange->process.id);
    }
    if (exchange->waited <= exchange->timeout) {
        return false;
    }
    const double queued = exchange->queued_before < 0
                              ? 0
                              : pl_seconds_queued(exchange->process.id) - exchange->queued_before;
    return exchange->waited - queued > exchange->timeout ||
           exchange->waited > MOST_EXTENSION * exchange->timeout;
}

/* A bot that flushes each answer would wake this thread for each, which costs both more than the
 * answer does. So while many are due, sleep for about the least that they can take. */
static void let_answers_gather(const Exchange *exchange) {
    enum { MANY = 8, NANOSECONDS_EACH = 1500, MOST = 500 };
    const size_t due = exchange->sent - exchange->replies.answered;
    if (exchange->sent >= exchange->replies.answered + MANY) {
        nanosleep(&(struct timespec){.tv_nsec = NANOSECONDS_EACH * (due < MOST ? (long)due : MOST)},
                  NULL);
    }
}

ParlorStatus pl_exchange_wait(Exchange *exchange, const ParlorWatch *watch, ParlorError *fault) {
    const Replies *replies = &exchange->replies;
    while (replies->answered < replies->count) {
        if (!parlor_keep_going(watch, -1)) {
            return PARLOR_CANCELLED;
        }
        const size_t before = replies->answered;
        const double started = pl_now();
        send_positions(exchange);
        let_answers_gather(exchange);
        const bool received = receive(exchange, fault);
        exchange->answers += replies->answered - before;
        if (!received) {
            return PARLOR_FAILED;
        }
        /* Only a whole answer restarts the clock, so a few bytes at a time gain nothing. */
        if (replies->answered > before) {
            restart_clock(exchange);
        } else if (is_late(exchange, pl_now() - started)) {
            fail_late(exchange, fault);
            return PARLOR_FAILED;
        }
    }
    if (has_unread_input(exchange)) {
        parlor_fail(fault, "answered without reading its input (the header needs no answer)");
        return PARLOR_FAILED;
    }
    return PARLOR_OK;
}
