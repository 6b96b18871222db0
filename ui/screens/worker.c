#include "screens/worker.h"

#include "terminal/signals.h"

#include <parlor/internal/support.h>

static const double SLOW_SECONDS = 0.15;

static bool note_progress(void *context, double progress) {
    Worker *worker = context;
    worker->thousandths = progress < 0 ? -1 : (int)(1000 * progress);
    return !worker->cancelled && !signals_want_quit();
}

static void *run_job(void *context) {
    Worker *worker = context;
    const ParlorWatch watch = {note_progress, worker};
    worker->status = worker->job.run(worker->job.context, &watch);
    worker->ended = true;
    signals_wake();
    return NULL;
}

void worker_start(Worker *worker, Job job) {
    if (worker->busy) {
        return;
    }
    worker->job = job;
    worker->busy = true;
    worker->started = pl_now();
    worker->cancelled = false;
    worker->ended = false;
    worker->thousandths = -1;
    worker->threaded = pthread_create(&worker->thread, NULL, run_job, worker) == 0;
    if (!worker->threaded) {
        run_job(worker); /* a pause is better than no answer */
    }
}

void worker_wait(Worker *worker) {
    if (!worker->busy) {
        return;
    }
    if (worker->threaded) {
        pthread_join(worker->thread, NULL);
    }
    worker->busy = false;
    if (worker->status != PARLOR_CANCELLED) {
        worker->job.finish(worker->job.context, worker->status);
    }
}

void worker_collect(Worker *worker) {
    if (worker->ended) {
        worker_wait(worker);
    }
}

void worker_cancel(Worker *worker) {
    worker->cancelled = true;
    worker_wait(worker);
}

bool worker_is_slow(const Worker *worker) {
    return worker->busy && pl_now() - worker->started > SLOW_SECONDS;
}

double worker_progress(const Worker *worker) {
    return worker->thousandths / 1000.0;
}
