/* A tournament's progress and standings, as text, JSON and CSV. */
#include "base/support.h"
#include "base/text.h"
#include "text/bots.h"
#include "text/formats.h"

#include <inttypes.h>

enum { HOUR = 3600, FEWEST_TO_ESTIMATE = 10, FEWEST_OPPONENTS = 4 };

static const char *pairing_noun(const TournamentResults *results) {
    return results->seats > 2 ? "table" : "pairing";
}

/* Whether any bot that takes part is ranked exactly, or else whether any is ranked by games. */
static bool any_is(const TournamentResults *results, bool exact) {
    for (int i = 0; i < results->count; i++) {
        const Standing *standing = &results->standings[i];
        if ((standing->status == STATUS_OK || standing->status == STATUS_FAULTY) &&
            standing->exact == exact) {
            return true;
        }
    }
    return false;
}

Phrase tournament_method(const TournamentPlan *plan, const TournamentResults *results) {
    if (plan->is_arena && results->exact) {
        return phrase("exact values");
    }
    const bool any_exact = any_is(results, true);
    const Phrase games = phrase("%s%d games a %s, ", any_exact ? "exact or " : "", results->games,
                                pairing_noun(results));
    const char *method = any_exact ? "exact values, " : "";
    return phrase("%s%sseed %" PRIu64, results->rated ? "ratings from a sample, " : "",
                  any_is(results, false) ? games.text : method, plan->seed);
}

static Phrase duration(double seconds) {
    if (seconds < 90) {
        return phrase("%.0f s", seconds);
    }
    return seconds < 1.5 * HOUR ? phrase("%.0f min", seconds / 60)
                                : phrase("%.1f hours", seconds / HOUR);
}

