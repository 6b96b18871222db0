#include "screens/shell/app.h"

#include "base/support.h"

#include <stdlib.h>

static const Binding help_key[] = {
    {REQUEST_HELP, {'?'}, "?", "help", "Show the rules and the keys."},
    {REQUEST_NONE},
};
static const Binding back_key[] = {
    {REQUEST_BACK, {PRESS_ESCAPE}, "Esc", "back", "Go back. Nothing is lost."},
    {REQUEST_NONE},
};
static const Binding quit_key[] = {
    {REQUEST_QUIT, {'q'}, "q", "quit", "Quit, keeping the game. So does Ctrl-C."},
    {REQUEST_NONE},
};

void *screen_new(App *app, const ScreenType *type, size_t size, const char *title) {
    Screen *screen = calloc(1, size);
    if (screen == NULL) {
        pl_no_memory(&app->problem);
        return NULL;
    }
    screen->type = type;
    screen->app = app;
    screen->title = phrase("%s", title);
    return screen;
}

void screen_free(Screen *screen) {
    if (screen != NULL && screen->type->release != NULL) {
        screen->type->release(screen);
    }
    free(screen);
}

void app_go(App *app, Destination to) {
    app->open(app, &to);
}

void app_push(App *app, Screen *screen) {
    background_cancel(&app->background);
    terminal_forget_clicks(app->terminal);
    screen->below = app->top;
    app->top = screen;
}

void app_pop(App *app) {
    background_cancel(&app->background);
    terminal_forget_clicks(app->terminal);
    Screen *screen = app->top;
    app->top = screen->below;
    if (!screen->kept) {
        screen_free(screen);
    }
}

void app_pop_to_menu(App *app) {
    while (app->top->below != NULL) {
        app_pop(app);
    }
}

Keymap app_keymap(const Screen *screen) {
    Keymap keymap = {.count = 0};
    screen->type->keys(screen, &keymap);
    keymap_add(&keymap, help_key);
    if (screen->below != NULL) {
        keymap_add(&keymap, back_key);
    }
    keymap_add(&keymap, quit_key);
    return keymap;
}

void app_wake_at(App *app, double time) {
    if (app->wake_at == 0 || time < app->wake_at) {
        app->wake_at = time;
    }
}

double app_pace(const App *app, double seconds) {
    static const double scales[ANIMATION_COUNT] = {
        [ANIMATION_OFF] = 0, [ANIMATION_FAST] = 0.4, [ANIMATION_NORMAL] = 1, [ANIMATION_SLOW] = 2};
    return seconds * scales[app->settings.animation];
}

void app_ask_coach(App *app, Coach *coach, const ParlorState *state) {
    if (!app->background.busy) {
        background_start(&app->background, coach_advice_task(coach, state));
    }
}

void app_save_settings(App *app) {
    ParlorError error;
    if (!settings_save(&app->settings, &error)) {
        parlor_fail(&app->problem, "The settings last only until you quit. %s", error.message);
    }
}
