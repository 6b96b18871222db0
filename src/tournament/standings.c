#include "tournament/standings.h"

#include "base/support.h"
#include "tournament/state.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

const char *pl_status_name(BotStatus status) {
    static const char *const names[] = {"pending", "ok", "faulty", "broken"};
    return names[status];
}

static void explain_broken(const TournamentEntry *entry, const Examination *examination,
                           char *reason) {
    if (entry->broken != NULL) {
        pl_text_append(reason, REASON_SIZE, "%s", entry->broken);
    } else if (examination->trial_games == 0) {
        pl_text_append(reason, REASON_SIZE, "%s", examination->fault.message);
    } else {
        pl_text_append(reason, REASON_SIZE, "It forfeited %d of its first %d trial games. %s",
                       examination->trial_forfeits, examination->trial_games,
                       examination->fault.message);
    }
}

/* Fills the status, and begins the reason. */
static void explain_faults(const Tournament *tournament, Standing *standing, char *reason) {
    const TournamentBot *bot = &tournament->bots[standing->entry];
    const Examination *examination = &bot->examination;
    standing->status = STATUS_FAULTY;
    if (examination->broken) {
        standing->status = STATUS_BROKEN;
        explain_broken(&tournament->plan.entries[standing->entry], examination, reason);
    } else if (tournament->plan.is_arena && examination->refusal.message[0] != '\0') {
        standing->exact = true;
        standing->forfeits = 1;
        pl_text_append(reason, REASON_SIZE, "It has no exact value, and scores 0. %s",
                       examination->refusal.message);
    } else if (standing->forfeits > 0) {
        pl_text_append(reason, REASON_SIZE, "It forfeited %" PRIu64 " of %" PRIu64 " games. %s",
                       standing->forfeits, standing->games, bot->fault.message);
    } else if (examination->trial_forfeits > 0) {
        pl_text_append(reason, REASON_SIZE, "It forfeited %d of %d trial games. %s",
                       examination->trial_forfeits, examination->trial_games,
                       examination->fault.message);
    } else {
        standing->status = STATUS_OK;
    }
}

/* Fills the status and the reason. */
static void judge(const Tournament *tournament, Standing *standing) {
    const TournamentBot *bot = &tournament->bots[standing->entry];
    const Examination *examination = &bot->examination;
    if (tournament->plan.entries[standing->entry].broken == NULL && !bot->examined) {
        return;
    }
    char reason[REASON_SIZE] = "";
    standing->exact = examination->policy != NULL;
    explain_faults(tournament, standing, reason);
    const char *space = reason[0] != '\0' ? " " : "";
    const char *refusal = examination->refusal.message;
    if (tournament->stage == STAGE_DONE && !examination->broken && !standing->has_results) {
        pl_text_append(reason, sizeof reason, "%sIt has no score, as too few other bots work.",
                       space);
    } else if (!standing->exact && refusal[0] != '\0') {
        const bool was_said = strstr(reason, refusal) != NULL;
        pl_text_append(reason, sizeof reason,
                       "%sIt played games, as its policy could not be learnt.%s%s", space,
                       was_said ? "" : " ", was_said ? "" : refusal);
    }
    pl_text_fit(standing->reason, sizeof standing->reason, reason, (int)sizeof reason);
}

static const HeadToHead *rivals_of(Tournament *tournament, int bot) {
    if (tournament->rivals_of != bot) {
        pl_scores_against(&tournament->schedule, bot, tournament->rivals);
        tournament->rivals_of = bot;
    }
    return tournament->rivals;
}

static void assess(Tournament *tournament, int bot, Standing *standing) {
    const BotScore *score = &tournament->scores[bot];
    *standing = (Standing){.entry = bot,
                           .has_results = score->pairings > 0,
                           .score = score->score,
                           .low = score->low,
                           .high = score->high,
                           .games = score->games,
                           .forfeits = score->forfeits};
    judge(tournament, standing);
    const HeadToHead *rivals = standing->has_results ? rivals_of(tournament, bot) : NULL;
    for (int rival = 0; rivals != NULL && rival < tournament->plan.count; rival++) {
        standing->opponents += rivals[rival].pairings > 0;
        standing->wins += rivals[rival].score - rivals[rival].rival_score > SCORE_TIE;
    }
}

