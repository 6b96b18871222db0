/* Shares the terminal between the menu and a subprogram that has screens of its own. One of the two
 * has the terminal, while the other waits on a socket. The subprogram lives until Parlor quits, so
 * its screens stay as they were left, and its work goes on behind the menu. */
#include "base/text.h"
#include "base/thread.h"
#include "screens/screens.h"
#include "terminal/signals.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <poll.h>
#include <signal.h>
#include <spawn.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

extern char **environ;

/* A subprogram is started as `parlor-NAME HANDOVER_FLAG SOCKET`. This is not for users. */
#define HANDOVER_FLAG "--from-menu"

/* Neither screen is on top for longer than its tick, so neither is seen or takes a key. */

/* In Parlor, this stands for the subprogram's screens. */
typedef struct HandoverScreen {
    Screen screen;
    Subprogram subprogram;
    Path path;
    pid_t child; /* zero if there is none */
    int socket;
} HandoverScreen;

/* In the subprogram, this stands for the menu. */
typedef struct HandbackScreen {
    Screen screen;
    int socket;
    pthread_t watcher;
    Screen *first;
} HandbackScreen;

/* One byte tells the other side that the terminal is free. */
static void pass_terminal(int socket) {
    send(socket, "", 1, 0);
}

static bool has_stopped(pid_t child) {
    siginfo_t change = {0};
    return waitid(P_PID, (id_t)child, &change, WSTOPPED | WNOHANG) == 0 && change.si_pid != 0;
}

/* Returns false if the other side ends first, or a quit is wanted. `child` is zero in the child. */
static bool await_terminal(int socket, pid_t child) {
    while (!signals_want_quit()) {
        struct pollfd fds[] = {{.fd = socket, .events = POLLIN},
                               {.fd = signals_fd(), .events = POLLIN}};
        poll(fds, PL_COUNT(fds), -1);
        signals_drain();
        if (fds[0].revents != 0) {
            char turn = 0;
            return read(socket, &turn, 1) == 1;
        }
        /* After Ctrl-Z the shell must not prompt before the child has put the terminal right. */
        if (child != 0 && has_stopped(child)) {
            signals_stop_now();
            signals_await_foreground();
            kill(child, SIGCONT);
        }
    }
    return false;
}

/* Keys that were typed ahead were meant for the other side, and are dropped. */
static void take_terminal(App *app) {
    terminal_take_again(app->terminal);
    keyboard_open(&app->keyboard);
}

static bool start_child(HandoverScreen *self, ParlorError *error) {
    int ends[2];
    if (socketpair(AF_UNIX, SOCK_STREAM, 0, ends) != 0) {
        return file_fail(error, "run", self->path.text);
    }
    fcntl(ends[0], F_SETFD, FD_CLOEXEC);
    char flag[] = HANDOVER_FLAG;
    Phrase number = phrase("%d", ends[1]);
    char *arguments[] = {self->path.text, flag, number.text, NULL};
    const int failure = posix_spawn(&self->child, self->path.text, NULL, NULL, arguments, environ);
    close(ends[1]);
    if (failure != 0) {
        close(ends[0]);
        self->child = 0;
        errno = failure;
        return file_fail(error, "run", self->path.text);
    }
    self->socket = ends[0];
    return true;
}

/* Closing the socket asks the child to quit. Returns its wait status. */
static int end_child(HandoverScreen *self) {
    int status = 0;
    close(self->socket);
    for (bool has_ended = false; !has_ended;) {
        if (waitpid(self->child, &status, WUNTRACED) < 0) {
            has_ended = errno != EINTR;
        } else if (WIFSTOPPED(status)) {
            kill(self->child, SIGCONT);
        } else {
            has_ended = true;
        }
    }
    self->child = 0;
    return status;
}

/* A child that waits sends nothing, so its socket is readable only once it has ended. */
static bool is_waiting(const HandoverScreen *self) {
    return poll(&(struct pollfd){.fd = self->socket, .events = POLLIN}, 1, 0) <= 0;
}

static void wake(int number) {
    (void)number;
    signals_wake();
}

