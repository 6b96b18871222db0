/* Examining a bot alone, before it meets any other: its trial games, its policy and its probe. They
 * are cached as one. An arena only learns the policy. */
#include "base/random.h"
#include "base/support.h"
#include "tournament/cache.h"
#include "tournament/state.h"

#include <float.h>
#include <stdlib.h>
#include <string.h>

/* A built-in player cannot be broken, and is only timed. */
enum { MOST_FORFEITS = TRIAL_GAMES / 10, TIMING_GAMES = 3 };

/* The trial games are the same for every bot and every seed. They decide whether a bot is broken,
 * and show how long its games take. */
typedef struct TrialGames {
    const ParlorPlayerSetup *setup;
    ParlorError *error;
    Examination *examination;
    const BotLog *outer_log;
    size_t log_length;
    int rival;
} TrialGames;

/* Keeps the end of the standard error. */
static void write_log(void *context, long process, BotStream stream, const char *line) {
    TrialGames *trial = context;
    if (trial->outer_log != NULL) {
        trial->outer_log->write(trial->outer_log->context, process, stream, line);
    }
    if (stream != BOT_ERRORS) {
        return;
    }
    char *log = trial->examination->log;
    const size_t length = strnlen(line, TRIAL_LOG_SIZE - 2);
    const char *kept = log;
    while (trial->log_length + length + 2 > TRIAL_LOG_SIZE) {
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

static bool keep_sample(void *context, const LostGame *lost) {
    const TrialGames *trial = context;
    return lost->competitors[lost->player] != 0 ||
           pl_sample_keep(trial->examination->samples, lost, trial->rival);
}

static bool seat_rivals(Referee *referee, const TrialGames *trial) {
    const char *spec = pl_trial_rival(&trial->setup->rules, trial->rival);
    for (int i = 1; i < trial->setup->rules.players; i++) {
        Competitor *rival = &referee->competitors[i];
        parlor_player_free(rival->player);
        rival->player = parlor_player_new(NULL, spec, trial->setup, trial->error);
        if (rival->player == NULL) {
            return false;
        }
    }
    return true;
}

/* Plays until the bot has had `end` games in all, or is broken. */
static ParlorStatus play_until(Referee *referee, Examination *examination, int end) {
    const Competitor *bot = &referee->competitors[0];
    ParlorStatus status = PARLOR_OK;
    while (status == PARLOR_OK && examination->trial_games < end && !examination->broken) {
        Tally tallies[PARLOR_MAX_SEATS] = {{0}};
        const int number = examination->trial_games++;
        status = pl_referee_game(referee, number % referee->seats, pl_random(0, (uint64_t)number),
                                 tallies);
        examination->trial_forfeits = bot->faults;
        examination->fault = bot->fault;
        examination->broken = bot->faults > MOST_FORFEITS;
    }
    return status;
}

/* Only the games against `random` are timed, since it takes no time itself. */
static ParlorStatus play_trials(Referee *referee, TrialGames *trial, bool is_outside,
                                double started) {
    Examination *examination = trial->examination;
    const int timed = is_outside ? TRIAL_GAMES / 2 : TIMING_GAMES;
    ParlorStatus status = play_until(referee, examination, 1);
    const double first_ended = pl_now();
    if (status == PARLOR_OK) {
        status = play_until(referee, examination, timed);
    }
    examination->game_seconds = (pl_now() - first_ended) / (timed - 1);
    examination->start_seconds = pl_max_real(first_ended - started - examination->game_seconds, 0);
    if (status != PARLOR_OK || !is_outside) {
        return status;
    }
    trial->rival = TRIAL_LEVEL;
    return seat_rivals(referee, trial) ? play_until(referee, examination, TRIAL_GAMES)
                                       : PARLOR_FAILED;
}

static ParlorStatus try_out(const Worker *worker, int bot, Examination *examination) {
    const Tournament *tournament = worker->tournament;
    ParlorPlayerSetup setup = *worker->setup;
    TrialGames trial = {&setup, worker->error, examination, worker->setup->log, 0, TRIAL_RANDOM};
    const BotLog log = {write_log, &trial};
    setup.log = &log;
    Referee referee = {.observe = keep_sample, .context = &trial};
    referee.competitors[0].spec = tournament->plan.entries[bot].spec;

    const double started = pl_now();
    const bool opened = seat_rivals(&referee, &trial) &&
                        pl_referee_open(&referee, &setup, worker->watch, worker->error);
    ParlorStatus status = opened ? PARLOR_OK : PARLOR_FAILED;
    examination->broken = referee.competitors[0].retired; /* it could not start */
    examination->fault = referee.competitors[0].fault;
    if (opened && !examination->broken) {
        status = play_trials(&referee, &trial, tournament->bots[bot].traits->runs_command, started);
    }
    const double closing = pl_now();
    pl_referee_close(&referee);
    examination->start_seconds += pl_now() - closing;
    return status;
}

/* The part of the learning limit that a bot may take to start, before it has shown any progress. */
static const double HEAD_START = 0.1;

typedef struct Stopwatch {
    const ParlorWatch *outer;
    TournamentBot *bot;
    double started;
    double limit;
    double progress;
    bool expired;
} Stopwatch;

/* Stops the learning as soon as it falls behind the pace that would meet the limit. */
static bool keeps_pace(void *context, double progress) {
    Stopwatch *watch = context;
    const double passed = pl_now() - watch->started;
    watch->progress = pl_max_real(progress, watch->progress);
    if (watch->progress > 0) {
        watch->bot->learning_ends = watch->started + passed / watch->progress;
    }
    watch->expired = watch->expired || passed > watch->limit * (watch->progress + HEAD_START);
    return !watch->expired && parlor_keep_going(watch->outer, -1);
}

static ParlorStatus learn(const Worker *worker, int bot, Examination *examination) {
    const Tournament *tournament = worker->tournament;
    const TournamentPlan *plan = &tournament->plan;
    /* An arena has no games to fall back on, so it waits as long as it takes. */
    Stopwatch stopwatch = {worker->watch, &tournament->bots[bot], pl_now(),
                           plan->is_arena ? FLT_MAX : plan->learning_limit};
    const ParlorWatch watch = {keeps_pace, &stopwatch};
    const char *advice =
        plan->is_arena ? NULL : "To be ranked exactly, decide from the position alone.";
    const ParlorStatus status =
        pl_policy_new(&examination->policy, tournament->model, plan->entries[bot].spec,
                      worker->setup, advice, &watch, worker->error);
    if (status == PARLOR_CANCELLED && stopwatch.expired) {
        parlor_fail(&examination->refusal,
                    "It is too slow: asking it about every position would take over %g s.",
                    plan->learning_limit);
        return PARLOR_OK;
    }
    if (status == PARLOR_FAILED && tournament->bots[bot].traits->runs_command &&
        !worker->error->lacks_resources) {
        examination->refusal = *worker->error;
        return PARLOR_OK;
    }
    return status;
}

static ParlorStatus probe(const Worker *worker, Examination *examination) {
    Tournament *tournament = worker->tournament;
    ParlorStatus status = PARLOR_OK;
    pthread_mutex_lock(&tournament->optimal_lock);
    if (tournament->optimal == NULL) {
        status = pl_policy_new(&tournament->optimal, tournament->model, pl_expert.name,
                               worker->setup, NULL, worker->watch, worker->error);
    }
    pthread_mutex_unlock(&tournament->optimal_lock);
    if (status != PARLOR_OK) {
        return status;
    }
    examination->has_probe = true;
    return pl_probe_policy(&examination->probe, examination->policy, tournament->optimal,
                           worker->setup, worker->watch, worker->error);
}

static ParlorStatus examine_anew(const Worker *worker, int bot, Examination *examination) {
    const Tournament *tournament = worker->tournament;
    const ParlorRules *rules = &tournament->plan.rules;
    if (tournament->plan.is_arena) {
        return tournament->model != NULL ? learn(worker, bot, examination) : PARLOR_OK;
    }
    ParlorStatus status = try_out(worker, bot, examination);
    if (status == PARLOR_OK && !examination->broken && tournament->model != NULL) {
        status = learn(worker, bot, examination);
    }
    if (status == PARLOR_OK && examination->policy != NULL &&
        !tournament->plan.entries[bot].is_yardstick && worker->setup->advisor != NULL &&
        pl_spec_supports(pl_expert.name, rules, NULL)) {
        status = probe(worker, examination);
    }
    /* A bot that lost no trial may still have a game that it can lose. */
    SampleGame **loss = &examination->samples[FAULT_NONE];
    for (int first = 0; first < 2 && examination->probe.has_lines && *loss == NULL; first++) {
        *loss = pl_sample_from_line(rules, &examination->probe.lines[first], first);
    }
    return status;
}

static bool store(const Tournament *tournament, CacheKey key, const Examination *examination,
                  ParlorError *error) {
    Packer out = {0};
    pl_pack_number(&out, examination->broken);
    pl_pack_number(&out, (uint64_t)examination->trial_games);
    pl_pack_number(&out, (uint64_t)examination->trial_forfeits);
    pl_pack_text(&out, examination->fault.message);
    pl_pack_text(&out, examination->refusal.message);
    pl_pack_real(&out, examination->start_seconds);
    pl_pack_real(&out, examination->game_seconds);
    pl_pack_text(&out, examination->log);
    pl_samples_pack(examination->samples, tournament->plan.seats, &out);
    pl_pack_number(&out, examination->policy != NULL);
    if (examination->policy != NULL) {
        pl_policy_pack(examination->policy, &out);
    }
    pl_pack_number(&out, examination->has_probe);
    if (examination->has_probe) {
        pl_probe_pack(&examination->probe, &out);
    }
    return pl_cache_put(tournament->plan.cache, key, &out, error);
}

static bool load_cached(const Tournament *tournament, CacheKey key, Examination *examination) {
    Unpacker in;
    void *bytes = pl_cache_get(tournament->plan.cache, key, &in);
    if (bytes == NULL) {
        return false;
    }
    examination->broken = pl_unpack_int(&in, 1) == 1;
    examination->trial_games = pl_unpack_int(&in, TRIAL_GAMES);
    examination->trial_forfeits = pl_unpack_int(&in, TRIAL_GAMES);
    pl_unpack_message(&in, &examination->fault);
    pl_unpack_message(&in, &examination->refusal);
    examination->start_seconds = pl_unpack_real(&in, FLT_MAX);
    examination->game_seconds = pl_unpack_real(&in, FLT_MAX);
    pl_unpack_text(&in, examination->log, sizeof examination->log);
    pl_samples_unpack(examination->samples, &tournament->plan.rules, &in);
    if (pl_unpack_int(&in, tournament->model != NULL && !examination->broken) == 1) {
        examination->policy = pl_policy_unpack(tournament->model, &in);
    }
    examination->has_probe = pl_unpack_int(&in, examination->policy != NULL) == 1;
    if (examination->has_probe) {
        pl_probe_unpack(&examination->probe, &in);
    }
    free(bytes);
    if (in.damaged || in.left > 0) {
        pl_examination_clear(examination);
        return false;
    }
    return true;
}

ParlorStatus pl_examine(const Worker *worker, int bot, bool *from_cache) {
    const Tournament *tournament = worker->tournament;
    TournamentBot *self = &tournament->bots[bot];
    Examination *examination = &self->examination;
    const CacheKey key = {"bot", self->key};
    *from_cache = self->is_cached && load_cached(tournament, key, examination);
    ParlorStatus status = *from_cache ? PARLOR_OK : examine_anew(worker, bot, examination);
    if (status == PARLOR_OK && !*from_cache && self->is_cached &&
        !store(tournament, key, examination, worker->error)) {
        status = PARLOR_FAILED;
    }
    if (status != PARLOR_OK) {
        pl_examination_clear(examination);
    }
    int entries[PARLOR_MAX_SEATS] = {bot};
    for (int competitor = 1; competitor < PARLOR_MAX_SEATS; competitor++) {
        entries[competitor] = PARLOR_NOBODY;
    }
    for (int kind = 0; kind < FAULT_KINDS; kind++) {
        pl_sample_relabel(examination->samples[kind], tournament->plan.seats, entries);
    }
    return status;
}

void pl_examination_clear(Examination *examination) {
    pl_policy_free(examination->policy);
    pl_probe_clear(&examination->probe);
    pl_samples_clear(examination->samples);
    memset(examination, 0, sizeof *examination);
}
