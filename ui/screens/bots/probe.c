/* What a probe found, under the game's chart of it. */
#include "base/support.h"
#include "games/catalog.h"
#include "games/game_ui.h"
#include "screens/screens.h"
#include "screens/shell/frame.h"
#include "text/reports.h"
#include "widgets/pager.h"

typedef struct ProbeScreen {
    Screen screen;
    Entrant bot;
    ParlorPlayerSetup setup;
    Phrase headline;
    bool finished;
    bool failed;
    ParlorError error;
    Probe probe;
    Pager pager;
} ProbeScreen;

static ParlorStatus run_probe(void *context, const ParlorWatch *watch) {
    ProbeScreen *self = context;
    pl_probe_clear(&self->probe);
    return pl_probe(&self->probe, pl_exact_method(self->setup.rules.game), self->bot.spec,
                    &self->setup, watch, &self->error);
}

static void finish_probe(void *context, ParlorStatus status) {
    ProbeScreen *self = context;
    self->finished = true;
    self->failed = status != PARLOR_OK;
}

static void tick(Screen *screen) {
    if (!((ProbeScreen *)screen)->finished) {
        background_start(&screen->app->background, (Task){run_probe, finish_probe, screen});
    }
}

static void keys(const Screen *screen, Keymap *keymap) {
    (void)screen;
    keymap_add(keymap, pager_keys);
}

static void draw(Screen *screen, Canvas canvas) {
    enum { TEXT_ROWS = 11 };
    ProbeScreen *self = (ProbeScreen *)screen;
    const GameDisplay *display = display_of(self->setup.rules.game);
    canvas =
        canvas_below(canvas, canvas_paragraph_centred(canvas, 0, ROLE_GOOD, self->headline.text));
    if (!self->finished) {
        frame_progress(screen->app, canvas, canvas.height / 2, "Probing");
    } else if (self->failed) {
        canvas_paragraph_centred(canvas, 1, ROLE_WARNING, self->error.message);
    } else if (self->probe.findings == NULL || display->draw_chart == NULL) {
        pager_draw(&self->pager, canvas_below(canvas, canvas.height >= MIN_HEIGHT));
    } else {
        const int rows = pl_max(canvas.height - TEXT_ROWS, canvas.height * 2 / 3);
        display->draw_chart(self->probe.findings, self->bot.name,
                            canvas_part(canvas, 0, 0, canvas.width, rows));
        pager_draw(&self->pager, canvas_below(canvas, rows + (canvas.height >= 18)));
    }
}

static void write_findings(const void *context, FILE *out, int width) {
    const ProbeScreen *self = context;
    report_probe_summary(out, &self->probe, width);
    report_probe_flaws(out, view_of(self->setup.rules.game), &self->setup.rules, &self->probe,
                       width);
}

static bool handle(Screen *screen, Input input) {
    pager_handle(&((ProbeScreen *)screen)->pager, input);
    return false;
}

static void release(Screen *screen) {
    ProbeScreen *self = (ProbeScreen *)screen;
    pager_release(&self->pager);
    pl_probe_clear(&self->probe);
}

Screen *probe_screen(App *app, const Destination *to) {
    const ParlorPlayerSetup *setup = to->setup;
    static const ScreenType type = {keys, draw, handle, tick, release};
    ProbeScreen *self =
        screen_new(app, &type, sizeof *self, phrase("Probe of %s", to->bot->name).text);
    if (self == NULL) {
        return NULL;
    }
    self->bot = *to->bot;
    self->setup = *setup;
    self->headline = phrase("%s", to->text != NULL ? to->text : "");
    self->pager = (Pager){.write = write_findings, .context = self};
    self->screen.rules = &self->setup.rules;
    self->screen.aside = capitalised(view_of(setup->rules.game)->caption(&setup->rules).text);
    return &self->screen;
}
