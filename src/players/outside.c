/* Outside bots: programs that read positions and write moves. */
#include "players/command.h"
#include "players/process.h"
#include "players/replies.h"

#include <parlor/internal/entrant.h>
#include <parlor/internal/rules.h>
#include <parlor/internal/support.h>
#include <parlor/internal/text.h>

#include <poll.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { DEFAULT_TIMEOUT = 5, WATCH_INTERVAL_MS = 10, TAIL_SIZE = 300, BUFFER_SIZE = 16384 };

/* Time for a bot to finish after its input has ended. */
static const double GRACE_SECONDS = 0.05;

typedef struct OutsideBot {
    ParlorRules rules;
    double timeout;
    Process process;
    bool errors_closed;
    size_t tail_length;
    char tail[TAIL_SIZE]; /* the end of its standard error */
    size_t outbox_length;
    char outbox[BUFFER_SIZE];
    char command[SPEC_SIZE];
} OutsideBot;

static bool launch(OutsideBot *bot, ParlorError *error) {
    const ParlorGame *game = bot->rules.game;
    const Notation options = pl_rules_text(&bot->rules);
    snprintf(bot->outbox, sizeof bot->outbox, "parlor 1 %s%s%s", game->name,
             options.text[0] != '\0' ? " " : "", options.text);
    if (game->min_players != game->max_players) {
        pl_text_append(bot->outbox, sizeof bot->outbox, " players=%d", bot->rules.players);
    }
    pl_text_append(bot->outbox, sizeof bot->outbox, "\n");
    bot->outbox_length = strlen(bot->outbox);
    bot->tail_length = 0;
    bot->errors_closed = false;
    return pl_process_start(&bot->process, bot->command, error);
}

/* Reads some of the bot's standard error and keeps the end. Returns whether there was any. */
static bool read_errors(OutsideBot *bot) {
    char text[TAIL_SIZE + BUFFER_SIZE];
    memcpy(text, bot->tail, bot->tail_length);
    const ssize_t got = read(bot->process.errors, text + bot->tail_length, BUFFER_SIZE);
    bot->errors_closed = got == 0;
    if (got <= 0) {
        return false;
    }
    const size_t length = bot->tail_length + (size_t)got;
    bot->tail_length = length < TAIL_SIZE ? length : TAIL_SIZE - 1;
    memcpy(bot->tail, text + length - bot->tail_length, bot->tail_length);
    return true;
}

/* The last lines of the bot's standard error, joined into one. */
static const char *join_tail(OutsideBot *bot, char *joined, size_t size) {
    for (size_t i = 0; i < bot->tail_length; i++) {
        bot->tail[i] = bot->tail[i] == '\0' ? '?' : bot->tail[i];
    }
    bot->tail[bot->tail_length] = '\0';
    joined[0] = '\0';
    char *rest = NULL;
    for (char *line = strtok_r(bot->tail, "\n", &rest); line; line = strtok_r(NULL, "\n", &rest)) {
        line = pl_text_trim(line);
        /* Marks that point into the line above mean nothing once the lines are joined. */
        if (line[strspn(line, "^~ ")] != '\0') {
            pl_text_append(joined, size, "%s%s", joined[0] != '\0' ? " | " : "", line);
        }
    }
    return joined;
}

static void send_positions(OutsideBot *bot, const Replies *replies, size_t *sent) {
    while (*sent < replies->count && bot->outbox_length + PARLOR_TEXT_SIZE <= sizeof bot->outbox) {
        char *line = bot->outbox + bot->outbox_length;
        replies->game->write_position(&replies->states[(*sent)++], line);
        bot->outbox_length += strlen(line);
        bot->outbox[bot->outbox_length++] = '\n';
    }
    const ssize_t written =
        bot->outbox_length > 0 ? write(bot->process.input, bot->outbox, bot->outbox_length) : 0;
    if (written > 0) {
        bot->outbox_length -= (size_t)written;
        memmove(bot->outbox, bot->outbox + written, bot->outbox_length);
    }
}

static bool has_unread_input(const OutsideBot *bot) {
    struct pollfd input = {.fd = bot->process.unread, .events = POLLIN};
    return bot->outbox_length > 0 || poll(&input, 1, 0) > 0;
}

/* For a bot whose output has ended: fails with how its process ended. */
static bool fail_ended(const OutsideBot *bot, ParlorError *error) {
    const double deadline = pl_now() + GRACE_SECONDS;
    char how[32];
    while (!pl_process_ended(&bot->process, how, sizeof how)) {
        if (pl_now() > deadline) {
            return parlor_fail(error, "closed its output without answering");
        }
        poll(NULL, 0, 1);
    }
    return parlor_fail(error, "crashed or quit (%s)", how);
}

static bool fail_late(const OutsideBot *bot, ParlorError *error) {
    return parlor_fail(error, "timed out after %g s (%s)", bot->timeout,
                       has_unread_input(bot) ? "it has not read its input"
                                             : "does it end each answer with a newline and flush?");
}

