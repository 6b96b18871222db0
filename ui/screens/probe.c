/* A bot's policy as a map beside the optimum, and what the probe found. */
#include "screens/screens.h"

#include "games/view.h"
#include "report/reports.h"
#include "screens/frame.h"
#include "widgets/pager.h"

#include <parlor/internal/support.h>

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

/* Density as well as colour tells the shades apart. */
static const char *const shade_glyphs[MAP_SHADES] = {"·", "░", "▒", "▓", "█", "/"};

static ParlorStatus run_probe(void *context, const ParlorWatch *watch) {
    ProbeScreen *self = context;
    pl_probe_clear(&self->probe);
    return pl_probe(&self->probe, self->bot.spec, &self->setup, watch, &self->error);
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

static void draw_map(const int16_t map[], int size, const char *name, Canvas canvas) {
    const Canvas plot = canvas_part(canvas, 0, 1, canvas.width, canvas.height - 2);
    canvas_text_centred(canvas, 0, ROLE_STRONG, name);
    for (int y = 0; y < plot.height; y++) {
        for (int x = 0; x < plot.width; x++) {
            const int shade = map_shade(map, size, x, plot.width, y, plot.height);
            canvas_repeat(plot, x, y, 1, (Role)(ROLE_SHADE + shade), shade_glyphs[shade]);
        }
    }
    const int axis = canvas.height - 1;
    canvas_text(canvas, 0, axis, ROLE_FAINT, "0");
    canvas_text_centred(canvas, axis, ROLE_FAINT, canvas.width > 18 ? "own score" : "own");
    canvas_text_right(canvas, axis, ROLE_FAINT, phrase("%d", size - 1).text);
}

static void draw_legend(Canvas row) {
    enum { FULL_WIDTH = 68 };
    const bool full = row.width >= FULL_WIDTH;
    int x = full ? canvas_text(row, (row.width - FULL_WIDTH) / 2, 0, ROLE_FAINT, "Holds at  ") : 0;
    for (int shade = 0; shade < MAP_SHADES; shade++) {
        x = canvas_repeat(row, x, 0, 1 + full, (Role)(ROLE_SHADE + shade), shade_glyphs[shade]);
        x = canvas_text(row, x + full, 0, ROLE_TEXT, map_shade_labels[shade]) + 1 + full;
    }
}

static void draw_maps(const ProbeScreen *self, Canvas canvas) {
    enum { AXIS = 6, GAP = 2 };
    const Probe *probe = &self->probe;
    const int rows = canvas.height - 1;
    const int width = pl_min((canvas.width - AXIS - GAP) / 2, 4 * rows);
    const Canvas area = canvas_centre(canvas, AXIS + GAP + 2 * width, canvas.height);
    const Canvas axis = canvas_part(area, 0, 1, AXIS - 1, rows - 2);
    canvas_text_right(axis, axis.height / 2, ROLE_FAINT, "rival");
    canvas_text_right(axis, 0, ROLE_FAINT, phrase("%d", probe->map_size - 1).text);
    canvas_text_right(axis, axis.height - 1, ROLE_FAINT, "0");
    draw_map(probe->holds, probe->map_size, self->bot.name,
             canvas_part(area, AXIS, 0, width, rows));
    draw_map(probe->optimal_holds, probe->map_size, "The optimum",
             canvas_part(area, AXIS + width + GAP, 0, width, rows));
    draw_legend(canvas_below(canvas, rows));
}

static void draw(Screen *screen, Canvas canvas) {
    enum { TEXT_ROWS = 11 };
    ProbeScreen *self = (ProbeScreen *)screen;
    canvas =
        canvas_below(canvas, canvas_paragraph_centred(canvas, 0, ROLE_GOOD, self->headline.text));
    if (!self->finished) {
        frame_progress(screen->app, canvas, canvas.height / 2, "Probing");
    } else if (self->failed) {
        canvas_paragraph_centred(canvas, 1, ROLE_WARNING, self->error.message);
    } else if (self->probe.map_size == 0) {
        pager_draw(&self->pager, canvas_below(canvas, canvas.height >= MIN_HEIGHT));
    } else {
        const int rows = pl_max(canvas.height - TEXT_ROWS, canvas.height * 2 / 3);
        draw_maps(self, canvas_part(canvas, 0, 0, canvas.width, rows));
        pager_draw(&self->pager, canvas_below(canvas, rows + (canvas.height >= 18)));
    }
}

static void write_findings(const void *context, FILE *out, int width) {
    const ProbeScreen *self = context;
    report_probe_summary(out, &self->probe, width);
    report_probe_flaws(out, &self->setup.rules, &self->probe, width);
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

void open_probe(App *app, const Entrant *bot, const ParlorPlayerSetup *setup,
                const char *headline) {
    static const ScreenType type = {keys, draw, handle, tick, release};
    ProbeScreen *self = screen_new(app, &type, sizeof *self, phrase("Probe of %s", bot->name).text);
    if (self != NULL) {
        self->bot = *bot;
        self->setup = *setup;
        self->headline = phrase("%s", headline);
        self->pager = (Pager){.write = write_findings, .context = self};
        self->screen.rules = &self->setup.rules;
        self->screen.aside = capitalised(view_of(setup->rules.game)->caption(&setup->rules).text);
        app_push(app, &self->screen);
    }
}
