/* What a contest's standings have no room for: the files that were skipped, and the reasons. */
#include "screens/bots/contest.h"
#include "screens/screens.h"
#include "screens/shell/page.h"
#include "text/contest.h"
#include "text/roster_report.h"

static void write_details(const void *context, FILE *out, int width) {
    const ContestScreen *contest = context;
    const char *const notes[] = {contest->failure.message, contest->warning.text};
    for (int i = 0; i < PL_COUNT(notes); i++) {
        if (notes[i][0] != '\0') {
            print_wrapped(out, notes[i], 0, width);
            fputc('\n', out);
        }
    }
    report_submissions(out, driver_submissions(contest->driver), width);
    report_contest_reasons(out, driver_plan(contest->driver), &contest->view.results, width);
}

Screen *contest_details_screen(App *app, const Destination *to) {
    return page_screen(
        app, (Page){.title = "Contest details", .context = to->contest, .write = write_details});
}
