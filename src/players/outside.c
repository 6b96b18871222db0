/* Outside bots: programs that read positions and write moves. */
#include "base/support.h"
#include "game/rules.h"
#include "players/entrant.h"
#include "players/exchange.h"
#include "players/load.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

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

static ParlorStatus choose_many(void *memory, const ParlorState states[], size_t count,
                                ParlorMove moves[], size_t *answered, const ParlorWatch *watch,
                                ParlorError *error) {
    OutsideBot *bot = memory;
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
    .choose_many = choose_many,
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
