/* Slow work. The full screen runs it on another thread, and line mode runs it at once. */
#ifndef PARLOR_ROOM_TASK_H
#define PARLOR_ROOM_TASK_H

#include <parlor/base.h>

/* Zeroed, this is empty: there is nothing to do. */
typedef struct Task {
    ParlorStatus (*run)(void *context, const ParlorWatch *watch);
    /* Called on the main thread afterwards, unless the task was cancelled. */
    void (*finish)(void *context, ParlorStatus status);
    void *context;
} Task;

static inline void task_run(Task task, const ParlorWatch *watch) {
    const ParlorStatus status = task.run != NULL ? task.run(task.context, watch) : PARLOR_CANCELLED;
    if (status != PARLOR_CANCELLED) {
        task.finish(task.context, status);
    }
}

#endif
