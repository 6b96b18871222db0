#include "cli/commands.h"
#include "plain/console.h"
#include "text/data.h"
#include "text/reports.h"

ExitCode run_stats(const Arguments *arguments, ParlorError *error) {
    Stats stats;
    const bool gathered = stats_gather(&stats, NULL, error) == PARLOR_OK;
    if (gathered && arguments->given[FLAG_JSON] != NULL) {
        write_stats_json(stdout, &stats);
    } else if (gathered) {
        report_stats(stdout, &stats, PAGE_WIDTH);
    }
    for (size_t i = 0; i < stats.damage_count; i++) {
        console_warn(stats.damage[i].message);
    }
    stats_clear(&stats);
    return gathered ? EXIT_OK : EXIT_FAILED;
}