/* Returns true if the user has quit, and the child has left the terminal as the shell had it. */
static bool let_child_run(HandoverScreen *self, ParlorError *error) {
    if (self->child != 0) {
        kill(self->child, SIGCONT);
        pass_terminal(self->socket);
    } else if (!start_child(self, error)) {
        return false;
    }
    if (await_terminal(self->socket, self->child)) {
        return false;
    }
    const int status = end_child(self);
    const char *file = strrchr(self->path.text, '/') + 1;
    if (WIFSIGNALED(status)) {
        return parlor_fail(error, "%s was ended by signal %d.", file, WTERMSIG(status));
    }
    return WEXITSTATUS(status) == 0 ||
           parlor_fail(error, "%s failed with exit status %d.", file, WEXITSTATUS(status));
}

static void hand_over(Screen *screen) {
    HandoverScreen *self = (HandoverScreen *)screen;
    App *app = screen->app;
    app_pop(app);
    if (self->child != 0 && !is_waiting(self)) {
        end_child(self);
    }
    if (self->child == 0 && !subprogram_find(self->subprogram, &self->path, &app->problem)) {
        return;
    }
    terminal_give_back(app->terminal);
    struct sigaction before;
    sigaction(SIGCHLD, &(struct sigaction){.sa_handler = wake, .sa_flags = SA_RESTART}, &before);
    app->quit = let_child_run(self, &app->problem);
    sigaction(SIGCHLD, &before, NULL);
    signals_take_suspend(); /* the child has acted on it */
    if (!app->quit) {
        take_terminal(app);
        terminal_end_frame(); /* a child that was killed has left the screen in its own state */
    }
}

static void release_child(Screen *screen) {
    HandoverScreen *self = (HandoverScreen *)screen;
    if (self->child != 0) {
        end_child(self);
    }
}

Screen *handover_screen(App *app, Subprogram subprogram) {
    static const ScreenType type = {.tick = hand_over, .release = release_child};
    HandoverScreen *self = screen_new(app, &type, sizeof *self, "");
    if (self == NULL) {
        return NULL;
    }
    self->subprogram = subprogram;
    return &self->screen;
}

int handover_socket(int argc, char *argv[]) {
    int socket = -1;
    const bool is_given = argc == 3 && strcmp(argv[1], HANDOVER_FLAG) == 0 &&
                          pl_parse_int(argv[2], 0, INT_MAX, &socket);
    return is_given && fcntl(socket, F_SETFD, FD_CLOEXEC) == 0 ? socket : -1;
}

/* However Parlor ends, the subprogram must not go on using the shell's terminal. */
static void *quit_with_parent(void *context) {
    struct pollfd parent = {.fd = ((const HandbackScreen *)context)->socket, .events = POLLHUP};
    while (poll(&parent, 1, -1) < 0) {
    }
    kill(getpid(), SIGTERM);
    return NULL;
}

static void hand_back(Screen *screen) {
    HandbackScreen *self = (HandbackScreen *)screen;
    App *app = screen->app;
    /* This lets go of the game's file, for the menu to continue it. */
    session_free(app->left_game);
    app->left_game = NULL;
    terminal_give_back(app->terminal);
    signals_release_terminal();
    pass_terminal(self->socket);
    app->quit = !await_terminal(self->socket, 0);
    if (!app->quit) {
        take_terminal(app);
        settings_load(&app->settings, NULL); /* the menu may have changed them */
        app_push(app, self->first);
    }
}

static void release_first(Screen *screen) {
    HandbackScreen *self = (HandbackScreen *)screen;
    screen_free(self->first);
    shutdown(self->socket, SHUT_RDWR); /* which wakes the watcher */
    pthread_join(self->watcher, NULL);
}

void handover_begin(App *app, int socket, Screen *(*make_first)(App *app)) {
    static const ScreenType type = {.tick = hand_back, .release = release_first};
    HandbackScreen *self = screen_new(app, &type, sizeof *self, "");
    if (self == NULL) {
        return;
    }
    self->socket = socket;
    if (!pl_thread_start(&self->watcher, quit_with_parent, self, &app->problem)) {
        free(self);
        return;
    }
    app_push(app, &self->screen);
    self->first = make_first(app);
    if (self->first != NULL) {
        self->first->kept = true;
        app_push(app, self->first);
    }
}
