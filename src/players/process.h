/* A child process in a group of its own, with pipes for its three standard streams. */
#ifndef PARLOR_PLAYERS_PROCESS_H
#define PARLOR_PLAYERS_PROCESS_H

#include <parlor/base.h>

#include <sys/types.h>

enum { PROCESS_DESCRIPTORS = 8 }; /* open here while one starts; five stay open */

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

/* Whether the child has ended; if so, `how` gets a phrase such as "exit status 3". */
bool pl_process_ended(const Process *process, char *how, size_t size);

/* Closes the child's input, which asks it to leave. */
void pl_process_close_input(Process *process);

/* Closes the child's input and, once it has left or had `grace` seconds to, kills its whole group.
 */
void pl_process_stop(Process *process, double grace);

#endif
