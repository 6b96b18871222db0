/* A contest's standings, filling in as it runs. Left alone, it turns its own pages. */
#include "screens/bots/contest.h"

#include "base/support.h"
#include "screens/bots/contest_draw.h"
#include "screens/screens.h"
#include "text/contest.h"

#include <math.h>

/* In seconds. Rows that moved more often could not be read from the back of a room. */
static const double REFRESH = 0.4;
static const double PAGE_TIME = 5;
static const double IDLE_TIME = 30;

static const Binding standings_keys[] = {
    {REQUEST_CHOOSE, {PRESS_ENTER}, "Enter", "watch", "Pick the bots for a game, and watch it."},
    {REQUEST_DETAILS, {'d'}, "d", "details", "List what was skipped, and each bot's trouble."},
    {REQUEST_NONE},
};
static const Binding pause_key[] = {
    {REQUEST_PAUSE, {' '}, "Space", "hold page", "Stop turning the pages of a long list."},
    {REQUEST_NONE},
};
static const Binding go_on_key[] = {
    {REQUEST_PAUSE, {' '}, "Space", "turn pages", "Turn the pages of a long list, as a show."},
    {REQUEST_NONE},
};
static const Binding stop_key[] = {
    {REQUEST_NO, {'s'}, "s", "stop", "Stop here. The next run goes on from the finished work."},
    {REQUEST_NONE},
};

/* The cursor stays on its bot while the order changes. */
static void look(ContestScreen *self) {
    const ContestResults *results = &self->view.results;
    const int entry = results->standings[self->chooser.cursor].entry;
    driver_look(self->driver, &self->view);
    for (int place = 0; self->has_cursor && place < results->count; place++) {
        if (results->standings[place].entry == entry) {
            self->chooser.cursor = place;
        }
    }
    self->warning = contest_length_warning(results);
    self->next_look = pl_now() + REFRESH;
}

static void stop(ContestScreen *self) {
    driver_stop(self->driver, &self->failure);
    self->running = false;
    look(self);
}

static bool is_long(const ContestScreen *self) {
    return self->chooser.rows < self->view.results.count;
}

static bool turns_pages(const ContestScreen *self) {
    return is_long(self) && !self->paused && self->picked_count == 0;
}

static void turn_page(ContestScreen *self) {
    Chooser *chooser = &self->chooser;
    const int next = chooser->top + chooser->rows;
    chooser->top = next < self->view.results.count && !self->has_cursor ? next : 0;
    chooser->cursor = chooser->top;
    self->has_cursor = false;
    self->next_page = pl_now() + PAGE_TIME;
}

static void tick(Screen *screen) {
    ContestScreen *self = (ContestScreen *)screen;
    if (self->running && pl_now() >= self->next_look) {
        if (driver_wait(self->driver, 0)) {
            stop(self);
        } else {
            look(self);
        }
    }
    if (self->running) {
        app_wake_at(screen->app, self->next_look);
    }
    if (!is_long(self)) {
        /* If the window shrinks, the first page gets its whole time. */
        self->next_page = fmax(self->next_page, pl_now() + PAGE_TIME);
    } else if (turns_pages(self) && pl_now() >= self->next_page) {
        turn_page(self);
    }
}

/* Only a frame finds out how many rows fit: the tick before it cannot know of a resize. */
static void shown(Screen *screen) {
    const ContestScreen *self = (const ContestScreen *)screen;
    if (turns_pages(self)) {
        app_wake_at(screen->app, self->next_page);
    }
}

static void keys(const Screen *screen, Keymap *keymap) {
    const ContestScreen *self = (const ContestScreen *)screen;
    keymap_add(keymap, chooser_keys);
    keymap_add(keymap, standings_keys);
    if (self->running) {
        keymap_add(keymap, stop_key);
    }
    if (is_long(self)) {
        keymap_add(keymap, self->paused || self->has_cursor ? go_on_key : pause_key);
    }
}

static void watch(ContestScreen *self) {
    App *app = self->screen.app;
    Table table = {.rules = driver_plan(self->driver)->rules};
    self->picked_count = 0;
    for (int seat = 0; seat < table.rules.players; seat++) {
        if (!driver_entrant(self->driver, self->picked[seat], &table.entrants[seat],
                            &app->problem)) {
            return;
        }
    }
    Session *session = session_begin(&table, 0, &app->problem);
    if (session != NULL) {
        app_go(app, (Destination){PLACE_GAME, .session = session});
    }
}

static void pick(ContestScreen *self, int entry) {
    for (int i = 0; i < self->picked_count; i++) {
        if (self->picked[i] == entry) {
            self->picked[i] = self->picked[--self->picked_count];
            return;
        }
    }
    Entrant entrant;
    if (driver_entrant(self->driver, entry, &entrant, &self->screen.app->problem)) {
        self->picked[self->picked_count++] = entry;
    }
    if (self->picked_count == driver_plan(self->driver)->rules.players) {
        watch(self);
    }
}

static bool handle(Screen *screen, Input input) {
    ContestScreen *self = (ContestScreen *)screen;
    if (input.request >= REQUEST_UP && input.request <= REQUEST_PICK) {
        /* The first press of an arrow only shows where the cursor is. */
        const bool only_shows = !self->has_cursor && input.request <= REQUEST_DOWN;
        self->has_cursor = true;
        self->next_page = pl_now() + IDLE_TIME;
        if (!only_shows && chooser_handle(&self->chooser, self->view.results.count, input)) {
            pick(self, self->view.results.standings[self->chooser.cursor].entry);
        }
    } else if (input.request == REQUEST_PAUSE) {
        self->paused = !self->paused && !self->has_cursor;
        if (!self->paused) {
            self->picked_count = 0;
            turn_page(self);
        }
    } else if (input.request == REQUEST_NO && self->running) {
        stop(self);
    } else if (input.request == REQUEST_BACK && self->picked_count > 0) {
        self->picked_count = 0;
    } else if (input.request == REQUEST_DETAILS) {
        app_go(screen->app, (Destination){PLACE_CONTEST_DETAILS, .contest = self});
    } else {
        return false;
    }
    return true;
}

static void release(Screen *screen) {
    driver_free(((ContestScreen *)screen)->driver);
}

Screen *contest_screen(App *app, const Destination *to) {
    static const ScreenType type = {keys, contest_draw, handle, tick, release, shown};
    ContestScreen *self = screen_new(
        app, &type, sizeof *self, phrase("%s contest", to->request->plan.rules.game->title).text);
    if (self == NULL) {
        return NULL;
    }
    self->driver = driver_new(to->request, &app->problem);
    if (self->driver == NULL || !driver_start(self->driver, &app->problem)) {
        screen_free(&self->screen);
        return NULL;
    }
    self->running = true;
    self->out = pl_excerpt(to->request->out);
    self->next_page = pl_now() + PAGE_TIME;
    self->screen.rules = &driver_plan(self->driver)->rules;
    look(self);
    return &self->screen;
}
