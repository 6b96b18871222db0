#include "screens/screens.h"

#include "widgets/form.h"

typedef struct SettingsScreen {
    Screen screen;
    Form form;
} SettingsScreen;

static void list_fields(SettingsScreen *self) {
    Form *form = &self->form;
    form->count = 0;
    for (int i = 0; i < setting_choice_count; i++) {
        const SettingChoice *choice = &setting_choices[i];
        int *value = settings_choice(&self->screen.app->settings, choice);
        form_choice(form, choice->label, value, 0, settings_name_count(choice) - 1,
                    choice->names[*value])
            ->help = choice->help;
    }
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
    list_fields(self);
    return &self->screen;
}
