/* A tournament as JSON and as CSV. */
#include "text/csv.h"
#include "text/data.h"

#include <inttypes.h>

static void write_standing(Json *json, const ArenaPlan *plan, const Standing *standing) {
    json_object(json, NULL);
    json_string(json, "name", plan->bots[standing->bot].name);

    json_number(json, "score", standing->score);
    json_number(json, "low", standing->low);
    json_number(json, "high", standing->high);
    if (standing->rank > 0) {
        json_integer(json, "rank", (uint64_t)standing->rank);
    }
    json_integer(json, "games", standing->games);
    json_integer(json, "faults", standing->faults);
    json_bool(json, "level_with_next", standing->level_with_next);
    if (standing->fault.message[0] != '\0') {
        json_string(json, "fault", standing->fault.message);
    }
    json_close(json);
}

void write_arena_json(FILE *out, const ArenaPlan *plan, const ArenaResults *results) {
    Json json = json_begin(out);
    json_bool(&json, "exact", results->exact);
    json_integer(&json, "seed", plan->seed);
    json_bool(&json, "complete", results->complete);
    if (results->seats > 2) {
        json_integer(&json, "seats", (uint64_t)results->seats);
        json_bool(&json, "rated", results->rated);
    }
    json_array(&json, "standings");
    for (int rank = 0; rank < results->count; rank++) {
        if (results->standings[rank].has_score) {
            write_standing(&json, plan, &results->standings[rank]);
        }
    }
    json_close(&json);
    json_array(&json, "unscored");
    for (int rank = 0; rank < results->count; rank++) {
        if (!results->standings[rank].has_score) {
            json_string(&json, NULL, plan->bots[results->standings[rank].bot].name);
        }
    }
    json_close(&json);
    json_array(&json, "pairs");
    for (const PairResult *pair = results->pairs; pair < results->pairs + results->pair_count;
         pair++) {
        if (pair->known) {
            json_object(&json, NULL);
            json_string(&json, "a", plan->bots[pair->a].name);
            json_string(&json, "b", plan->bots[pair->b].name);
            if (results->seats > 2) {
                json_number(&json, "a_score", pair->a_first);
                json_number(&json, "b_score", pair->b_score);
            } else {
                json_number(&json, "a_first", pair->a_first);
                json_number(&json, "a_second", pair->a_second);
            }
            json_integer(&json, "games", pair->games);
            json_close(&json);
        }
    }
    json_close(&json);
    json_close(&json);
}

void write_arena_csv(FILE *out, const ArenaPlan *plan, const ArenaResults *results) {
    fputs("name,score,low,high,games,faults", out);
    for (int rank = 0; rank < results->count; rank++) {
        fputc(',', out);
        csv_text(out, phrase("v %s", plan->bots[results->standings[rank].bot].name).text);
    }
    fputc('\n', out);
    for (int rank = 0; rank < results->count; rank++) {
        const Standing *standing = &results->standings[rank];
        csv_text(out, plan->bots[standing->bot].name);
        if (standing->has_score) {
            fprintf(out, ",%.15g,%.15g,%.15g", standing->score, standing->low, standing->high);
        } else {
            fputs(",,,", out);
        }
        fprintf(out, ",%" PRIu64 ",%" PRIu64, standing->games, standing->faults);
        for (int other = 0; other < results->count; other++) {
            double score = 0;
            fputc(',', out);
            if (pl_arena_score(results, standing->bot, results->standings[other].bot, &score)) {
                fprintf(out, "%.15g", score);
            }
        }
        fputc('\n', out);
    }
}
