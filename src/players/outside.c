#include "players/outside.h"

#include "base/support.h"
#include "game/player.h"
#include "game/rules.h"
#include "players/process.h"
#include "players/transcript.h"

#include <inttypes.h>
#include <poll.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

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

enum { DEFAULT_TIMEOUT = 5 };

/* Time for a bot to finish, and save anything it wants to, after its input has ended. */
static const double GRACE_SECONDS = 1;

typedef struct OutsideBot {
    ParlorRules rules;
    const BotLog *log;
    Exchange exchange;
    char command[SPEC_SIZE];

    /* A question whose asker stopped waiting. The bot thinks on, in case it is asked again. */
    bool interrupted;
    ParlorState state;
    ParlorMove move;
} OutsideBot;

static bool launch(OutsideBot *bot, ParlorError *error) {
    const ParlorGame *game = bot->rules.game;
    const Notation options = pl_rules_text(&bot->rules);
    char header[2 * PARLOR_TEXT_SIZE];
    snprintf(header, sizeof header, "parlor 1 %s%s%s", game->name,
             options.text[0] != '\0' ? " " : "", options.text);
    if (game->min_players != game->max_players) {
        pl_text_append(header, sizeof header, " players=%d", bot->rules.players);
    }
    return pl_exchange_start(&bot->exchange, bot->command, header, bot->log, error);
}

/* A mistake in the command explains more than anything that the process then did. */
static Hint best_hint(const OutsideBot *bot) {
    BotCommand command;
    if (bot->exchange.answers == 0 && pl_command_split(&command, bot->command, NULL)) {
        const Hint hint = pl_hint_for_crash(&command);
        if (hint.text[0] != '\0') {
            return hint;
        }
    }
    return bot->exchange.replies.hint;
}

static void report_fault(const OutsideBot *bot, const char *fault, ParlorError *error) {
    if (!pl_has_process_room()) {
        pl_no_resource(error,
                       "'%s' failed while the system had almost no processes left, so it may not "
                       "be to blame. Raise the limit with 'ulimit -u', or run fewer bots.",
                       pl_excerpt(bot->command).text);
        return;
    }
    const Replies *replies = &bot->exchange.replies;
    const size_t at = replies->answered < replies->count ? replies->answered : replies->count - 1;
    const Hint hint = best_hint(bot);
    char tail[2 * TRANSCRIPT_TAIL_SIZE];
    pl_transcript_tail(&bot->exchange.transcript, tail, sizeof tail);
    parlor_fail(error, "It %s at position '%s'.%s%s%s%s", fault,
                pl_position_text(replies->game, &replies->states[at]).text,
                hint.text[0] != '\0' ? " " : "", hint.text,
                *tail != '\0' ? " Its standard error ends: " : "", tail);
}

/* After a fault or an abandoned question the process is gone, and this starts another. */
static bool ask(OutsideBot *bot, const ParlorState states[], size_t count, ParlorMove moves[],
                ParlorError *error) {
    if (bot->interrupted) {
        pl_exchange_stop(&bot->exchange, 0);
    }
    bot->interrupted = false;
    pl_exchange_ask(
        &bot->exchange,
        (Replies){.game = bot->rules.game, .states = states, .moves = moves, .count = count});
    return bot->exchange.process.id != 0 || launch(bot, error);
}

static ParlorStatus await_answers(OutsideBot *bot, const ParlorWatch *watch, ParlorError *error) {
    ParlorError fault;
    const ParlorStatus status = pl_exchange_wait(&bot->exchange, watch, &fault);
    bot->interrupted = status == PARLOR_CANCELLED;
    if (status == PARLOR_FAILED) {
        pl_exchange_stop(&bot->exchange, 0);
        report_fault(bot, fault.message, error);
    }
    return status;
}

ParlorStatus pl_bot_choose_many(ParlorPlayer *player, const ParlorState states[], size_t count,
                                ParlorMove moves[], size_t *answered, const ParlorWatch *watch,
                                ParlorError *error) {
    OutsideBot *bot = player->memory;
    *answered = 0;
    if (count == 0) {
        return PARLOR_OK;
    }
    if (!ask(bot, states, count, moves, error)) {
        return PARLOR_FAILED;
    }
    const ParlorStatus status = await_answers(bot, watch, error);
    *answered = bot->exchange.replies.answered;
    if (bot->interrupted) {
        pl_exchange_stop(&bot->exchange, 0); /* `states` and `moves` may not last */
        bot->interrupted = false;
    }
    return status;
}

static ParlorStatus outside_weigh(const ParlorQuestion *question, double weights[]) {
    OutsideBot *bot = question->memory;
    if (!bot->interrupted ||
        memcmp(bot->state.bytes, question->state->bytes, sizeof bot->state.bytes) != 0) {
        bot->state = *question->state;
        if (!ask(bot, &bot->state, 1, &bot->move, question->error)) {
            return PARLOR_FAILED;
        }
    }
    const ParlorStatus status = await_answers(bot, question->watch, question->error);
    for (int i = 0; i < question->turn->count; i++) {
        weights[i] = question->turn->moves[i] == bot->move;
    }
    return status;
}

void pl_bot_announce_close(ParlorPlayer *player) {
    if (player != NULL && player->strategy == &pl_outside_bot) {
        OutsideBot *bot = player->memory;
        pl_process_close_input(&bot->exchange.process);
    }
}

FaultKind pl_bot_last_fault(const ParlorPlayer *player) {
    const OutsideBot *bot = player->memory;
    return player->strategy == &pl_outside_bot ? bot->exchange.replies.fault : FAULT_OTHER;
}

static void announce_close(void *memory) {
    pl_process_close_input(&((OutsideBot *)memory)->exchange.process);
}

static FaultKind last_fault(const void *memory) {
    return ((const OutsideBot *)memory)->exchange.replies.fault;
}

static bool check_command(const char *argument, ParlorError *error) {
    BotCommand command;
    return pl_command_split(&command, argument, error);
}

static bool outside_open(void **memory, const ParlorPlayerSetup *setup, const char *argument,
                         ParlorError *error) {
    OutsideBot *bot = calloc(1, sizeof *bot);
    if (bot == NULL) {
        return pl_no_memory(error);
    }
    bot->rules = setup->rules;
    bot->log = setup->log;
    bot->exchange.timeout = setup->timeout > 0 ? setup->timeout : DEFAULT_TIMEOUT;
    snprintf(bot->command, sizeof bot->command, "%s", argument);
    if (!launch(bot, error)) {
        free(bot);
        return false;
    }
    *memory = bot;
    return true;
}

static void outside_close(void *memory) {
    OutsideBot *bot = memory;
    pl_exchange_stop(&bot->exchange, GRACE_SECONDS);
    free(bot);
}

static const PlayerTraits traits = {
    .runs_command = true,
    .has_memory = true,
    .may_fault = true,
    .is_slow = true,
    .descriptors = PROCESS_DESCRIPTORS,
    .check_argument = check_command,
    .announce_close = announce_close,
    .last_fault = last_fault,
};

const ParlorStrategy pl_outside_bot = {
    .name = "exec",
    .summary = "A program of yours that reads positions and writes moves.",
    .argument = "COMMAND",
    .weigh = outside_weigh,
    .open = outside_open,
    .close = outside_close,
    .traits = &traits,
};
