/* Reports about saved games. */
#include "text/reports.h"

void report_damage(FILE *out, const Stats *stats, int width) {
    fputs(stats->damage_count > 0 ? "\nFiles that could not be read\n" : "", out);
    for (size_t i = 0; i < stats->damage_count; i++) {
        print_wrapped(out, stats->damage[i].message, 2, width);
    }
}

void report_commands(FILE *out, const Record *record, int width) {
    print_wrapped(out,
                  "This game has an outside bot. To play on, Parlor must run its command with "
                  "your own rights. Agree only if you trust it.",
                  2, width);
    for (int i = 0; i < record->table.rules.players; i++) {
        const Entrant *entrant = &record->table.entrants[i];
        if (entrant->traits->runs_command) {
            fprintf(out, "\n%s runs:\n", entrant->name);
            print_wrapped(out, pl_entrant_argument(entrant), 2, width);
        }
    }
}
