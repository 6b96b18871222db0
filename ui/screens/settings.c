#include "screens/screens.h"

#include "widgets/form.h"

typedef struct SettingsScreen {
    Screen screen;
    Form form;
    int animation;
    int coach;
    int tutor;
} SettingsScreen;

static void list_fields(SettingsScreen *self) {
    Form *form = &self->form;
    form->count = 0;
    form_choice(form, "Animation", &self->animation, 0, ANIMATION_COUNT - 1,
                animation_names[self->animation])
        ->help = "How long dice tumble and computers pause. Off means no waiting at all.";
    form_choice(form, "Coach", &self->coach, 0, 1, self->coach ? "on" : "off")->help =
        "Show what each move is worth. In a game, c switches it.";
    form_choice(form, "Tutor", &self->tutor, 0, 1, self->tutor ? "on" : "off")->help =
        "Ask \"are you sure?\" before a large mistake. In a game, t switches it.";
    form_button(form, "Done");
}

static void keys(const Screen *screen, Keymap *keymap) {
    form_keys(&((const SettingsScreen *)screen)->form, keymap);
}

static void draw(Screen *screen, Canvas canvas) {
    form_draw(&((SettingsScreen *)screen)->form, canvas);
}

static bool handle(Screen *screen, Input input) {
    SettingsScreen *self = (SettingsScreen *)screen;
    App *app = screen->app;
    const FormEvent event = form_handle(&self->form, input);
    if (event == FORM_CHANGED) {
        app->settings.animation = (Animation)self->animation;
        app->settings.coach = self->coach;
        app->settings.tutor = self->tutor;
        app_save_settings(app);
        list_fields(self);
    } else if (event == FORM_SUBMITTED) {
        app_pop(app);
    }
    return event != FORM_IDLE;
}

Screen *settings_screen(App *app, const Destination *to) {
    (void)to;
    static const ScreenType type = {keys, draw, handle};
    SettingsScreen *self = screen_new(app, &type, sizeof *self, "Settings");
    if (self == NULL) {
        return NULL;
    }
    self->animation = (int)app->settings.animation;
    self->coach = app->settings.coach;
    self->tutor = app->settings.tutor;
    list_fields(self);
    return &self->screen;
}
