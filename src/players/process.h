/* A child process in a group of its own, with pipes for its three standard streams; and what the
 * system, rather than such a child, is to blame for. */
#ifndef PARLOR_PLAYERS_PROCESS_H
#define PARLOR_PLAYERS_PROCESS_H

#include <parlor/base.h>

#include <sys/types.h>

/* The files that this program has open while a process starts. Five of them stay open. */
enum { PROCESS_DESCRIPTORS = 8 };

/* All zero means not running. `input`, `output` and `errors` never block. */
typedef struct Process {
    pid_t id;
    int input;
    int output;
    int errors;
    /* The child's end of `input`. Holding it means that writing never raises SIGPIPE, and shows
     * whether the child has read what it was sent. */
    int unread;
    pid_t watchdog; /* kills the group when `watchdog_pipe` closes, however this program ends */
    int watchdog_pipe;
    double input_closed_at; /* when its input was closed, or zero */
} Process;

bool pl_process_start(Process *process, const char *command_line, ParlorError *error);

typedef struct ProcessEnd {
    bool by_signal;
    int number; /* the signal, or the exit status */
} ProcessEnd;

/* Whether the child has ended, and if so how. */
bool pl_process_ended(const Process *process, ProcessEnd *end);

/* Closes the child's input, which asks it to leave. */
void pl_process_close_input(Process *process);

/* Kills the child's whole group, and closes its pipes. */
void pl_process_kill(Process *process);

/* The most seconds that a process, or one that it started, has been ready to run while every core
 * was busy; 0 where the system does not say. */
double pl_seconds_queued(pid_t process);

/* Whether the limit on processes leaves room for a bot and the threads that it may need. */
bool pl_has_process_room(void);

#endif
