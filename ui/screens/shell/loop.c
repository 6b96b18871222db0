#include "screens/shell/loop.h"

#include "base/support.h"
#include "base/text.h"
#include "screens/shell/frame.h"
#include "terminal/signals.h"

#include <poll.h>
#include <unistd.h>

static const double PROGRESS_INTERVAL = 0.1;
/* Endless input must not stop frames and signals. */
static const double LONGEST_READ = 0.02;

static void tick(App *app) {
    app->wake_at = 0;
    background_collect(&app->background);
    if (!app->too_small && app->top->type->tick != NULL) {
        app->top->type->tick(app->top);
    }
    if (app->background.busy) {
        app_wake_at(app, pl_now() + PROGRESS_INTERVAL);
    }
}

static void dispatch(App *app, Input input) {
    Screen *screen = app->top;
    app->problem.message[0] = '\0';
    if (input.request == REQUEST_QUIT) {
        app->quit = true;
    } else if (screen->type->handle(screen, input)) {
        return;
    } else if (input.request == REQUEST_HELP && screen->place != PLACE_HELP) {
        app_go(app, (Destination){PLACE_HELP});
    } else if ((input.request == REQUEST_BACK || input.request == REQUEST_HELP) &&
               screen->below != NULL) {
        app_pop(app);
    }
}

/* A letter's place differs between the layouts of one script, so guessing the action could play a
 * wrong move. Greek and Hebrew have ; and / where Q is. */
static void hint_at_layout(App *app, int key) {
    if ((key >= 0x80 && pl_char_printable((uint32_t)key)) || key == ';' || key == '/') {
        char typed[UTF8_SIZE];
        pl_utf8_write((uint32_t)key, typed);
        parlor_fail(&app->problem,
                    "'%s' is not a key here. Switch to a Latin keyboard layout, or click.", typed);
    }
}

static void take_press(App *app, const Press *press) {
    if (press->key == CONTROL('l')) {
        terminal_repaint();
    } else if (app->too_small) {
        app->quit = !press->pasted && (press->key == 'q' || press->key == 'Q');
    } else if (press->key == PRESS_CLICK && !press->pasted) {
        /* One click for each frame: a second may be aimed at something that the first removed. */
        const Input input = terminal_click(app->terminal, press->x, press->y);
        terminal_forget_clicks(app->terminal);
        dispatch(app, input);
    } else {
        const Keymap keymap = app_keymap(app->top);
        const Input input = keymap_translate(&keymap, press->key);
        /* A paste can fill in a field, but is never a command. */
        if (!press->pasted || input.request == REQUEST_TEXT) {
            dispatch(app, input);
        }
        if (!press->pasted && input.request == REQUEST_NONE) {
            hint_at_layout(app, press->key);
        }
    }
}

static void take_input(App *app) {
    const double deadline = pl_now() + LONGEST_READ;
    Press press;
    while (!app->quit && pl_now() < deadline && keyboard_read(&app->keyboard, &press)) {
        take_press(app, &press);
        tick(app);
    }
    if (keyboard_deadline(&app->keyboard) != 0) {
        app_wake_at(app, keyboard_deadline(&app->keyboard));
    }
}

/* Sleeps until something happens. Returns the events of standard input. */
static int await_event(const App *app) {
    struct pollfd fds[] = {{.fd = STDIN_FILENO, .events = POLLIN},
                           {.fd = signals_fd(), .events = POLLIN}};
    const double seconds = app->wake_at - pl_now();
    const int wait_ms = seconds > 0 ? (int)(seconds * 1000) + 1 : 0;
    poll(fds, PL_COUNT(fds), app->wake_at == 0 ? -1 : wait_ms);
    if (fds[1].revents != 0) {
        signals_drain();
    }
    return fds[0].revents;
}

void loop_run(App *app) {
    int events = 0;
    keyboard_open(&app->keyboard);
    frame_draw(app);
    while (!signals_want_quit() && (events & (POLLHUP | POLLERR | POLLNVAL)) == 0) {
        terminal_follow_signals(app->terminal);
        if (signals_want_quit()) {
            break;
        }
        /* Input is read between the tick and the frame, so a screen knows that every key it gets
         * was pressed before the user could see what that tick did. */
        tick(app);
        take_input(app);
        if (app->quit || app->keyboard.ended) {
            break;
        }
        const bool was_too_small = app->too_small;
        frame_draw(app);
        events = was_too_small && !app->too_small ? 0 : await_event(app);
    }
    while (app->top != NULL) {
        app_pop(app);
    }
}
