/* Reports about a tournament. */
#include "base/support.h"
#include "base/text.h"
#include "text/reports.h"

#include <inttypes.h>

Phrase report_arena_method(const ArenaPlan *plan, const ArenaResults *results) {
    if (results->seats > 2) {
        return phrase("%s%zu table%s of %d, %d games each, seed %" PRIu64,
                      results->rated ? "ratings from " : "", results->tables,
                      results->tables == 1 ? "" : "s", results->seats, results->games, plan->seed);
    }
    return results->exact ? phrase("exact values")
                          : phrase("%d games a pairing, seed %" PRIu64, results->games, plan->seed);
}

Phrase report_rank(const Standing *standing) {
    return standing->rank > 0 ? phrase("%d", standing->rank) : phrase("-");
}

static Phrase duration(double seconds) {
    return seconds < 90 ? phrase("%.0f s", seconds) : phrase("%.0f min", seconds / 60);
}

Phrase report_arena_activity(const ArenaPlan *plan, const ArenaResults *results) {
    const double seconds = results->awaited_seconds;
    const double done = results->awaited_progress;
    if (results->awaited == PARLOR_NOBODY || seconds < 1) {
        return phrase("Playing");
    }
    const Phrase waiting =
        phrase("Waiting for %s: %s", plan->bots[results->awaited].name, duration(seconds).text);
    return done > 0 ? phrase("%s, about %s more", waiting.text,
                             duration(seconds * (1 - done) / done).text)
                    : waiting;
}

static int name_width(const ArenaPlan *plan) {
    int width = 4;
    for (int i = 0; i < plan->count; i++) {
        width = pl_max(width, pl_text_width(plan->bots[i].name));
    }
    return width;
}

static void print_standing(FILE *out, const Standing *standing, bool exact) {
    if (!standing->has_score) {
        fputs("  no score: it has not met every bot", out);
    } else if (exact) {
        fprintf(out, "  %9.5f%%  %6" PRIu64, 100 * standing->score, standing->faults);
    } else {
        fprintf(out, "  %6.2f%%  %6.2f to %6.2f  %10" PRIu64 "  %6" PRIu64, 100 * standing->score,
                100 * standing->low, 100 * standing->high, standing->games, standing->faults);
    }
    fputs(standing->level_with_next ? "  ~\n" : "\n", out);
}

void report_standings(FILE *out, const ArenaPlan *plan, const ArenaResults *results) {
    const int width = name_width(plan);
    fprintf(out, "Rank  %-*s  %s\n", width, "Bot",
            results->exact ? "     Score  Faults"
                           : "  Score      95% interval       Games  Faults");
    bool any_level = false;
    for (int rank = 0; rank < results->count; rank++) {
        const Standing *standing = &results->standings[rank];
        fprintf(out, "%4s  ", report_rank(standing).text);
        print_cell(out, plan->bots[standing->bot].name, width);
        print_standing(out, standing, results->exact);
        any_level = any_level || standing->level_with_next;
    }
    if (any_level) {
        if (results->exact) {
            fputs("\n  ~ is tied with the bot below it.\n", out);
        } else {
            fprintf(out, "\n  ~ cannot be told apart from the bot below it. Try more games%s.\n",
                    results->seats > 2 ? "" : ", or --exact");
        }
    }
}

void report_crosstable(FILE *out, const ArenaPlan *plan, const ArenaResults *results) {
    const int width = name_width(plan);
    const int decimals = results->exact ? 2 : 1;
    const int cell = 6 + decimals;
    fprintf(out, "Each row's score in %% %s each numbered row\n%*s",
            results->seats > 2 ? "at the tables with" : "against", width + 6, "");
    for (int rank = 0; rank < results->count; rank++) {
        fprintf(out, "%*d", cell, rank + 1);
    }
    fputc('\n', out);
    for (int rank = 0; rank < results->count; rank++) {
        const int bot = results->standings[rank].bot;
        fprintf(out, "%4d  ", rank + 1);
        print_cell(out, plan->bots[bot].name, width);
        for (int other = 0; other < results->count; other++) {
            double score = 0;
            if (pl_arena_score(results, bot, results->standings[other].bot, &score)) {
                fprintf(out, "%*.*f", cell, decimals, 100 * score);
            } else {
                fprintf(out, "%*s", cell, "-");
            }
        }
        fputc('\n', out);
    }
}

void report_faults(FILE *out, const ArenaPlan *plan, const ArenaResults *results, int width) {
    for (int rank = 0; rank < results->count; rank++) {
        const Standing *standing = &results->standings[rank];
        if (standing->fault.message[0] == '\0') {
            continue;
        }
        fprintf(out, "\n%s ", plan->bots[standing->bot].name);
        if (results->exact) {
            fputs("is faulty, and scores 0:\n", out);
        } else {
            fprintf(out, "forfeited %" PRIu64 " game%s%s. Its first fault:\n", standing->faults,
                    standing->faults == 1 ? "" : "s", standing->retired ? " and was retired" : "");
        }
        print_wrapped(out, standing->fault.message, 2, width);
        if (standing->retired && standing->score > 0) {
            print_wrapped(out,
                          "Only its first opponents had to play it, which lowers their scores. For "
                          "a fair ranking, run again without it.",
                          2, width);
        }
    }
}
