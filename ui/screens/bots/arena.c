/* The standings of an arena that the menu has started. */
#include "screens/bots/standings.h"
#include "screens/screens.h"
#include "text/bots.h"

#include <string.h>

typedef struct ArenaScreen {
    StandingsScreen standings;
    Tournament *tournament;
    TournamentResults results;
    TournamentEntry entries[ARENA_MAX_BOTS];
    Entrant bots[];
} ArenaScreen;

static const Binding result_keys[] = {
    {REQUEST_DETAILS,
     {'t', 'x'},
     "t",
     "cross-table",
     "Show every pairing's score, and any faults."},
    {REQUEST_PLAY, {'p'}, "p", "probe", "See how the bot plays, and where it goes wrong."},
    {REQUEST_NONE},
};
static const Binding stop_key[] = {
    {REQUEST_NO, {PRESS_ESCAPE}, "Esc", "stop", "Stop here, and keep the results so far."},
    {REQUEST_NONE},
};

static bool has_ended(StandingsScreen *standings) {
    return pl_tournament_wait(((ArenaScreen *)standings)->tournament, 0);
}

static void stop(StandingsScreen *standings) {
    pl_tournament_stop(((ArenaScreen *)standings)->tournament, &standings->failure);
}

static Phrase describe_ending(const TournamentResults *results) {
    bool level = false;
    bool faults = false;
    for (int place = 0; place < results->count; place++) {
        level = level || results->standings[place].level_with_next;
        faults = faults || results->standings[place].status == STATUS_FAULTY;
    }
    const char *tie =
        results->exact ? " ≈ is tied with the next." : " ≈ cannot be told from the next.";
    const char *ending = results->exact ? "Finished." : "Finished; ± gives a 95% interval.";
    return phrase("%s%s%s", results->complete ? ending : "Stopped early.", level ? tie : "",
                  faults ? " ! has faults: press t." : "");
}

static void look(StandingsScreen *standings) {
    ArenaScreen *self = (ArenaScreen *)standings;
    pl_tournament_results(self->tournament, &self->results);
    standings->results = &self->results;
    standings->progress = self->results.progress;
    standings->status = standings->running ? tournament_activity(standings->plan, &self->results)
                                           : describe_ending(&self->results);
}

static bool entrant(const StandingsScreen *standings, int entry, Entrant *bot, ParlorError *error) {
    (void)error;
    *bot = ((const ArenaScreen *)standings)->bots[entry];
    return true;
}

static void write_details(const void *screen, FILE *out, int width) {
    const ArenaScreen *self = screen;
    report_crosstable(out, self->tournament, &self->results);
    report_reasons(out, self->standings.plan, &self->results, width);
}

static void release(StandingsScreen *standings) {
    pl_tournament_free(((ArenaScreen *)standings)->tournament);
}

Screen *arena_screen(App *app, const Destination *to) {
    static const StandingsSource source = {.refresh = 0.08,
                                           .keys = result_keys,
                                           .stop_key = stop_key,
                                           .details_title = "Cross-table",
                                           .has_ended = has_ended,
                                           .stop = stop,
                                           .look = look,
                                           .entrant = entrant,
                                           .write_details = write_details,
                                           .release = release};
    TournamentPlan plan = *to->plan;
    const size_t bots_size = (size_t)plan.count * sizeof(Entrant);
    ArenaScreen *self = standings_new(app, &source, sizeof *self + bots_size,
                                      phrase("%s arena", plan.rules.game->title).text);
    if (self == NULL) {
        return NULL;
    }
    memcpy(self->bots, to->bot, bots_size);
    pl_entries_from(self->entries, self->bots, plan.count);
    plan.entries = self->entries;
    self->tournament = pl_tournament_start(&plan, &app->problem);
    if (self->tournament == NULL) {
        screen_free(&self->standings.screen);
        return NULL;
    }
    /* Whoever starts an arena stays at the keys, so its pages do not turn by themselves. */
    self->standings.paused = true;
    return standings_begin(&self->standings, pl_tournament_plan(self->tournament));
}
