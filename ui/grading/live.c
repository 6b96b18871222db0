#include "grading/live.h"

#include "base/text.h"
#include "grading/report.h"
#include "screens/bots/standings.h"
#include "text/standings.h"

typedef struct ContestScreen {
    StandingsScreen standings;
    ContestDriver *driver;
    Excerpt out;
    DriverView view;
} ContestScreen;

static const Binding details_key[] = {
    {REQUEST_DETAILS, {'d'}, "d", "details", "List what was skipped, and each bot's trouble."},
    {REQUEST_NONE},
};
static const Binding stop_key[] = {
    {REQUEST_NO, {'s'}, "s", "stop", "Stop here. The next run goes on from the finished work."},
    {REQUEST_NONE},
};

static bool has_ended(StandingsScreen *standings) {
    return driver_wait(((ContestScreen *)standings)->driver, 0);
}

static void stop(StandingsScreen *standings) {
    driver_stop(((ContestScreen *)standings)->driver, &standings->failure);
}

static void look(StandingsScreen *standings) {
    ContestScreen *self = (ContestScreen *)standings;
    const TournamentResults *results = &self->view.results;
    driver_look(self->driver, &self->view);
    standings->results = results;
    standings->progress = self->view.progress;
    standings->status = standings->running ? report_activity(self->driver, &self->view)
                                           : contest_ending(results, self->out.text);
    const bool warns = standings->running && contest_length_warning(results).text[0] != '\0';
    standings->warning = phrase(
        "%s", warns ? "This will take hours. To sample instead, stop and set Opponents." : "");
}

static bool entrant(const StandingsScreen *standings, int entry, Entrant *bot, ParlorError *error) {
    return driver_entrant(((const ContestScreen *)standings)->driver, entry, bot, error);
}

static void write_details(const void *screen, FILE *out, int width) {
    const ContestScreen *self = screen;
    const Phrase warning = contest_length_warning(&self->view.results);
    const char *const notes[] = {self->standings.failure.message, warning.text};
    for (int i = 0; i < PL_COUNT(notes); i++) {
        if (notes[i][0] != '\0') {
            print_wrapped(out, notes[i], 0, width);
            fputc('\n', out);
        }
    }
    report_submissions(out, driver_submissions(self->driver), width);
    report_reasons(out, self->standings.plan, &self->view.results, width);
}

static void release(StandingsScreen *standings) {
    driver_free(((ContestScreen *)standings)->driver);
}

Screen *contest_screen(App *app, const ContestRequest *request) {
    /* Rows that moved more often could not be read from the back of a room. */
    static const StandingsSource source = {.refresh = 0.4,
                                           .keys = details_key,
                                           .stop_key = stop_key,
                                           .details_title = "Contest details",
                                           .has_ended = has_ended,
                                           .stop = stop,
                                           .look = look,
                                           .entrant = entrant,
                                           .write_details = write_details,
                                           .release = release};
    ContestScreen *self = standings_new(app, &source, sizeof *self,
                                        phrase("%s contest", request->plan.rules.game->title).text);
    if (self == NULL) {
        return NULL;
    }
    self->out = pl_excerpt(request->out);
    self->driver = driver_new(request, &app->problem);
    if (self->driver == NULL || !driver_start(self->driver, &app->problem)) {
        screen_free(&self->standings.screen);
        return NULL;
    }
    return standings_begin(&self->standings, driver_plan(self->driver));
}
