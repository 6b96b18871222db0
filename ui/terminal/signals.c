#include "terminal/signals.h"

#include "base/support.h"
#include "base/text.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdatomic.h>
#include <stdio.h>
#include <string.h>
#include <termios.h>
#include <unistd.h>

/* A handler takes no context, so this is the program's one mutable global. */
static struct {
    int wake[2]; /* a pipe, written to after each signal */
    atomic_bool quit;
    atomic_bool pipe_closed;
    atomic_bool resize;
    atomic_bool suspend;
    atomic_bool continued;
    atomic_bool guarding; /* a full screen is up, which `modes` and `reset` undo */
    struct termios modes;
    char reset[256];
} caught = {.wake = {-1, -1}};

static const int fatal_signals[] = {SIGABRT, SIGSEGV, SIGBUS,  SIGFPE,  SIGILL, SIGALRM,
                                    SIGUSR1, SIGUSR2, SIGXCPU, SIGTRAP, SIGSYS, SIGVTALRM};

static void set_handler(int number, void (*handler)(int), int flags) {
    struct sigaction action = {.sa_handler = handler, .sa_flags = flags};
    sigemptyset(&action.sa_mask);
    sigaction(number, &action, NULL);
}

void signals_wake(void) {
    const int saved = errno;
    const ssize_t written = write(caught.wake[1], "", 1);
    (void)written; /* a full pipe is readable already */
    errno = saved;
}

static void note_signal(int number) {
    switch (number) {
    case SIGPIPE:
        caught.pipe_closed = true;
        break;
    case SIGWINCH:
        caught.resize = true;
        break;
    case SIGTSTP:
        caught.suspend = true;
        break;
    case SIGCONT:
        caught.continued = true;
        break;
    default:
        /* A job in the background would stop again as soon as it touched the terminal. */
        if (caught.guarding) {
            set_handler(SIGTTOU, SIG_IGN, 0);
            set_handler(SIGTTIN, SIG_IGN, 0);
        }
        /* Curses waits for ever on a terminal that has stopped reading. */
        if (!atomic_exchange(&caught.quit, true) && caught.guarding) {
            alarm(1);
        }
    }
    signals_wake();
}

static bool in_background(void) {
    const pid_t owner = tcgetpgrp(STDIN_FILENO);
    return owner > 0 && owner != getpgrp();
}

static void restore_and_die(int number) {
    set_handler(SIGTTOU, SIG_IGN, 0);
    if (!in_background()) {
        tcsetattr(STDIN_FILENO, TCSANOW, &caught.modes);
    }
    const int flags = fcntl(STDOUT_FILENO, F_GETFL);
    fcntl(STDOUT_FILENO, F_SETFL, flags | O_NONBLOCK);
    const ssize_t written = write(STDOUT_FILENO, caught.reset, strlen(caught.reset));
    (void)written; /* there is nothing else to try */
    fcntl(STDOUT_FILENO, F_SETFL, flags);
    if (number == SIGALRM) {
        _exit(0);
    }
    set_handler(number, SIG_DFL, 0);
    raise(number);
}

void signals_survive_writes(void) {
    set_handler(SIGPIPE, note_signal, SA_RESTART);
    set_handler(SIGXFSZ, SIG_IGN, 0);
}

void signals_catch_quit(void) {
    static const int quits[] = {SIGINT, SIGTERM, SIGQUIT, SIGHUP};
    if (caught.wake[0] < 0 && pl_pipe(caught.wake)) {
        fcntl(caught.wake[0], F_SETFL, O_NONBLOCK);
        fcntl(caught.wake[1], F_SETFL, O_NONBLOCK);
    }
    for (int i = 0; i < PL_COUNT(quits); i++) {
        struct sigaction inherited;
        sigaction(quits[i], NULL, &inherited);
        if (quits[i] != SIGHUP || inherited.sa_handler != SIG_IGN) { /* which is what nohup sets */
            set_handler(quits[i], note_signal, 0); /* no SA_RESTART: a blocked write must give up */
        }
    }
}

void signals_guard_terminal(const char *reset) {
    snprintf(caught.reset, sizeof caught.reset, "%s", reset);
    for (int i = 0; i < PL_COUNT(fatal_signals); i++) {
        set_handler(fatal_signals[i], restore_and_die, 0);
    }
    if (!atomic_exchange(&caught.guarding, true)) {
        tcgetattr(STDIN_FILENO, &caught.modes);
    }
    set_handler(SIGWINCH, note_signal, SA_RESTART);
    set_handler(SIGTSTP, note_signal, SA_RESTART);
    set_handler(SIGCONT, note_signal, SA_RESTART);
}

void signals_release_terminal(void) {
    caught.guarding = false;
    alarm(0);
    for (int i = 0; i < PL_COUNT(fatal_signals); i++) {
        set_handler(fatal_signals[i], SIG_DFL, 0);
    }
    set_handler(SIGTSTP, SIG_DFL, 0);
}

void signals_stop_now(void) {
    set_handler(SIGTSTP, SIG_DFL, 0);
    kill(getpid(), SIGTSTP);
    set_handler(SIGTSTP, note_signal, SA_RESTART);
}

bool signals_await_foreground(void) {
    enum { HANDLER_MS = 50 };
    while (!caught.quit && in_background()) {
        poll(NULL, 0, HANDLER_MS); /* another thread may be taking the signal to quit */
        if (!caught.quit && in_background()) {
            kill(getpid(), SIGSTOP);
        }
    }
    return !caught.quit;
}

int signals_fd(void) {
    return caught.wake[0];
}

void signals_drain(void) {
    char bytes[256];
    while (read(caught.wake[0], bytes, sizeof bytes) == sizeof bytes) {
    }
}

bool signals_want_quit(void) {
    return caught.quit;
}

bool signals_pipe_closed(void) {
    return caught.pipe_closed;
}

bool signals_take_resize(void) {
    return atomic_exchange(&caught.resize, false);
}

bool signals_take_suspend(void) {
    return atomic_exchange(&caught.suspend, false);
}

bool signals_take_continue(void) {
    return atomic_exchange(&caught.continued, false);
}

static bool no_quit_wanted(void *context, double progress) {
    (void)context;
    (void)progress;
    return !signals_want_quit();
}

const ParlorWatch signals_watch = {no_quit_wanted, NULL};