static int best_score_first(const void *a, const void *b) {
    const Standing *first = a;
    const Standing *second = b;
    if (first->has_results != second->has_results) {
        return second->has_results - first->has_results;
    }
    if ((first->status == STATUS_BROKEN) != (second->status == STATUS_BROKEN)) {
        return first->status == STATUS_BROKEN ? 1 : -1;
    }
    if (first->score != second->score) {
        return first->score > second->score ? -1 : 1;
    }
    return first->entry - second->entry;
}

static int most_wins_first(const void *a, const void *b) {
    const int lead = ((const Standing *)b)->wins - ((const Standing *)a)->wins;
    return lead != 0 ? lead : best_score_first(a, b);
}

/* The order of a sum changes its last digits, and a spreadsheet would rank by those. */
static void equalise_ties(TournamentResults *results) {
    Standing *standings = results->standings;
    qsort(standings, (size_t)results->count, sizeof *standings, best_score_first);
    for (int i = 1; i < results->count && standings[i].has_results; i++) {
        const double above = standings[i - 1].score;
        Standing *standing = &standings[i];
        if (above - standing->score < SCORE_TIE) {
            standing->low = standing->low == standing->score ? above : standing->low;
            standing->high = standing->high == standing->score ? above : standing->high;
            standing->score = above;
        }
    }
}

static void give_ranks(const Tournament *tournament, TournamentResults *results) {
    const bool by_wins = tournament->plan.rank_by == RANK_BY_WINS;
    Standing *standings = results->standings;
    for (int i = 0; i < results->count && standings[i].has_score; i++) {
        standings[i].rank = i + 1;
        if (i == 0) {
            continue;
        }
        Standing *above = &standings[i - 1];
        if (by_wins ? above->wins == standings[i].wins : above->score == standings[i].score) {
            standings[i].rank = above->rank;
        }
        above->level_with_next =
            !by_wins && pl_scores_are_level(&tournament->schedule, tournament->scores, above->entry,
                                            standings[i].entry);
    }
}

/* A rating needs every result. A mean needs the bot's own, and to know who is broken. Returns
 * whether every score that there will be is in. */
static bool mark_scored(const Tournament *tournament, TournamentResults *results) {
    int present = 0;
    for (int i = 0; i < results->count; i++) {
        present += results->standings[i].status != STATUS_BROKEN;
    }
    const bool means_stand = !results->rated && results->examined == results->count;
    int scored = 0;
    for (int bot = 0; bot < results->count; bot++) {
        Standing *standing = &results->standings[bot];
        const size_t seats_had = (size_t)tournament->scores[bot].pairings * (size_t)present;
        standing->has_score =
            standing->has_results &&
            (results->complete ||
             (means_stand && seats_had == results->pairings * (size_t)results->seats));
        scored += standing->has_score;
    }
    return results->complete || scored == present;
}

size_t pl_tournament_size(const Tournament *tournament) {
    const TournamentPlan *plan = &tournament->plan;
    if (tournament->schedule.sampled) {
        return tournament->schedule.count;
    }
    int present = 0;
    for (int bot = 0; bot < plan->count; bot++) {
        present += plan->entries[bot].broken == NULL &&
                   !(tournament->bots[bot].examined && tournament->bots[bot].examination.broken);
    }
    return pl_schedule_size(present, plan->seats, plan->opponents);
}

/* Takes the bots that are still to be examined to be like the others. */
static double work_from_examined(const Tournament *tournament, size_t pairings) {
    const double examined = tournament->examined;
    double cost = 0;
    for (int bot = 0; bot < tournament->plan.count; bot++) {
        if (tournament->bots[bot].examined && tournament->bots[bot].examination.policy == NULL) {
            cost += pl_expected_seconds(tournament, bot) / examined;
        }
    }
    /* A pairing of bots that are all in the cache is likely to be there too. */
    double cached = 1;
    for (int seat = 0; seat < tournament->plan.seats; seat++) {
        cached *= tournament->timings.from_cache / examined;
    }
    const double missing = 1 - cached;
    return tournament->timings.examining / examined * (tournament->plan.count - examined) +
           missing * (double)pairings * tournament->plan.seats * cost;
}