/* Waits briefly for the bot and takes what it has written. */
static bool receive(OutsideBot *bot, Replies *replies, bool more_to_send, ParlorError *error) {
    enum { OUTPUT, ERRORS, INPUT };
    struct pollfd fds[] = {
        [OUTPUT] = {.fd = bot->process.output, .events = POLLIN},
        [ERRORS] = {.fd = bot->errors_closed ? -1 : bot->process.errors, .events = POLLIN},
        [INPUT] = {.fd = more_to_send ? bot->process.input : -1, .events = POLLOUT},
    };
    char bytes[BUFFER_SIZE];
    if (poll(fds, PL_COUNT(fds), WATCH_INTERVAL_MS) == 0) {
        /* A child of the bot may hold the pipe open after the bot itself has gone. */
        const bool gone = pl_process_ended(&bot->process, bytes, sizeof bytes);
        return !gone || poll(&fds[OUTPUT], 1, 0) != 0 || fail_ended(bot, error);
    }
    if (fds[ERRORS].revents != 0) {
        read_errors(bot);
    }
    const ssize_t got = fds[OUTPUT].revents != 0 ? read(fds[OUTPUT].fd, bytes, sizeof bytes) : -1;
    if (got == 0) {
        return fail_ended(bot, error);
    }
    return got < 0 || pl_replies_feed(replies, bytes, (size_t)got, error);
}

static ParlorStatus exchange(OutsideBot *bot, Replies *replies, const ParlorWatch *watch,
                             ParlorError *error) {
    size_t sent = 0;
    double deadline = pl_now() + bot->timeout;
    while (replies->answered < replies->count) {
        if (!parlor_keep_going(watch, -1)) {
            return PARLOR_CANCELLED;
        }
        const size_t answered = replies->answered;
        send_positions(bot, replies, &sent);
        if (!receive(bot, replies, sent < replies->count || bot->outbox_length > 0, error)) {
            return PARLOR_FAILED;
        }
        /* Only a whole answer renews the deadline, so a few bytes at a time do not extend it. */
        if (replies->answered > answered) {
            deadline = pl_now() + bot->timeout;
        } else if (pl_now() > deadline) {
            fail_late(bot, error);
            return PARLOR_FAILED;
        }
    }
    if (sent < replies->count || has_unread_input(bot)) {
        parlor_fail(error, "answered without reading its input (the header needs no answer)");
        return PARLOR_FAILED;
    }
    return PARLOR_OK;
}

static void report_fault(OutsideBot *bot, const Replies *replies, const char *fault,
                         ParlorError *error) {
    enum { READS_TO_EMPTY_A_PIPE = 8 };
    for (int i = 0; i < READS_TO_EMPTY_A_PIPE && read_errors(bot); i++) {
    }
    const size_t at = replies->answered < replies->count ? replies->answered : replies->count - 1;
    char joined[2 * TAIL_SIZE];
    const char *tail = join_tail(bot, joined, sizeof joined);
    parlor_fail(error, "It %s at position '%s'.%s%s", fault,
                pl_position_text(replies->game, &replies->states[at]).text,
                *tail != '\0' ? " Its standard error ends: " : "", tail);
}

/* Sends all the positions without waiting for answers. After a fault or a cancellation the process
 * is gone, and the next call starts another. */
static ParlorStatus choose_many(void *memory, const ParlorState states[], size_t count,
                                ParlorMove moves[], const ParlorWatch *watch, ParlorError *error) {
    OutsideBot *bot = memory;
    if (count == 0) {
        return PARLOR_OK;
    }
    if (bot->process.id == 0 && !launch(bot, error)) {
        return PARLOR_FAILED;
    }
    Replies replies = {.game = bot->rules.game, .states = states, .moves = moves, .count = count};
    ParlorError fault;
    const ParlorStatus status = exchange(bot, &replies, watch, &fault);
    if (status == PARLOR_FAILED) {
        report_fault(bot, &replies, fault.message, error);
    }
    if (status != PARLOR_OK) {
        pl_process_stop(&bot->process, 0);
    }
    return status;
}

static void announce_close(void *memory) {
    pl_process_close_input(&((OutsideBot *)memory)->process);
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
    bot->timeout = setup->timeout > 0 ? setup->timeout : DEFAULT_TIMEOUT;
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
    pl_process_stop(&bot->process, GRACE_SECONDS);
    free(bot);
}

static ParlorStatus outside_weigh(const ParlorQuestion *question, double weights[]) {
    ParlorMove move = 0;
    const ParlorStatus status =
        choose_many(question->memory, question->state, 1, &move, question->watch, question->error);
    for (int i = 0; i < question->turn->count; i++) {
        weights[i] = question->turn->moves[i] == move;
    }
    return status;
}

static const PlayerTraits traits = {
    .runs_command = true,
    .has_memory = true,
    .may_fault = true,
    .is_slow = true,
    .descriptors = PROCESS_DESCRIPTORS,
    .check_argument = check_command,
    .choose_many = choose_many,
    .announce_close = announce_close,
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
