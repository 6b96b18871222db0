/* Signals, turned into things that a loop can wait for and ask about. */
#ifndef UI_TERMINAL_SIGNALS_H
#define UI_TERMINAL_SIGNALS_H

#include <parlor/base.h>

/* From now on a closed pipe or a file-size limit makes a write fail, and ends nothing. */
void signals_survive_writes(void);

/* From now on Ctrl-C, SIGTERM, SIGQUIT and a hang-up only ask the program to quit. */
void signals_catch_quit(void);

/* For a full screen: resizes, Ctrl-Z and `fg` are caught too. On a crash, or if a quit is not
 * obeyed at once, the terminal gets its present modes and `reset` before the program dies. */
void signals_guard_terminal(const char *reset);
void signals_release_terminal(void);

/* Stops the program as Ctrl-Z would, and returns once it has been continued. */
void signals_stop_now(void);

/* Stays stopped for as long as another job has the terminal. Returns false if a quit is wanted. */
bool signals_await_foreground(void);

/* Readable after any caught signal or signals_wake(), until signals_drain(). */
int signals_fd(void);
void signals_drain(void);
/* Safe from any thread. */
void signals_wake(void);

bool signals_want_quit(void);
bool signals_pipe_closed(void);
/* Each of these reports a signal once. */
bool signals_take_resize(void);
bool signals_take_suspend(void);
bool signals_take_continue(void);

/* Stops slow work once a quit is wanted. */
extern const ParlorWatch signals_watch;

#endif
