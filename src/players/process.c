/* Starts and kills a child's group, and asks the system about its load and its limits. */
#include "players/process.h"

#include "base/support.h"
#include "players/command.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <pthread.h>
#include <signal.h>
#include <spawn.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

extern char **environ;

enum { READ, WRITE };
enum { INPUT, OUTPUT, ERRORS, WATCHDOG, PIPE_COUNT };

/* Starts `words` in process group `group` (0 for a new one) with default signal handling, and
 * the three `streams` as its own (-1 for /dev/null). Returns an errno value. */
static int spawn(pid_t *id, char *const words[], pid_t group, const int streams[3]) {
    posix_spawn_file_actions_t actions;
    if (posix_spawn_file_actions_init(&actions) != 0) {
        return ENOMEM;
    }
    for (int fd = 0; fd < 3; fd++) {
        const int refusal =
            streams[fd] < 0 ? posix_spawn_file_actions_addopen(&actions, fd, "/dev/null", O_RDWR, 0)
                            : posix_spawn_file_actions_adddup2(&actions, streams[fd], fd);
        if (refusal != 0) {
            posix_spawn_file_actions_destroy(&actions);
            return refusal;
        }
    }
    sigset_t none;
    sigset_t all;
    sigemptyset(&none);
    sigfillset(&all);
    posix_spawnattr_t attributes;
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setsigmask(&attributes, &none);
    posix_spawnattr_setsigdefault(&attributes, &all);
    posix_spawnattr_setpgroup(&attributes, group);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETSIGMASK | POSIX_SPAWN_SETSIGDEF |
                                              POSIX_SPAWN_SETPGROUP);
    const int failure = posix_spawnp(id, words[0], &actions, &attributes, words, environ);
    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&actions);
    return failure;
}

/* The watchdog founds the child's group, so the child is never without it. It reads the child's id,
 * in case the child founds a group of its own, and waits for the pipe to close. That happens even
 * if this program crashes or is killed, when no handler could clean up. A child that has founded a
 * group escapes if this program dies before it writes the id: posix_spawn offers no earlier moment
 * to write it. Returns an errno value. */
static int start_watchdog(pid_t *watchdog, int pipe_end) {
    char *const words[] = {(char[]){"/bin/sh"}, (char[]){"-c"},
                           (char[]){"trap '' HUP INT QUIT TERM TTIN TTOU;"
                                    " read -r id && read -r line; [ -z \"$id\" ] ||"
                                    " kill -s KILL -- \"-$id\"; kill -s KILL 0"},
                           NULL};
    pid_t id = 0;
    const int failure = spawn(&id, words, 0, (int[]){pipe_end, -1, -1});
    *watchdog = failure == 0 ? id : 0;
    return failure;
}

static void reap(pid_t id) {
    while (id != 0 && waitpid(id, NULL, 0) < 0 && errno == EINTR) {
    }
}

static void kill_group(pid_t leader) {
    if (leader != 0) {
        kill(-leader, SIGKILL);
    }
}

static bool is_shortage(int failure) {
    return failure == EAGAIN || failure == ENOMEM || failure == EMFILE || failure == ENFILE;
}

static bool fail_to_start(const BotCommand *command, int failure, ParlorError *error) {
    if (is_shortage(failure)) {
        return pl_no_resource(error,
                              "The system has no room to start '%s': %s. Raise the limits that "
                              "'ulimit -a' shows, or run fewer bots.",
                              command->words[0], strerror(failure));
    }
    return parlor_fail(error, "Cannot start '%s': %s. %s", command->words[0], strerror(failure),
                       pl_hint_for_start(command, failure).text);
}

static int without_blocking(int fd) {
    fcntl(fd, F_SETFL, fcntl(fd, F_GETFL) | O_NONBLOCK);
    return fd;
}

bool pl_process_start(Process *process, const char *command_line, ParlorError *error) {
    BotCommand command;
    if (!pl_command_split(&command, command_line, error)) {
        return false;
    }
    int pipes[PIPE_COUNT][2];
    int made = 0;
    while (made < PIPE_COUNT && pl_pipe(pipes[made])) {
        made++;
    }
    pid_t id = 0;
    pid_t watchdog = 0;
    int failure = made < PIPE_COUNT ? EMFILE : start_watchdog(&watchdog, pipes[WATCHDOG][READ]);
    /* Without a shell for the watchdog, the group is still killed on every orderly exit. */
    if (!is_shortage(failure)) {
        failure = spawn(&id, command.words, watchdog,
                        (int[]){pipes[INPUT][READ], pipes[OUTPUT][WRITE], pipes[ERRORS][WRITE]});
    }
    if (failure != 0) {
        kill_group(watchdog);
        reap(watchdog);
        while (made-- > 0) {
            close(pipes[made][READ]);
            close(pipes[made][WRITE]);
        }
        return fail_to_start(&command, failure, error);
    }
    *process = (Process){
        .id = id,
        .input = without_blocking(pipes[INPUT][WRITE]),
        .output = without_blocking(pipes[OUTPUT][READ]),
        .errors = without_blocking(pipes[ERRORS][READ]),
        .unread = pipes[INPUT][READ],
        .watchdog = watchdog,
        .watchdog_pipe = pipes[WATCHDOG][WRITE],
    };
    dprintf(pipes[WATCHDOG][WRITE], "%ld\n", (long)id);
    close(pipes[OUTPUT][WRITE]);
    close(pipes[ERRORS][WRITE]);
    close(pipes[WATCHDOG][READ]);
    return true;
}

