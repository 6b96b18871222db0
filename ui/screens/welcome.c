/* A ready-made table's rules, and the names of its humans. */
#include "screens/screens.h"

#include "games/ready_tables.h"
#include "widgets/form.h"

#include <parlor/internal/support.h>

typedef struct Welcome {
    Screen screen;
    int ready_table;
    Table table;
    Form form;
} Welcome;

static void keys(const Screen *screen, Keymap *keymap) {
    form_keys(&((const Welcome *)screen)->form, keymap);
}

static Phrase describe_table(const Welcome *self) {
    const Table *table = &self->table;
    Phrase text = capitalised(words_of(table->rules.game)->caption(&table->rules).text);
    for (int i = 0, bots = 0; i < table->rules.players; i++) {
        if (!pl_entrant_is_human(&table->entrants[i])) {
            pl_text_append(text.text, sizeof text.text, "%s%s", bots++ == 0 ? ", with " : " and ",
                           table->entrants[i].name);
        }
    }
    return phrase("%s.", text.text);
}

static void draw(Screen *screen, Canvas canvas) {
    Welcome *self = (Welcome *)screen;
    const ParlorGame *game = self->table.rules.game;
    const int width = pl_min(canvas.width, FORM_WIDTH);
    const Phrase table = describe_table(self);
    const int rule_rows = wrap_count(game->rules, width);
    const int full = 4 + rule_rows + wrap_count(table.text, width) + form_height(&self->form);
    const Canvas area = canvas_centre(canvas, width, full);
    const int gap = full <= canvas.height;

    canvas_text_centred(area, 0, ROLE_ACCENT, phrase("Welcome to %s!", game->title).text);
    int y = 1 + gap;
    if (y + rule_rows + self->form.count <= area.height) {
        y = canvas_paragraph(area, y, ROLE_TEXT, game->rules) + gap;
    }
    if (gap) {
        y = canvas_paragraph(area, y, ROLE_STRONG, table.text) + gap;
    }
    form_draw(&self->form, canvas_below(area, y));
}

static bool handle(Screen *screen, Input input) {
    Welcome *self = (Welcome *)screen;
    App *app = screen->app;
    const FormEvent event = form_handle(&self->form, input);
    if (event != FORM_SUBMITTED) {
        return event != FORM_IDLE;
    }
    for (int i = 0; i < self->form.count; i++) {
        const Field *field = &self->form.fields[i];
        if (field->kind == FIELD_TEXT && !name_tidy(field->text, &app->problem)) {
            self->form.focus = i;
            return true;
        }
    }
    ready_table_remember(self->ready_table, &app->settings);
    app_go(app, (Destination){PLACE_NEW_GAME, .table = &self->table});
    return true;
}

Screen *welcome_screen(App *app, const Destination *to) {
    const int table = to->index;
    static const ScreenType type = {keys, draw, handle};
    Welcome *self = screen_new(app, &type, sizeof *self, ready_table_game(table)->title);
    if (self == NULL) {
        return NULL;
    }
    self->ready_table = table;
    ready_table_lay(table, &app->settings, &self->table);
    self->screen.rules = &self->table.rules;
    const int humans = pl_table_humans(&self->table);
    for (int i = 0; i < self->table.rules.players; i++) {
        Entrant *entrant = &self->table.entrants[i];
        if (pl_entrant_is_human(entrant)) {
            const Phrase label =
                humans == 1 ? phrase("Your name") : phrase("Name %d", self->form.count + 1);
            form_text(&self->form, label.text, entrant->name, NAME_SIZE, NAME_COLUMNS)->help =
                "Type a name, or just press Enter.";
        }
    }
    if (humans == 0) {
        form_button(&self->form, "Watch");
    }
    return &self->screen;
}
