/* The leaderboard and a person's progress, in line mode. */
#include "text/progress.h"
#include "base/support.h"
#include "plain/plain.h"
#include "terminal/signals.h"
#include "text/reports.h"

/* In seconds. Nothing else can be done meanwhile, so the rest waits for the next visit. */
static const double LONGEST_STUDY = 3;

static bool is_within_time(void *deadline, double progress) {
    (void)progress;
    return pl_now() < *(const double *)deadline && !signals_want_quit();
}

/* Returns whether it got through them all. */
static bool study_recent_games(const Stats *stats, const Contender *person) {
    double deadline = pl_now() + LONGEST_STUDY;
    const ParlorWatch watch = {.keep_going = is_within_time, .context = &deadline};
    for (size_t i = 0; i < person->recent_count; i++) {
        RecentGame *game = &person->recent[i];
        if (game->cost == COST_UNKNOWN &&
            stats_study(stats, game, &game->cost, &watch, NULL) == PARLOR_CANCELLED) {
            return false;
        }
    }
    return true;
}

static void show_person(LineMode *plain, const Stats *stats) {
    const Leaderboard *board = &stats->board;
    int choice = 1;
    putchar('\n');
    if (board->people > 1) {
        for (size_t i = 0; i < board->people; i++) {
            printf("%3zu. %s\n", i + 1, board->contenders[i]->name);
        }
        if (!plain_ask_number(plain, "Whose progress", 1, (int)board->people, 1, &choice)) {
            return;
        }
    }
    const Contender *person = board->contenders[choice - 1];
    fflush(stdout);
    const bool complete = study_recent_games(stats, person);
    report_progress(stdout, person, progress_today(), PAGE_WIDTH);
    fputs(complete ? "" : "Some games are still to be reviewed. Ask again for more.\n", stdout);
}

void plain_progress(LineMode *plain) {
    Stats stats;
    ParlorError error;
    if (stats_gather(&stats, NULL, &error) == PARLOR_OK) {
        report_stats(stdout, &stats, PAGE_WIDTH);
        report_damage(stdout, &stats, PAGE_WIDTH);
        if (stats.board.people > 0) {
            show_person(plain, &stats);
        }
    } else {
        plain_tell_error(plain, &error);
    }
    stats_clear(&stats);
}
