/* A review, with a progress bar while it is made. */
#include "games/game_ui.h"
#include "plain/plain.h"
#include "room/coach.h"
#include "text/data.h"
#include "text/reports.h"
#include "text/words.h"

bool plain_review(const Record *record, bool as_json, ParlorError *error) {
    Coach coach;
    coach_open(&coach, parlor_advisor_new(&record->table.rules, NULL), record->match);
    Progress progress;
    progress_begin(&progress, "Reviewing");
    task_run(coach_review_task(&coach), &progress.watch);
    progress_end(&progress);
    if (!coach_works(&coach)) {
        *error = coach.error;
    } else if (!coach.reviewed) {
        parlor_fail(error, "Stopped before the review was ready.");
    } else if (as_json) {
        write_review_json(stdout, record, coach.review);
    } else {
        plain_heading(record);
        printf("%s\n\n", words_result(record).text);
        report_review(stdout, view_of(record->table.rules.game), record, coach.review);
    }
    coach_release(&coach);
    parlor_advisor_free(coach.advisor);
    return coach.reviewed;
}
