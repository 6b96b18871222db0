/* The full screen: a stack of screens, the frame that is drawn around the top one, and the loop
 * that gives it keys and time. */
#ifndef UI_SCREENS_SHELL_APP_H
#define UI_SCREENS_SHELL_APP_H

#include "room/coach.h"
#include "room/session.h"
#include "screens/shell/background.h"
#include "screens/shell/destination.h"
#include "store/settings.h"
#include "terminal/keyboard.h"
#include "terminal/terminal.h"
#include "text/layout.h"

/* Below this size a notice asks for room, and everything waits. */
enum { MIN_WIDTH = 40, MIN_HEIGHT = 12 };

typedef struct App App;

typedef struct ScreenType {
    /* Adds the bindings that apply now. Help, back and quit are added after them. */
    void (*keys)(const Screen *screen, Keymap *keymap);
    /* Draws between the header and the footer, and may set the screen's title and aside. */
    void (*draw)(Screen *screen, Canvas canvas);
    /* Returns false to leave the input to the app. It may call app_go(), or pop itself. */
    bool (*handle)(Screen *screen, Input input);
    /* Optional. Called before every frame, to start tasks and move on with time. */
    void (*tick)(Screen *screen);
    /* Optional. Frees what the screen owns, though not the screen. */
    void (*release)(Screen *screen);
    /* Optional. Called after a frame is shown, for work that would delay it or needs its layout. */
    void (*shown)(Screen *screen);
} ScreenType;

/* The first member of every screen's own struct. */
struct Screen {
    const ScreenType *type;
    App *app;
    Screen *below;
    Place place;
    bool kept;    /* by the screen below, to be shown again as it was: popping does not free it */
    Phrase title; /* at the left of the header */
    Phrase aside; /* at its right */
    const ParlorRules *rules; /* for the help page to explain, or NULL */
};

struct App {
    void (*open)(App *app, const Destination *to); /* makes the screen and pushes it */
    Terminal *terminal;
    Keyboard keyboard;
    /* Its task belongs to the top screen, and is cancelled when another takes that place. */
    Background background;
    Settings settings;
    Screen *top;
    Session *left_game;   /* the game last left unfinished: it can be continued even if unsaved */
    bool game_was_closed; /* since the menu last looked, so the records may have changed */
    bool game_was_left;   /* and it was unfinished, so the menu offers Continue */
    ParlorError problem;  /* shown above the footer until the next key */
    double wake_at;       /* zero when only input can change the screen */
    bool too_small;
    bool quit;
};

/* A zeroed screen of `size` bytes. When memory runs out it says so and returns NULL. */
void *screen_new(App *app, const ScreenType *type, size_t size, const char *title);
void screen_free(Screen *screen);

/* Shows the destination above the top screen, or sets the problem. It may pop the caller. */
void app_go(App *app, Destination to);

void app_push(App *app, Screen *screen);
void app_pop(App *app);
/* Pops all but the bottom screen. */
void app_pop_to_menu(App *app);

/* The bindings of `screen`, and the app's own. */
Keymap app_keymap(const Screen *screen);

/* Adds the key that opens the winning line, if the game has such lines. The footer shows it only
 * when one is `known` to be there. */
void add_winning_line_key(Keymap *keymap, const Coach *coach, bool known);

/* Asks for a frame at or before this time of pl_now(). It lasts until the next tick. */
void app_wake_at(App *app, double time);

/* `seconds` as the animation setting stretches or removes them. */
double app_pace(const App *app, double seconds);

/* Has the coach start on `state`, if it needs to and the background thread is free. */
void app_ask_coach(App *app, Coach *coach, const ParlorState *state);

/* Saves the settings, and shows why if it cannot. */
void app_save_settings(App *app);

/* `area`, which ends where the screen's canvas does, and the footer's row under it. The footer
 * gives way to anything that is drawn there. It is for a message beside a board that needs every
 * row. */
Canvas frame_over_footer(const App *app, Canvas area);

/* Draws `label` on row `y`, with a bar or a spinner for the background's task. */
void frame_progress(const App *app, Canvas canvas, int y, const char *label);

/* The one event loop. It runs until the user quits. */
void loop_run(App *app);

#endif
