/* What a contest has found so far. */
#include "base/support.h"
#include "tournament/engine.h"

#include <inttypes.h>
#include <stdlib.h>

const char *pl_status_name(BotStatus status) {
    static const char *const names[] = {"pending", "ok", "faulty", "broken"};
    return names[status];
}

static void explain_broken(const ContestEntry *entry, const Examination *examination,
                           char *reason) {
    if (entry->broken != NULL) {
        pl_text_append(reason, CONTEST_REASON_SIZE, "%s", entry->broken);
    } else if (examination->trial_games == 0) {
        pl_text_append(reason, CONTEST_REASON_SIZE, "%s", examination->fault.message);
    } else {
        pl_text_append(
            reason, CONTEST_REASON_SIZE, "It forfeited %d of its first %d trial games. %s",
            examination->trial_forfeits, examination->trial_games, examination->fault.message);
    }
}

/* Fills the status and the reason. */
static void judge(const Contest *contest, ContestStanding *standing) {
    const ContestEntry *entry = &contest->plan.entries[standing->entry];
    const ContestBot *bot = &contest->bots[standing->entry];
    const Examination *examination = &bot->examination;
    if (entry->broken == NULL && !bot->examined) {
        return;
    }
    char reason[CONTEST_REASON_SIZE] = "";
    standing->exact = examination->policy != NULL;
    standing->status = STATUS_FAULTY;
    if (examination->broken) {
        standing->status = STATUS_BROKEN;
        explain_broken(entry, examination, reason);
    } else if (standing->forfeits > 0) {
        pl_text_append(reason, sizeof reason, "It forfeited %" PRIu64 " of %" PRIu64 " games. %s",
                       standing->forfeits, standing->games, bot->fault.message);
    } else if (examination->trial_forfeits > 0) {
        pl_text_append(reason, sizeof reason, "It forfeited %d of %d trial games. %s",
                       examination->trial_forfeits, examination->trial_games,
                       examination->fault.message);
    } else {
        standing->status = STATUS_OK;
    }
    if (contest->stage == STAGE_DONE && !examination->broken && !standing->has_results) {
        pl_text_append(reason, sizeof reason, "%sIt has no score, as too few other bots work.",
                       reason[0] != '\0' ? " " : "");
    } else if (examination->refusal.message[0] != '\0') {
        pl_text_append(reason, sizeof reason,
                       "%sIt played games, as its policy could not be learnt. %s",
                       reason[0] != '\0' ? " " : "", examination->refusal.message);
    }
    pl_text_fit(standing->reason, sizeof standing->reason, reason, (int)sizeof reason);
}

/* Fills `rivals` for a bot, unless that is what it holds. */
static const HeadToHead *rivals_of(Contest *contest, int bot) {
    if (contest->rivals_of != bot || contest->rivals_done != contest->done) {
        pl_scores_against(&contest->schedule, bot, contest->rivals);
        contest->rivals_of = bot;
        contest->rivals_done = contest->done;
    }
    return contest->rivals;
}

static void assess(Contest *contest, int bot, ContestStanding *standing) {
    const BotScore *score = &contest->scores[bot];
    *standing = (ContestStanding){.entry = bot,
                                  .has_results = score->meetings > 0,
                                  .score = score->score,
                                  .low = score->low,
                                  .high = score->high,
                                  .games = score->games,
                                  .forfeits = score->forfeits};
    judge(contest, standing);
    const HeadToHead *rivals = standing->has_results ? rivals_of(contest, bot) : NULL;
    for (int rival = 0; rivals != NULL && rival < contest->plan.count; rival++) {
        standing->opponents += rivals[rival].meetings > 0;
        standing->wins += rivals[rival].score - rivals[rival].rival_score > SCORE_TIE;
    }
}

