#include "cli/commands.h"

#include "plain/console.h"
#include "report/json.h"
#include "report/reports.h"

static void write_results(Json *json, const Results *results) {
    json_integer(json, "played", (uint64_t)results->played);
    json_integer(json, "won", (uint64_t)results->won);
    json_integer(json, "drawn", (uint64_t)results->drawn);
    json_integer(json, "lost", (uint64_t)results->lost);
}

static void write_counts(Json *json, const StatsRow *row) {
    write_results(json, &row->all);
    json_integer(json, "with_undo", (uint64_t)row->with_undo);
    json_integer(json, "edited", (uint64_t)row->edited);
    json_object(json, "assisted");
    write_results(json, &row->assisted);
    json_close(json);
}

static void write_stats(const Stats *stats) {
    Json json = json_begin();
    json_array(&json, "players");
    for (size_t i = 0; i < stats->count;) {
        json_object(&json, NULL);
        json_string(&json, "name", stats->rows[i]->name);
        json_string(&json, "game", stats->rows[i]->game->name);
        write_counts(&json, stats->rows[i]);
        json_array(&json, "opponents");
        for (i++; i < stats->count && !stats_row_is_total(stats->rows[i]); i++) {
            json_object(&json, NULL);
            json_string(&json, "name", stats->rows[i]->opponent);
            write_counts(&json, stats->rows[i]);
            json_close(&json);
        }
        json_close(&json);
        json_close(&json);
    }
    json_close(&json);
    json_integer(&json, "unfinished", (uint64_t)stats->unfinished);
    json_integer(&json, "unreadable", stats->damage_count);
    json_close(&json);
}

ExitCode run_stats(const Arguments *arguments, ParlorError *error) {
    Stats stats;
    const bool gathered = stats_gather(&stats, NULL, error) == PARLOR_OK;
    if (gathered && arguments->given[FLAG_JSON] != NULL) {
        write_stats(&stats);
    } else if (gathered) {
        report_stats(stdout, &stats, PAGE_WIDTH);
    }
    for (size_t i = 0; i < stats.damage_count; i++) {
        console_warn(stats.damage[i].message);
    }
    stats_clear(&stats);
    return gathered ? EXIT_OK : EXIT_FAILED;
}