static double work_from_played(const Timings *timings) {
    /* The weight of the trials' timings against those of the pairings, in seconds. */
    const double trust = 2;
    const double correction = (timings->playing + trust) / (timings->expected_of_played + trust);
    return correction * pl_max_real(timings->expected_of_rest, 0);
}

/* Negative while there is nothing to go by. */
static double seconds_left(const Tournament *tournament, const TournamentResults *results,
                           double passed) {
    const TournamentPlan *plan = &tournament->plan;
    if (tournament->stage == STAGE_PAIRING && plan->is_arena) {
        return results->covered > 0 ? passed * (1 - results->covered) / results->covered : -1;
    }
    if (tournament->stage == STAGE_PAIRING) {
        return work_from_played(&tournament->timings) / plan->jobs;
    }
    double seconds = tournament->examined > 0
                         ? work_from_examined(tournament, results->pairings) / plan->jobs
                         : -1;
    for (const TournamentBot *bot = tournament->bots; bot < tournament->bots + plan->count; bot++) {
        if (!bot->examined && bot->learning_ends > 0) {
            seconds = pl_max_real(seconds, bot->learning_ends - pl_now());
        }
    }
    return seconds;
}

static void forecast(const Tournament *tournament, TournamentResults *results) {
    results->pairings = pl_tournament_size(tournament);
    results->pairings_done = tournament->done;
    results->pairings_reused = tournament->reused;
    if (tournament->stage == STAGE_DONE) {
        results->covered = results->progress = 1;
        results->seconds_left = 0;
        return;
    }
    const double passed = pl_now() - tournament->started;
    results->covered = results->pairings > 0 ? tournament->covered / (double)results->pairings : 0;
    results->seconds_left = seconds_left(tournament, results, passed);
    results->progress = results->seconds_left > 0 ? passed / (passed + results->seconds_left) : 0;
}

void pl_tournament_results(Tournament *tournament, TournamentResults *results) {
    const TournamentPlan *plan = &tournament->plan;
    pthread_mutex_lock(&tournament->lock);
    results->stage = tournament->stage;
    results->complete = tournament->stage == STAGE_DONE;
    results->exact = tournament->model != NULL;
    results->rated = tournament->schedule.sampled;
    results->games = plan->games;
    results->seats = plan->seats;
    results->examined = tournament->examined;
    results->count = plan->count;
    forecast(tournament, results);
    if (!results->complete) {
        pl_scores_average(&tournament->schedule, tournament->scores);
    }
    for (int bot = 0; bot < plan->count; bot++) {
        assess(tournament, bot, &results->standings[bot]);
    }
    const bool all_scored = mark_scored(tournament, results);
    equalise_ties(results);
    qsort(results->standings, (size_t)plan->count, sizeof *results->standings,
          plan->rank_by == RANK_BY_WINS ? most_wins_first : best_score_first);
    if (all_scored) {
        give_ranks(tournament, results);
    }
    pthread_mutex_unlock(&tournament->lock);
}

bool pl_tournament_head_to_head(Tournament *tournament, int entry, int rival, HeadToHead *found) {
    pthread_mutex_lock(&tournament->lock);
    *found = tournament->covered > 0 ? rivals_of(tournament, entry)[rival] : (HeadToHead){0};
    pthread_mutex_unlock(&tournament->lock);
    return found->pairings > 0;
}

BotDetails pl_tournament_details(const Tournament *tournament, int entry) {
    const TournamentBot *bot = &tournament->bots[entry];
    const Examination *examination = &bot->examination;
    BotDetails details = {.probe = examination->has_probe ? &examination->probe : NULL,
                          .log = examination->log,
                          .trial_games = examination->trial_games,
                          .trial_forfeits = examination->trial_forfeits};
    for (int kind = 0; kind < FAULT_KINDS; kind++) {
        details.samples[kind] =
            examination->samples[kind] != NULL ? examination->samples[kind] : bot->samples[kind];
    }
    return details;
}
