#include "terminal/terminal.h"

#include "base/support.h"
#include "base/text.h"
#include "terminal/signals.h"
#include "terminal/terminfo.h"

#include <curses.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <termios.h>
#include <unistd.h>

/* Clicks, in the form that has no limit on columns, and brackets around pasted text. */
#define REPORTS_ON "\033[?1000h\033[?1006h\033[?2004h"
#define REPORTS_OFF "\033[?2004l\033[?1006l\033[?1000l"

enum { LARGEST_SIDE = 1000 };

struct Terminal {
    SCREEN *screen;
    bool has_reports;
    bool given_back; /* the shell or another program has it */
    Surface surface;
};

static void set_reports(const Terminal *terminal, bool on) {
    if (terminal->has_reports) {
        fputs(on ? REPORTS_ON : REPORTS_OFF, stdout);
        fflush(stdout);
    }
}

/* Asks the terminal itself, because exported LINES and COLUMNS go stale. */
static void fit_to_window(void) {
    struct winsize size;
    if (ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_row > 0 && size.ws_col > 0 &&
        is_term_resized(size.ws_row, size.ws_col)) {
        resize_term(pl_min(size.ws_row, LARGEST_SIDE), pl_min(size.ws_col, LARGEST_SIDE));
    }
}

/* A signal handler cannot call curses, so it is given the bytes that restore the terminal. */
static void guard(const Terminal *terminal) {
    static const char *const undoing[] = {"sgr0", "cnorm", "rmkx", "rmcup"};
    char reset[256] = "";
    pl_text_append(reset, sizeof reset, "%s", terminal->has_reports ? REPORTS_OFF : "");
    for (int i = 0; i < PL_COUNT(undoing); i++) {
        const char *text = terminfo_string(undoing[i]);
        pl_text_append(reset, sizeof reset, "%.*s", (int)strcspn(text, "$"), text); /* no padding */
    }
    signals_guard_terminal(reset);
}

static void set_modes(void) {
    cbreak();
    noecho();
    nonl();
    /* An accidental Ctrl-S would freeze the screen with no sign of why. */
    struct termios modes;
    if (tcgetattr(STDIN_FILENO, &modes) == 0) {
        modes.c_iflag &= ~(tcflag_t)IXON;
        tcsetattr(STDIN_FILENO, TCSANOW, &modes);
        def_prog_mode();
    }
    keypad(stdscr, TRUE); /* so that keys send what terminfo lists */
    typeahead(-1);
    leaveok(stdscr, TRUE);
    curs_set(0);
}

static bool start_curses(Terminal *terminal, ParlorError *reason) {
    const char *name = getenv("TERM");
    if (name == NULL || name[0] == '\0') {
        return parlor_fail(reason, "TERM is not set, so the kind of terminal is unknown.");
    }
    terminal->screen = newterm(name, stdout, stdin);
    const char *stand_ins[MAX_STAND_INS];
    const int count = terminfo_stand_ins(name, stand_ins);
    for (int i = 0; i < count && terminal->screen == NULL; i++) {
        terminal->screen = newterm(stand_ins[i], stdout, stdin);
    }
    if (terminal->screen == NULL) {
        return parlor_fail(reason, "The terminal type '%s' in TERM is unknown here.",
                           pl_excerpt(name).text);
    }
    if (terminfo_string("cup")[0] == '\0') {
        endwin();
        delscreen(terminal->screen);
        return parlor_fail(reason, "The terminal type '%s' in TERM cannot move its cursor.",
                           pl_excerpt(name).text);
    }
    return true;
}

Terminal *terminal_open(ParlorError *reason) {
    Terminal *terminal = pl_allocate(sizeof *terminal, reason);
    if (terminal == NULL) {
        return NULL;
    }
    /* Curses leaves alone the signals that already have handlers. */
    signals_catch_quit();
    signals_guard_terminal("");
    if (!start_curses(terminal, reason)) {
        signals_release_terminal();
        free(terminal);
        return NULL;
    }
    terminal->has_reports = terminfo_string("kmous")[0] != '\0';
    guard(terminal);
    set_modes();
    fit_to_window();
    theme_init(&terminal->surface.theme);
    set_reports(terminal, true);
    return terminal;
}

void terminal_give_back(Terminal *terminal) {
    if (!terminal->given_back) {
        set_reports(terminal, false);
        flushinp(); /* half a mouse report or a paste must not reach the shell */
        endwin();
        signals_guard_terminal("");
        terminal->given_back = true;
    }
}

static void refit(Terminal *terminal) {
    fit_to_window();
    terminal_repaint();
    terminal_forget_clicks(terminal);
}

void terminal_take_again(Terminal *terminal) {
    terminal->given_back = false;
    guard(terminal);
    reset_prog_mode();
    keypad(stdscr, TRUE);
    set_reports(terminal, true);
    refit(terminal);
}

void terminal_close(Terminal *terminal) {
    terminal_give_back(terminal);
    delscreen(terminal->screen);
    signals_release_terminal();
    free(terminal);
}

void terminal_repaint(void) {
    clearok(curscr, TRUE);
}

void terminal_set_style(Terminal *terminal, bool ascii_art, bool colour_blind) {
    Theme *theme = &terminal->surface.theme;
    if (theme->ascii_art != ascii_art || theme->colour_blind != colour_blind) {
        theme->ascii_art = ascii_art;
        theme_set_colours(theme, colour_blind);
        terminal_repaint(); /* wide glyphs may have left the screen in disorder */
    }
}

void terminal_follow_signals(Terminal *terminal) {
    const bool suspend = signals_take_suspend();
    if (suspend) {
        terminal_give_back(terminal);
        signals_stop_now();
    }
    if (signals_take_continue() || suspend) {
        if (signals_await_foreground()) {
            terminal_take_again(terminal);
        }
    } else if (signals_take_resize()) {
        refit(terminal);
    }
}

Canvas terminal_begin_frame(Terminal *terminal) {
    terminal_forget_clicks(terminal);
    attrset(A_NORMAL);
    erase();
    return (Canvas){&terminal->surface, 0, 0, COLS, LINES};
}

void terminal_end_frame(void) {
    refresh();
}

Input terminal_click(const Terminal *terminal, int x, int y) {
    for (int i = terminal->surface.hotspot_count - 1; i >= 0; i--) {
        const Hotspot *hotspot = &terminal->surface.hotspots[i];
        const Canvas *area = &hotspot->area;
        if (x >= area->left && x < area->left + area->width && y >= area->top &&
            y < area->top + area->height) {
            return hotspot->input;
        }
    }
    return (Input){REQUEST_NONE, 0};
}

void terminal_forget_clicks(Terminal *terminal) {
    terminal->surface.hotspot_count = 0;
}