/* The first bot that holds the others up, if so few do that a name tells something. */
static Phrase awaited(const TournamentPlan *plan, const TournamentResults *results) {
    enum { FEW = 3, NAME_WIDTH = 20 };
    int count = 0;
    char name[NAME_SIZE] = "";
    for (int i = 0; i < results->count; i++) {
        const Standing *standing = &results->standings[i];
        const TournamentEntry *entry = &plan->entries[standing->entry];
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

Phrase tournament_activity(const TournamentPlan *plan, const TournamentResults *results) {
    const bool is_examining = results->stage == STAGE_EXAMINING;
    const Phrase names = awaited(plan, results);
    Phrase step = phrase("Playing");
    if (is_examining) {
        step = phrase("Examining bots: %d of %d%s", results->examined, results->count, names.text);
    } else if (!plan->is_arena) {
        step = phrase("Scoring %ss: %zu of %zu%s", pairing_noun(results), results->pairings_done,
                      results->pairings, names.text);
    }
    /* The last few bots of a contest are unlike those measured, and may yet have to play games. */
    const bool is_known = plan->is_arena || !is_examining || names.text[0] == '\0';
    return is_known && results->seconds_left >= 2
               ? phrase("%s, %s left", step.text, duration(results->seconds_left).text)
               : step;
}

Phrase contest_length_warning(const TournamentResults *results) {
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
                  duration(results->seconds_left).text, results->pairings, pairing_noun(results),
                  opponents < rivals ? sample.text : "",
                  opponents < rivals ? "" : "; a larger class can use --opponents");
}

Phrase contest_ending(const TournamentResults *results, const char *folder) {
    if (!results->complete) {
        return phrase("Stopped with %d%% of the results in, so no standings were written. Run it "
                      "again to go on from here.",
                      pl_min(99, (int)(100 * results->covered)));
    }
    return phrase("Wrote standings.csv, index.html and pages/ in %s.", pl_excerpt(folder).text);
}

static int name_width(const TournamentPlan *plan) {
    int width = 4;
    for (int i = 0; i < plan->count; i++) {
        width = pl_max(width, pl_text_width(plan->entries[i].name));
    }
    return width;
}

static void print_figures(FILE *out, const Standing *standing, bool any_played) {
    if (!standing->has_score) {
        fputs(standing->status == STATUS_BROKEN ? "  broken\n" : "  no score yet\n", out);
        return;
    }
    if (any_played) {
        const Phrase interval = phrase("%5.1f to %5.1f", 100 * standing->low, 100 * standing->high);
        fprintf(out, "  %7.3f%%  %14s  %9" PRIu64, 100 * standing->score,
                standing->low < standing->high ? interval.text : "", standing->games);
    } else {
        fprintf(out, "  %9.5f%%", 100 * standing->score);
    }
    fprintf(out, "  %4d  %s%s%s\n", standing->wins, standing->exact ? "exact" : "played",
            standing->status == STATUS_FAULTY ? ", faulty" : "",
            standing->level_with_next ? "  ~" : "");
}

void report_standings(FILE *out, const TournamentPlan *plan, const TournamentResults *results) {
    const int width = name_width(plan);
    const bool any_played = any_is(results, false);
    bool any_yardstick = false;
    bool any_level = false;
    fprintf(out, "Rank  %-*s  %*s%s  Wins  Method\n", width, "Name", any_played ? 8 : 10,
            results->rated ? "Rating" : "Score", any_played ? "    95% interval      Games" : "");
    for (int i = 0; i < results->count; i++) {
        const Standing *standing = &results->standings[i];
        const TournamentEntry *entry = &plan->entries[standing->entry];
        fprintf(out, "%4s%c ", standing->rank > 0 ? phrase("%d", standing->rank).text : "-",
                entry->is_yardstick ? '*' : ' ');
        print_cell(out, entry->name, width);
        print_figures(out, standing, any_played);
        any_yardstick = any_yardstick || entry->is_yardstick;
        any_level = any_level || standing->level_with_next;
    }
    fprintf(out, "\nWins counts the opponents outscored.%s\n",
            any_yardstick ? " * marks a yardstick." : "");
    if (any_level && !any_played) {
        fputs("~ is tied with the bot below it.\n", out);
    } else if (any_level) {
        fprintf(out, "~ cannot be told apart from the bot below it. Try more games%s.\n",
                plan->is_arena && plan->seats == 2 ? ", or --exact" : "");
    }
}

void report_crosstable(FILE *out, Tournament *tournament, const TournamentResults *results) {
    const TournamentPlan *plan = pl_tournament_plan(tournament);
    const Standing *standings = results->standings;
    const int width = name_width(plan);
    const int decimals = results->exact ? 2 : 1;
    const int cell = 6 + decimals;
    fprintf(out, "Each row's score in %% %s each numbered row\n%*s",
            results->seats > 2 ? "at the tables with" : "against", width + 6, "");
    for (int column = 0; column < results->count; column++) {
        fprintf(out, "%*d", cell, column + 1);
    }
    fputc('\n', out);
    for (int row = 0; row < results->count; row++) {
        fprintf(out, "%4d  ", row + 1);
        print_cell(out, plan->entries[standings[row].entry].name, width);
        for (int column = 0; column < results->count; column++) {
            HeadToHead pair;
            if (pl_tournament_head_to_head(tournament, standings[row].entry,
                                           standings[column].entry, &pair)) {
                fprintf(out, "%*.*f", cell, decimals, 100 * pair.score);
            } else {
                fprintf(out, "%*s", cell, "-");
            }
        }
        fputc('\n', out);
    }
}

static void print_reasons(FILE *out, const TournamentPlan *plan, const TournamentResults *results,
                          BotStatus status, const char *heading, int width) {
    for (int i = 0; i < results->count; i++) {
        const Standing *standing = &results->standings[i];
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

void report_reasons(FILE *out, const TournamentPlan *plan, const TournamentResults *results,
                    int width) {
    print_reasons(out, plan, results, STATUS_OK, "Ranked by played games:", width);
    print_reasons(out, plan, results, STATUS_FAULTY,
                  "Faulty, and ranked with their forfeits:", width);
    print_reasons(out, plan, results, STATUS_BROKEN, "Broken, and in nobody's score:", width);
}

/* NULL for a bot that has not been examined. */
static const char *method_of(const Standing *standing) {
    if (standing->status == STATUS_PENDING) {
        return NULL;
    }
    return standing->exact ? "exact" : "played";
}

static void write_figure(Json *json, const char *key, bool known, double figure) {
    if (known) {
        json_number(json, key, figure);
    } else {
        json_string(json, key, NULL);
    }
}

static void write_contest_standing(Json *json, const TournamentEntry *entry,
                                   const Standing *standing) {
    json_object(json, NULL);
    json_string(json, "name", entry->name);
    write_figure(json, "rank", standing->rank > 0, standing->rank);
    write_figure(json, "score", standing->has_score, standing->score);
    write_figure(json, "low", standing->has_score, standing->low);
    write_figure(json, "high", standing->has_score, standing->high);
    write_figure(json, "wins", standing->has_score, standing->wins);
    json_string(json, "method", method_of(standing));
    json_string(json, "status", pl_status_name(standing->status));
    json_string(json, "reason", standing->reason);
    json_integer(json, "opponents", (uint64_t)standing->opponents);
    json_integer(json, "games", standing->games);
    json_integer(json, "forfeits", standing->forfeits);
    json_bool(json, "yardstick", entry->is_yardstick);
    json_close(json);
}

void write_contest_json(FILE *out, const TournamentPlan *plan, const TournamentResults *results) {
    Json json = json_begin(out);
    json_integer(&json, "seed", plan->seed);
    json_bool(&json, "complete", results->complete);
    json_bool(&json, "rated", results->rated);
    json_integer(&json, "pairings", results->pairings);
    json_integer(&json, "reused", results->pairings_reused);
    json_array(&json, "standings");
    for (int i = 0; i < results->count; i++) {
        const Standing *standing = &results->standings[i];
        write_contest_standing(&json, &plan->entries[standing->entry], standing);
    }
    json_close(&json);
    json_close(&json);
}

void write_contest_csv(FILE *out, const TournamentPlan *plan, const TournamentResults *results) {
    fputs("name,rank,score,low,high,wins,method,status,reason,opponents,games,forfeits,yardstick\n",
          out);
    for (int i = 0; i < results->count; i++) {
        const Standing *standing = &results->standings[i];
        const TournamentEntry *entry = &plan->entries[standing->entry];
        csv_text(out, entry->name);
        fputc(',', out);
        if (standing->rank > 0) {
            fprintf(out, "%d", standing->rank);
        }
        if (standing->has_score) {
            fprintf(out, ",%.15g,%.15g,%.15g,%d", standing->score, standing->low, standing->high,
                    standing->wins);
        } else {
            fputs(",,,,", out);
        }
        const char *method = method_of(standing);
        fprintf(out, ",%s,%s,", method != NULL ? method : "", pl_status_name(standing->status));
        if (standing->reason[0] != '\0') {
            csv_text(out, standing->reason);
        }
        fprintf(out, ",%d,%" PRIu64 ",%" PRIu64 ",%s\n", standing->opponents, standing->games,
                standing->forfeits, entry->is_yardstick ? "yes" : "no");
    }
}

static void write_arena_standing(Json *json, const char *name, const Standing *standing) {
    json_object(json, NULL);
    json_string(json, "name", name);
    json_number(json, "score", standing->score);
    json_number(json, "low", standing->low);
    json_number(json, "high", standing->high);
    if (standing->rank > 0) {
        json_integer(json, "rank", (uint64_t)standing->rank);
    }
    json_integer(json, "games", standing->games);
    json_integer(json, "faults", standing->forfeits);
    json_bool(json, "level_with_next", standing->level_with_next);
    if (standing->status == STATUS_FAULTY) {
        json_string(json, "fault", standing->reason);
    }
    json_close(json);
}

static void write_pair(Json *json, Tournament *tournament, int a, int b) {
    const TournamentPlan *plan = pl_tournament_plan(tournament);
    HeadToHead pair;
    if (!pl_tournament_head_to_head(tournament, a, b, &pair)) {
        return;
    }
    json_object(json, NULL);
    json_string(json, "a", plan->entries[a].name);
    json_string(json, "b", plan->entries[b].name);
    if (plan->seats > 2) {
        json_number(json, "a_score", pair.score);
        json_number(json, "b_score", pair.rival_score);
    } else {
        json_number(json, "a_first", pair.as_first);
        json_number(json, "a_second", pair.as_second);
    }
    json_integer(json, "games", pair.games);
    json_close(json);
}

void write_arena_json(FILE *out, Tournament *tournament, const TournamentResults *results) {
    const TournamentPlan *plan = pl_tournament_plan(tournament);
    const Standing *end = results->standings + results->count;
    Json json = json_begin(out);
    json_bool(&json, "exact", results->exact);
    json_integer(&json, "seed", plan->seed);
    json_bool(&json, "complete", results->complete);
    if (results->seats > 2) {
        json_integer(&json, "seats", (uint64_t)results->seats);
        json_bool(&json, "rated", results->rated);
    }
    json_array(&json, "standings");
    for (const Standing *standing = results->standings; standing < end; standing++) {
        if (standing->has_score) {
            write_arena_standing(&json, plan->entries[standing->entry].name, standing);
        }
    }
    json_close(&json);
    json_array(&json, "unscored");
    for (const Standing *standing = results->standings; standing < end; standing++) {
        if (!standing->has_score) {
            json_string(&json, NULL, plan->entries[standing->entry].name);
        }
    }
    json_close(&json);
    json_array(&json, "pairs");
    for (int a = 0; a < plan->count; a++) {
        for (int b = a + 1; b < plan->count; b++) {
            write_pair(&json, tournament, a, b);
        }
    }
    json_close(&json);
    json_close(&json);
}

void write_arena_csv(FILE *out, Tournament *tournament, const TournamentResults *results) {
    const TournamentPlan *plan = pl_tournament_plan(tournament);
    const Standing *end = results->standings + results->count;
    fputs("name,score,low,high,games,faults", out);
    for (const Standing *rival = results->standings; rival < end; rival++) {
        fputc(',', out);
        csv_text(out, phrase("v %s", plan->entries[rival->entry].name).text);
    }
    fputc('\n', out);
    for (const Standing *standing = results->standings; standing < end; standing++) {
        csv_text(out, plan->entries[standing->entry].name);
        if (standing->has_score) {
            fprintf(out, ",%.15g,%.15g,%.15g", standing->score, standing->low, standing->high);
        } else {
            fputs(",,,", out);
        }
        fprintf(out, ",%" PRIu64 ",%" PRIu64, standing->games, standing->forfeits);
        for (const Standing *rival = results->standings; rival < end; rival++) {
            HeadToHead pair;
            fputc(',', out);
            if (pl_tournament_head_to_head(tournament, standing->entry, rival->entry, &pair)) {
                fprintf(out, "%.15g", pair.score);
            }
        }
        fputc('\n', out);
    }
}
