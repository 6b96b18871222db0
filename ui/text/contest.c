/* A contest in words. */
#include "text/contest.h"

#include "base/support.h"
#include "base/text.h"

#include <inttypes.h>

enum { HOUR = 3600, FEWEST_TO_ESTIMATE = 10, FEWEST_OPPONENTS = 4 };

static const char *meeting_noun(const ContestResults *results) {
    return results->seats > 2 ? "table" : "pairing";
}

Phrase contest_method(const ContestPlan *plan, const ContestResults *results) {
    bool any_exact = false;
    bool any_played = false;
    for (int i = 0; i < results->count; i++) {
        const ContestStanding *standing = &results->standings[i];
        if (standing->status == STATUS_OK || standing->status == STATUS_FAULTY) {
            any_exact = any_exact || standing->exact;
            any_played = any_played || !standing->exact;
        }
    }
    const Phrase games = phrase("%s%d games a %s, ", any_exact ? "exact or " : "", results->games,
                                meeting_noun(results));
    return phrase("%s%sseed %" PRIu64, results->rated ? "ratings from a sample, " : "",
                  any_played  ? games.text
                  : any_exact ? "exact values, "
                              : "",
                  plan->seed);
}

static Phrase duration(double seconds) {
    if (seconds < 90) {
        return phrase("%.0f s", seconds);
    }
    return seconds < 1.5 * HOUR ? phrase("%.0f min", seconds / 60)
                                : phrase("%.1f hours", seconds / HOUR);
}

/* The first bot that holds the others up, if so few do that a name tells something. */
static Phrase awaited(const ContestPlan *plan, const ContestResults *results) {
    enum { FEW = 3, NAME_WIDTH = 20 };
    int count = 0;
    char name[NAME_SIZE] = "";
    for (int i = 0; i < results->count; i++) {
        const ContestStanding *standing = &results->standings[i];
        const ContestEntry *entry = &plan->entries[standing->entry];
        const bool holds_up = results->stage == STAGE_EXAMINING
                                  ? standing->status == STATUS_PENDING
                                  : standing->status != STATUS_BROKEN && !standing->exact &&
                                        !standing->has_score && !entry->is_yardstick;
        if (holds_up && count++ == 0) {
            pl_text_fit(name, sizeof name, entry->name, NAME_WIDTH);
        }
    }
    if (count == 0 || count > FEW) {
        return phrase("%s", "");
    }
    return count == 1 ? phrase(" (%s)", name) : phrase(" (%s +%d)", name, count - 1);
}

Phrase contest_activity(const ContestPlan *plan, const ContestResults *results) {
    const Phrase step = results->stage == STAGE_EXAMINING
                            ? phrase("Examining bots: %d of %d", results->examined, results->count)
                            : phrase("Scoring %ss: %zu of %zu", meeting_noun(results),
                                     results->pairings_done, results->pairings);
    const Phrase ahead = phrase(", %s left", duration(results->seconds_left).text);
    const Phrase names = awaited(plan, results);
    /* The estimate rests on the bots that have been examined, which the last few are unlike. */
    const bool is_estimated =
        results->seconds_left >= 2 && (results->stage != STAGE_EXAMINING || names.text[0] == '\0');
    return phrase("%s%s%s", step.text, names.text, is_estimated ? ahead.text : "");
}

Phrase contest_length_warning(const ContestResults *results) {
    const bool is_measured =
        results->stage == STAGE_PAIRING || results->examined >= FEWEST_TO_ESTIMATE;
    if (!is_measured || results->rated || results->seconds_left < HOUR) {
        return phrase("%s", "");
    }
    const int rivals = results->count - 1;
    const int opponents =
        pl_max(FEWEST_OPPONENTS, (int)(rivals * (HOUR / 2.0) / results->seconds_left));
    const Phrase sample =
        phrase("--opponents %d, for ratings from a sample of them, or ", opponents);
    return phrase("A full round robin will take about %s, for %zu %ss. To finish sooner, stop and "
                  "run again with %sfewer --games%s. Stopping loses no finished work.",
                  duration(results->seconds_left).text, results->pairings, meeting_noun(results),
                  opponents < rivals ? sample.text : "",
                  opponents < rivals ? "" : "; a larger class can use --opponents");
}

Phrase contest_ending(const ContestResults *results, const char *folder) {
    if (!results->complete) {
        return phrase("Stopped with %d%% of the results in, so no standings were written. Run it "
                      "again to go on from here.",
                      pl_min(99, (int)(100 * results->covered)));
    }
    return phrase("Wrote standings.csv, index.html and pages/ in %s.", pl_excerpt(folder).text);
}

static void print_figures(FILE *out, const ContestStanding *standing) {
    if (!standing->has_score) {
        fputs(standing->status == STATUS_BROKEN ? "  broken\n" : "  no score yet\n", out);
        return;
    }
    const Phrase interval =
        standing->low < standing->high
            ? phrase("%5.1f to %5.1f", 100 * standing->low, 100 * standing->high)
            : phrase("%s", "");
    fprintf(out, "  %7.3f%%  %14s  %4d  %s%s\n", 100 * standing->score, interval.text,
            standing->wins, standing->exact ? "exact" : "played",
            standing->status == STATUS_FAULTY ? ", faulty" : "");
}

static void print_reasons(FILE *out, const ContestPlan *plan, const ContestResults *results,
                          BotStatus status, const char *heading, int width) {
    for (int i = 0; i < results->count; i++) {
        const ContestStanding *standing = &results->standings[i];
        if (standing->status != status || standing->reason[0] == '\0') {
            continue;
        }
        if (heading != NULL) {
            fputc('\n', out);
            print_wrapped(out, heading, 0, width);
            heading = NULL;
        }
        print_wrapped(out, plan->entries[standing->entry].name, 2, width);
        print_wrapped(out, standing->reason, 6, width);
    }
}

void report_contest_reasons(FILE *out, const ContestPlan *plan, const ContestResults *results,
                            int width) {
    print_reasons(out, plan, results, STATUS_OK, "Ranked by played games:", width);
    print_reasons(out, plan, results, STATUS_FAULTY,
                  "Faulty, and ranked with their forfeits:", width);
    print_reasons(out, plan, results, STATUS_BROKEN, "Broken, and in nobody's score:", width);
}

void report_contest(FILE *out, const ContestPlan *plan, const ContestResults *results) {
    int width = 4;
    bool any_yardstick = false;
    for (int i = 0; i < plan->count; i++) {
        width = pl_max(width, pl_text_width(plan->entries[i].name));
        any_yardstick = any_yardstick || plan->entries[i].is_yardstick;
    }
    fprintf(out, "Rank  %-*s  %8s    95%% interval  Wins  Method\n", width, "Name",
            results->rated ? "Rating" : "Score");
    for (int i = 0; i < results->count; i++) {
        const ContestStanding *standing = &results->standings[i];
        const ContestEntry *entry = &plan->entries[standing->entry];
        fprintf(out, "%4s%c ", standing->rank > 0 ? phrase("%d", standing->rank).text : "-",
                entry->is_yardstick ? '*' : ' ');
        print_cell(out, entry->name, width);
        print_figures(out, standing);
    }
    fprintf(out, "\nWins counts the opponents outscored.%s\n",
            any_yardstick ? " * marks a yardstick." : "");
    report_contest_reasons(out, plan, results, PAGE_WIDTH);
}