bool pl_process_ended(const Process *process, ProcessEnd *end) {
    /* Left unreaped, the child keeps its id, so no other process or group can get that id. */
    siginfo_t info = {0};
    if (waitid(P_PID, (id_t)process->id, &info, WEXITED | WNOHANG | WNOWAIT) != 0 ||
        info.si_pid == 0) {
        return false;
    }
    *end = (ProcessEnd){.by_signal = info.si_code != CLD_EXITED, .number = info.si_status};
    return true;
}

void pl_process_close_input(Process *process) {
    if (process->id != 0 && process->input_closed_at == 0) {
        close(process->input);
        process->input_closed_at = pl_now();
    }
}

void pl_process_kill(Process *process) {
    if (process->id == 0) {
        return;
    }
    pl_process_close_input(process);
    kill_group(process->watchdog);
    kill_group(process->id);    /* in case it has founded a group */
    kill(process->id, SIGKILL); /* or joined another */
    close(process->watchdog_pipe);
    reap(process->id);
    reap(process->watchdog);
    close(process->output);
    close(process->errors);
    close(process->unread);
    *process = (Process){0};
}

static double seconds_queued_alone(pid_t process) {
    char path[512];
    snprintf(path, sizeof path, "/proc/%ld/task", (long)process);
    DIR *threads = opendir(path);
    double longest = 0;
    for (const struct dirent *thread = NULL;
         threads != NULL && (thread = readdir(threads)) != NULL;) {
        snprintf(path, sizeof path, "/proc/%ld/task/%s/schedstat", (long)process, thread->d_name);
        FILE *file = thread->d_name[0] != '.' ? fopen(path, "re") : NULL;
        char line[128];
        if (file != NULL && fgets(line, sizeof line, file) != NULL) {
            /* Nanoseconds spent running, then nanoseconds spent waiting to run. */
            char *second = NULL;
            strtod(line, &second);
            const double queued = strtod(second, NULL) * 1e-9;
            longest = pl_max_real(longest, queued);
        }
        if (file != NULL) {
            fclose(file);
        }
    }
    if (threads != NULL) {
        closedir(threads);
    }
    return longest;
}

/* 0 if the process has gone. */
static pid_t parent_of(pid_t process) {
    char text[512];
    snprintf(text, sizeof text, "/proc/%ld/stat", (long)process);
    FILE *file = fopen(text, "re");
    if (file == NULL) {
        return 0;
    }
    text[fread(text, 1, sizeof text - 1, file)] = '\0';
    fclose(file);
    /* The line is "ID (NAME) STATE PARENT ...", and the name may hold anything. */
    const char *name_end = strrchr(text, ')');
    const size_t gap = strlen(") S ");
    return name_end != NULL && strlen(name_end) > gap ? (pid_t)strtol(name_end + gap, NULL, 10) : 0;
}

/* Behind a script or a sandbox, the process that thinks is not the one that was started. /proc
 * lists processes by id, so one pass meets each parent before its children, until ids start again
 * from the lowest. */
double pl_seconds_queued(pid_t process) {
    enum { MOST_RELATIVES = 32 };
    pid_t family[MOST_RELATIVES] = {process};
    int count = 1;
    double longest = seconds_queued_alone(process);
    DIR *all = opendir("/proc");
    if (all == NULL) {
        return longest;
    }
    for (const struct dirent *entry = NULL;
         count < MOST_RELATIVES && (entry = readdir(all)) != NULL;) {
        const pid_t id = (pid_t)strtol(entry->d_name, NULL, 10);
        const pid_t parent = id > process ? parent_of(id) : 0;
        for (int i = 0; i < count; i++) {
            if (family[i] == parent) {
                family[count++] = id;
                longest = pl_max_real(longest, seconds_queued_alone(id));
                break;
            }
        }
    }
    closedir(all);
    return longest;
}

static void *wait_at_gate(void *gate) {
    pthread_mutex_lock(gate);
    pthread_mutex_unlock(gate);
    return NULL;
}

/* Linux counts threads against the same limit, and they are much cheaper to try. */
bool pl_has_process_room(void) {
    enum { WANTED = 24, STACK_BYTES = 256 << 10 }; /* a Java program starts about 20 */
    pthread_t threads[WANTED];
    pthread_mutex_t gate = PTHREAD_MUTEX_INITIALIZER;
    pthread_attr_t attributes;
    if (pthread_attr_init(&attributes) != 0) {
        return false;
    }
    pthread_attr_setstacksize(&attributes, STACK_BYTES);
    int started = 0;
    pthread_mutex_lock(&gate);
    while (started < WANTED &&
           pthread_create(&threads[started], &attributes, wait_at_gate, &gate) == 0) {
        started++;
    }
    pthread_mutex_unlock(&gate);
    for (int i = 0; i < started; i++) {
        pthread_join(threads[i], NULL);
    }
    pthread_attr_destroy(&attributes);
    pthread_mutex_destroy(&gate);
    return started == WANTED;
}
