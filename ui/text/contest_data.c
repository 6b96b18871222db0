/* A contest's standings as JSON and as CSV. */
#include "text/contest.h"
#include "text/csv.h"
#include "text/json.h"

#include <inttypes.h>

/* NULL for a bot that has not been examined. */
static const char *method_of(const ContestStanding *standing) {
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

static void write_standing(Json *json, const ContestEntry *entry, const ContestStanding *standing) {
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

void write_contest_json(FILE *out, const ContestPlan *plan, const ContestResults *results) {
    Json json = json_begin(out);
    json_integer(&json, "seed", plan->seed);
    json_bool(&json, "complete", results->complete);
    json_bool(&json, "rated", results->rated);
    json_integer(&json, "pairings", results->pairings);
    json_integer(&json, "reused", results->pairings_reused);
    json_array(&json, "standings");
    for (int i = 0; i < results->count; i++) {
        const ContestStanding *standing = &results->standings[i];
        write_standing(&json, &plan->entries[standing->entry], standing);
    }
    json_close(&json);
    json_close(&json);
}

void write_contest_csv(FILE *out, const ContestPlan *plan, const ContestResults *results) {
    fputs("name,rank,score,low,high,wins,method,status,reason,opponents,games,forfeits,yardstick\n",
          out);
    for (int i = 0; i < results->count; i++) {
        const ContestStanding *standing = &results->standings[i];
        const ContestEntry *entry = &plan->entries[standing->entry];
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
