/* The trial games, which are the same for every bot and every seed. They decide whether a bot is
 * broken, and show how long its games take. */
#include "base/random.h"
#include "base/support.h"
#include "players/bot_log.h"
#include "tournament/engine.h"
#include "tournament/samples.h"

#include <string.h>

/* A built-in player cannot be broken, and is only timed. */
enum { MOST_FORFEITS = CONTEST_TRIAL_GAMES / 10, TIMING_GAMES = 3 };

typedef struct Trial {
    Examination *examination;
    const BotLog *outer_log;
    size_t log_length;
    int rival;
} Trial;

/* Keeps the end of the standard error. */
static void write_log(void *context, long process, BotStream stream, const char *line) {
    Trial *trial = context;
    if (trial->outer_log != NULL) {
        trial->outer_log->write(trial->outer_log->context, process, stream, line);
    }
    if (stream != BOT_ERRORS) {
        return;
    }
    char *log = trial->examination->log;
    const size_t length = strnlen(line, CONTEST_LOG_SIZE - 2);
    const char *kept = log;
    while (trial->log_length + length + 2 > CONTEST_LOG_SIZE) {
        const size_t dropped = strcspn(kept, "\n") + 1;
        kept += dropped;
        trial->log_length -= dropped;
    }
    memmove(log, kept, trial->log_length);
    memcpy(log + trial->log_length, line, length);
    trial->log_length += length;
    log[trial->log_length++] = '\n';
    log[trial->log_length] = '\0';
}

static bool keep_sample(void *context, const Setback *setback) {
    const Trial *trial = context;
    SampleGame *found[SAMPLE_KINDS] = {0};
    if (setback->sitters[setback->player] == 0 && !pl_sample_keep(found, setback)) {
        return false;
    }
    for (int kind = 0; kind < SAMPLE_KINDS; kind++) {
        if (found[kind] != NULL && trial->examination->samples[kind] == NULL) {
            found[kind]->trial_rival = trial->rival;
            trial->examination->samples[kind] = found[kind];
            found[kind] = NULL;
        }
    }
    pl_samples_clear(found);
    return true;
}

static bool seat_rivals(Sitting *sitting, const char *spec) {
    for (int i = 1; i < sitting->setup->rules.players; i++) {
        parlor_player_free(sitting->sitters[i].player);
        sitting->sitters[i].player = parlor_player_new(NULL, spec, sitting->setup, sitting->error);
        if (sitting->sitters[i].player == NULL) {
            return false;
        }
    }
    return true;
}

/* Plays until the bot has had `end` games in all, or is broken. */
static ParlorStatus play_until(Sitting *sitting, Examination *examination, int end) {
    const Sitter *bot = &sitting->sitters[0];
    ParlorStatus status = PARLOR_OK;
    while (status == PARLOR_OK && examination->trial_games < end && !examination->broken) {
        Share shares[PARLOR_MAX_SEATS] = {{0}};
        const int number = examination->trial_games++;
        status = pl_sitting_game(sitting, number % sitting->setup->rules.players,
                                 pl_random(0, (uint64_t)number), shares);
        examination->trial_forfeits = bot->faults;
        examination->fault = bot->fault;
        examination->broken = bot->faults > MOST_FORFEITS;
    }
    return status;
}

/* Only the games against `random` are timed, since it takes no time itself. */
static ParlorStatus play_trials(Sitting *sitting, Trial *trial, bool may_fault, double started) {
    Examination *examination = trial->examination;
    const int timed = may_fault ? CONTEST_TRIAL_GAMES / 2 : TIMING_GAMES;
    ParlorStatus status = play_until(sitting, examination, 1);
    const double first_ended = pl_now();
    if (status == PARLOR_OK) {
        status = play_until(sitting, examination, timed);
    }
    examination->game_seconds = (pl_now() - first_ended) / (timed - 1);
    examination->start_seconds = pl_max_real(first_ended - started - examination->game_seconds, 0);
    if (status != PARLOR_OK || !may_fault) {
        return status;
    }
    trial->rival = TRIAL_LEVEL;
    return seat_rivals(sitting, pl_trial_rival(&sitting->setup->rules, trial->rival))
               ? play_until(sitting, examination, CONTEST_TRIAL_GAMES)
               : PARLOR_FAILED;
}

ParlorStatus pl_contest_try_out(const ContestWorker *worker, int bot, Examination *examination) {
    const Contest *contest = worker->contest;
    Trial trial = {examination, worker->setup->log, 0, TRIAL_RANDOM};
    const BotLog log = {write_log, &trial};
    ParlorPlayerSetup setup = *worker->setup;
    setup.log = &log;
    Sitting sitting = {&setup, worker->watch, worker->error, .observe = keep_sample,
                       .context = &trial};
    sitting.sitters[0].spec = contest->plan.entries[bot].spec;

    const double started = pl_now();
    const bool opened = seat_rivals(&sitting, pl_trial_rival(&setup.rules, trial.rival)) &&
                        pl_sitting_open(&sitting);
    ParlorStatus status = opened ? PARLOR_OK : PARLOR_FAILED;
    examination->broken = sitting.sitters[0].retired; /* it could not start */
    examination->fault = sitting.sitters[0].fault;
    if (opened && !examination->broken) {
        status = play_trials(&sitting, &trial, contest->bots[bot].traits->may_fault, started);
    }
    const double closing = pl_now();
    pl_sitting_close(&sitting);
    examination->start_seconds += pl_now() - closing;
    return status;
}
