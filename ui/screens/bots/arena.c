/* A tournament's standings, filling in as it runs. */
#include "base/support.h"
#include "screens/screens.h"
#include "text/reports.h"
#include "widgets/chooser.h"

#include <string.h>

enum { WIDEST = 110, STATUS_ROWS = 3 };

static const double REFRESH = 0.08;

typedef struct ArenaScreen {
    Screen screen;
    ArenaPlan plan;
    Arena *arena; /* NULL once it has ended */
    ArenaResults results;
    Chooser chooser;
    int picked; /* the first bot of a pairing to watch, or PARLOR_NOBODY */
    Entrant bots[];
} ArenaScreen;

static const Binding result_keys[] = {
    {REQUEST_CHOOSE, {PRESS_ENTER, ' '}, "Enter", "watch", "Pick two bots, and watch them play."},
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

static void stop(ArenaScreen *self) {
    pl_arena_stop(self->arena, &self->screen.app->problem);
    pl_arena_results(self->arena, &self->results);
    pl_arena_free(self->arena);
    self->arena = NULL;
}

static void tick(Screen *screen) {
    ArenaScreen *self = (ArenaScreen *)screen;
    if (self->arena != NULL && pl_arena_wait(self->arena, 0)) {
        stop(self);
    } else if (self->arena != NULL) {
        pl_arena_results(self->arena, &self->results);
        app_wake_at(screen->app, pl_now() + REFRESH);
    }
}

static void keys(const Screen *screen, Keymap *keymap) {
    keymap_add(keymap, chooser_keys);
    if (((const ArenaScreen *)screen)->arena != NULL) {
        keymap_add(keymap, stop_key);
    }
    keymap_add(keymap, result_keys);
}

static Phrase describe_score(const Standing *standing, bool exact, bool wide) {

    if (exact || !wide) {
        return phrase("%*.*f%%", wide ? 8 : 5, wide ? 4 : 1, 100 * standing->score);
    }
    return phrase("%5.1f%% (%.1f-%.1f)", 100 * standing->score, 100 * standing->low,
                  100 * standing->high);
}

static void draw_standing(const ArenaScreen *self, int rank, int name_width, Canvas row) {
    const Standing *standing = &self->results.standings[rank];
    const bool wide = row.width >= 60;
    const int figures = wide ? 22 : 9;
    const int left = 7 + name_width;
    chooser_draw_item(
        canvas_part(row, 0, 0, left - 1, 1), rank, rank == self->chooser.cursor,
        standing->bot == self->picked ? ROLE_ACCENT : ROLE_TEXT,
        phrase("%2s %s", report_rank(standing).text, self->bots[standing->bot].name).text);
    if (self->arena != NULL ? !standing->has_results : !standing->has_score) {
        canvas_text(row, left, 0, ROLE_FAINT, self->arena != NULL ? "" : "has not met every bot");
        return;
    }
    canvas_bar(row, left, 0, row.width - left - figures - 1, standing->score,
               standing->rank == 1 ? ROLE_GOOD : seat_role(1));
    const int x = canvas_text(row, row.width - figures, 0, ROLE_TEXT,
                              describe_score(standing, self->results.exact, wide).text);
    const int end = canvas_text(row, x + 1, 0, ROLE_ACCENT, standing->level_with_next ? "≈" : "");
    canvas_text(row, end, 0, ROLE_BAD, standing->faults > 0 ? "!" : "");
}

static Phrase describe_state(const ArenaScreen *self) {
    if (self->picked != PARLOR_NOBODY) {
        return phrase("Now choose an opponent for %s.", self->bots[self->picked].name);
    }
    bool level = false;
    bool faults = false;
    for (int rank = 0; rank < self->results.count; rank++) {
        level = level || self->results.standings[rank].level_with_next;
        faults = faults || self->results.standings[rank].faults > 0;
    }
    const char *tie =
        self->results.exact ? " ≈ is tied with the next." : " ≈ cannot be told from the next.";
    const char *ending =
        self->results.exact ? "Finished." : "Finished; brackets hold 95% intervals.";
    return phrase("%s%s%s", self->results.complete ? ending : "Stopped early.", level ? tie : "",
                  faults ? " ! has faults: press t." : "");
}

static void draw(Screen *screen, Canvas canvas) {
    ArenaScreen *self = (ArenaScreen *)screen;
    const int count = self->results.count;
    const int pitch = canvas.height >= 2 * count + STATUS_ROWS + 1 ? 2 : 1;
    const Canvas area = canvas_centre(canvas, WIDEST, pitch * count + STATUS_ROWS);
    const Canvas list = canvas_part(area, 0, 0, area.width, area.height - STATUS_ROWS);
    int name_width = 0;
    for (int i = 0; i < count; i++) {
        name_width = pl_max(name_width, pl_text_width(self->bots[i].name));
    }
    const int end = chooser_fit(&self->chooser, count, list.height);
    for (int rank = self->chooser.top; rank < end; rank++) {
        draw_standing(self, rank, pl_min(name_width, list.width / 3),
                      canvas_part(list, 0, pitch * (rank - self->chooser.top), list.width - 1, 1));
    }
    draw_scroll_marks(list, self->chooser.top > 0, end < count);

    screen->aside = capitalised(report_arena_method(&self->plan, &self->results).text);
    const Canvas status = canvas_below(area, list.height + 1);
    if (self->arena != NULL && self->picked == PARLOR_NOBODY) {
        const Canvas row = canvas_centre(canvas_part(status, 0, 0, status.width, 1), 36, 1);
        canvas_text(row, 0, 0, ROLE_TEXT,
                    phrase("Playing %3.0f%%", 100 * self->results.progress).text);
        canvas_bar(row, 13, 0, row.width - 13, self->results.progress, ROLE_ACCENT);
        if (self->results.awaited != PARLOR_NOBODY && self->results.awaited_seconds >= 1) {
            canvas_text_centred(status, 1, ROLE_FAINT,
                                report_arena_activity(&self->plan, &self->results).text);
        }
    } else {
        canvas_paragraph_centred(status, 0, ROLE_TEXT, describe_state(self).text);
    }
}

static void pick(ArenaScreen *self, int bot) {
    App *app = self->screen.app;
    if (self->picked == PARLOR_NOBODY || self->picked == bot) {
        self->picked = self->picked == bot ? PARLOR_NOBODY : bot;
        return;
    }
    const Table table = {.rules = self->plan.rules,
                         .entrants = {self->bots[self->picked], self->bots[bot]}};
    self->picked = PARLOR_NOBODY;
    Session *session = session_begin(&table, 0, &app->problem);
    if (session != NULL) {
        app_go(app, (Destination){PLACE_GAME, .session = session});
    }
}

static bool handle(Screen *screen, Input input) {
    ArenaScreen *self = (ArenaScreen *)screen;
    const bool chosen = chooser_handle(&self->chooser, self->results.count, input);
    const int bot = self->results.standings[self->chooser.cursor].bot;
    if (chosen) {
        pick(self, bot);
    } else if (input.request == REQUEST_NO && self->arena != NULL) {
        stop(self);
    } else if (input.request == REQUEST_BACK && self->picked != PARLOR_NOBODY) {
        self->picked = PARLOR_NOBODY;
    } else if (input.request == REQUEST_DETAILS) {
        app_go(screen->app,
               (Destination){PLACE_CROSSTABLE, .plan = &self->plan, .results = &self->results});
    } else if (input.request == REQUEST_PLAY) {
        const ParlorPlayerSetup setup = {.rules = self->plan.rules, .seed = self->plan.seed};
        app_go(screen->app, (Destination){PLACE_PROBE, .bot = &self->bots[bot], .setup = &setup});
    } else {
        return false;
    }
    return true;
}

static void release(Screen *screen) {
    pl_arena_free(((ArenaScreen *)screen)->arena);
}

Screen *arena_screen(App *app, const Destination *to) {
    const ArenaPlan *plan = to->plan;
    static const ScreenType type = {keys, draw, handle, tick, release};
    const size_t bots_size = (size_t)plan->count * sizeof(Entrant);
    ArenaScreen *self = screen_new(app, &type, sizeof *self + bots_size,
                                   phrase("%s arena", plan->rules.game->title).text);
    if (self == NULL) {
        return NULL;
    }
    memcpy(self->bots, plan->bots, bots_size);
    pl_entrants_number(self->bots, plan->count);
    self->plan = *plan;
    self->plan.bots = self->bots;
    self->picked = PARLOR_NOBODY;

    self->screen.rules = &self->plan.rules;
    self->arena = pl_arena_start(&self->plan, &app->problem);
    if (self->arena == NULL) {
        screen_free(&self->screen);
        return NULL;
    }
    pl_arena_results(self->arena, &self->results);
    return &self->screen;
}
