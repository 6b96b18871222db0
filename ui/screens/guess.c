/* Guessing the mystery bot's strategy. */
#include "screens/screens.h"

#include "widgets/chooser.h"

#include <string.h>

typedef struct Guess {
    Screen screen;
    ParlorPlayerSetup setup;
    const char *const *secrets;
    int count;
    const char *secret;
    Chooser chooser;
} Guess;

static const Binding guess_key[] = {
    {REQUEST_CHOOSE, {PRESS_ENTER, ' '}, "Enter", "guess", "Guess this one, and see the answer."},
    {REQUEST_NONE},
};

static void keys(const Screen *screen, Keymap *keymap) {
    (void)screen;
    keymap_add(keymap, chooser_keys);
    keymap_add(keymap, guess_key);
}

/* A spec and its summary, with the spec's number in place of the N. */
static Phrase describe(const Guess *self, const char *text) {
    Spec spec = {.strategy = &pl_human};
    pl_spec_parse(self->setup.rules.game, text, &spec, NULL);
    const char *summary = spec.strategy->summary;
    const char *blank = spec.argument != NULL ? strstr(summary, spec.strategy->argument) : NULL;
    if (blank == NULL) {
        return phrase("%-10s %s", text, summary);
    }
    return phrase("%-10s %.*s%s%s", text, (int)(blank - summary), summary, spec.argument,
                  blank + strlen(spec.strategy->argument));
}

static void draw(Screen *screen, Canvas canvas) {
    enum { WIDTH = 78, LIST_TOP = 2 };
    Guess *self = (Guess *)screen;
    const Canvas area = canvas_centre(canvas, WIDTH, LIST_TOP + self->count);
    canvas_text_centred(area, 0, ROLE_STRONG, "Which strategy is it playing?");
    const Canvas list = canvas_below(area, LIST_TOP);
    const int end = chooser_fit(&self->chooser, self->count, list.height);
    for (int i = self->chooser.top; i < end; i++) {
        chooser_draw_item(canvas_below(list, i - self->chooser.top), i, i == self->chooser.cursor,
                          ROLE_TEXT, describe(self, self->secrets[i]).text);
    }
    draw_scroll_marks(list, self->chooser.top > 0, end < self->count);
}

static bool handle(Screen *screen, Input input) {
    Guess *self = (Guess *)screen;
    if (!chooser_handle(&self->chooser, self->count, input)) {
        return false;
    }
    App *app = screen->app;
    const char *guess = self->secrets[self->chooser.cursor];
    const Phrase verdict = guess == self->secret
                               ? phrase("Right! It plays %s.", guess)
                               : phrase("Not %s: it plays %s.", guess, self->secret);
    const ParlorPlayerSetup setup = self->setup;
    Entrant bot;
    if (pl_entrant_set(&bot, setup.rules.game, NULL, self->secret, &app->problem)) {
        app_pop(app);
        app_go(app, (Destination){PLACE_PROBE, .bot = &bot, .setup = &setup, .text = verdict.text});
    }
    return true;
}

Screen *guess_screen(App *app, const Destination *to) {
    const Session *session = to->session;
    static const ScreenType type = {keys, draw, handle};
    Guess *self = screen_new(app, &type, sizeof *self, "The mystery bot");
    if (self == NULL) {
        return NULL;
    }
    self->setup.rules = session->record->table.rules;
    self->setup.rules.players = 2; /* a map is for two players, however many are at the table */
    self->secret = session_secret(session);
    self->secrets = session_secrets(session);
    while (self->secrets[self->count] != NULL) {
        self->count++;
    }
    return &self->screen;
}
