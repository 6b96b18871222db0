/* Runs one slow job at a time on another thread, so that the screen stays alive. While a job runs
 * it alone may change its data; the main thread may read only what the job also only reads. */
#ifndef UI_SCREENS_WORKER_H
#define UI_SCREENS_WORKER_H

#include <parlor/base.h>

#include <pthread.h>
#include <stdatomic.h>

typedef struct Job {
    ParlorStatus (*run)(void *context, const ParlorWatch *watch);
    /* Called on the main thread afterwards, unless the job was cut short. */
    void (*finish)(void *context, ParlorStatus status);
    void *context;
} Job;

/* Zeroed, this is idle. */
typedef struct Worker {
    Job job;
    bool busy;
    bool threaded;
    double started;
    pthread_t thread;
    ParlorStatus status;
    atomic_bool cancelled;
    atomic_bool ended;
    atomic_int thousandths; /* of progress; negative when unknown */
} Worker;

/* Does nothing while another job runs, so a screen may simply keep asking. */
void worker_start(Worker *worker, Job job);

/* Finishes a job that has ended. */
void worker_collect(Worker *worker);
/* Waits for the job to end, and finishes it. */
void worker_wait(Worker *worker);
/* Stops the job, and returns once it has. One that had already ended is finished as usual. */
void worker_cancel(Worker *worker);

/* Whether a job has run for long enough that the user should be told. */
bool worker_is_slow(const Worker *worker);
/* From 0 to 1, or negative when unknown. */
double worker_progress(const Worker *worker);

#endif