static int best_score_first(const void *a, const void *b) {
    const ContestStanding *first = a;
    const ContestStanding *second = b;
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
    const int lead = ((const ContestStanding *)b)->wins - ((const ContestStanding *)a)->wins;
    return lead != 0 ? lead : best_score_first(a, b);
}

static void equalise_ties(ContestStanding standings[], int count) {
    qsort(standings, (size_t)count, sizeof *standings, best_score_first);
    for (int i = 1; i < count && standings[i].has_results; i++) {
        const double score_above = standings[i - 1].score;
        ContestStanding *standing = &standings[i];
        if (score_above - standing->score < SCORE_TIE) {
            score_join_tie(score_above, &standing->score, &standing->low, &standing->high);
        }
    }
}

static void give_ranks(ContestStanding standings[], int count, RankBy rank_by) {
    for (int i = 0; i < count && standings[i].has_score; i++) {
        const bool tied =
            i > 0 && (rank_by == RANK_BY_WINS ? standings[i - 1].wins == standings[i].wins
                                              : standings[i - 1].score == standings[i].score);
        standings[i].rank = tied ? standings[i - 1].rank : i + 1;
    }
}

/* A rating needs every result. A mean needs the bot's own, and to know who is broken. */
static void mark_scored(const Contest *contest, ContestResults *results) {
    int present = 0;
    for (int i = 0; i < results->count; i++) {
        present += results->standings[i].status != STATUS_BROKEN;
    }
    const bool means_stand = !results->rated && results->examined == results->count;
    for (int bot = 0; bot < results->count; bot++) {
        ContestStanding *standing = &results->standings[bot];
        const size_t seats_had = (size_t)contest->scores[bot].meetings * (size_t)present;
        standing->has_score =
            standing->has_results &&
            (results->complete ||
             (means_stand && seats_had == results->pairings * (size_t)results->seats));
    }
}

void pl_contest_results(Contest *contest, ContestResults *results) {
    const ContestPlan *plan = &contest->plan;
    pthread_mutex_lock(&contest->lock);
    results->stage = contest->stage;
    results->complete = contest->stage == STAGE_DONE;
    results->exact = contest->model != NULL;
    results->rated = contest->schedule.sampled;
    results->games = plan->games;
    results->seats = plan->seats;
    results->examined = contest->examined;
    results->count = plan->count;
    pl_contest_forecast(contest, results);
    if (!results->complete) {
        pl_scores_average(&contest->schedule, contest->scores);
    }
    for (int bot = 0; bot < plan->count; bot++) {
        assess(contest, bot, &results->standings[bot]);
    }
    mark_scored(contest, results);
    pthread_mutex_unlock(&contest->lock);

    equalise_ties(results->standings, plan->count);
    qsort(results->standings, (size_t)plan->count, sizeof *results->standings,
          plan->rank_by == RANK_BY_WINS ? most_wins_first : best_score_first);
    if (results->complete) {
        give_ranks(results->standings, plan->count, plan->rank_by);
    }
}

bool pl_contest_pairing(Contest *contest, int entry, int rival, ContestPairing *pairing) {
    pthread_mutex_lock(&contest->lock);
    const HeadToHead found = contest->done > 0 ? rivals_of(contest, entry)[rival] : (HeadToHead){0};
    pthread_mutex_unlock(&contest->lock);
    *pairing = (ContestPairing){found.score, found.rival_score, found.games};
    return found.meetings > 0;
}

BotDetails pl_contest_details(const Contest *contest, int entry) {
    const ContestBot *bot = &contest->bots[entry];
    const Examination *examination = &bot->examination;
    BotDetails details = {.probe = examination->has_probe ? &examination->probe : NULL,
                          .log = examination->log,
                          .trial_games = examination->trial_games,
                          .trial_forfeits = examination->trial_forfeits};
    for (int kind = 0; kind < SAMPLE_KINDS; kind++) {
        details.samples[kind] =
            examination->samples[kind] != NULL ? examination->samples[kind] : bot->samples[kind];
    }
    return details;
}
