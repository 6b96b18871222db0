/* Runs one slow task at a time on another thread, so that the screen still responds. While a task
 * runs, the main thread must not change its data, nor read what the task changes. */
#ifndef UI_SCREENS_SHELL_BACKGROUND_H
#define UI_SCREENS_SHELL_BACKGROUND_H

#include "room/task.h"

#include <pthread.h>
#include <stdatomic.h>

/* Zeroed, this is idle. */
typedef struct Background {
    Task task;
    bool busy;
    bool threaded;
    double started;
    pthread_t thread;
    ParlorStatus status;
    atomic_bool cancelled;
    atomic_bool ended;
    atomic_int thousandths; /* of progress; negative when unknown */
} Background;

/* Does nothing with an empty task or while another runs, so a screen may simply keep asking. */
void background_start(Background *background, Task task);

/* Finishes a task that has ended. */
void background_collect(Background *background);
/* Waits for the task to end, and finishes it. */
void background_wait(Background *background);
/* Stops the task, and returns once it has. One that had already ended is finished as usual. */
void background_cancel(Background *background);

/* Whether a task has run for long enough that the user should be told. */
bool background_is_slow(const Background *background);
/* From 0 to 1, or negative when unknown. */
double background_progress(const Background *background);

#endif
