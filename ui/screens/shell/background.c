#include "screens/shell/background.h"

#include "base/support.h"
#include "base/thread.h"
#include "terminal/signals.h"

static const double SLOW_SECONDS = 0.15;

static bool note_progress(void *context, double progress) {
    Background *background = context;
    background->thousandths = progress < 0 ? -1 : (int)(1000 * progress);
    return !background->cancelled && !signals_want_quit();
}

static void *run_task(void *context) {
    Background *background = context;
    const ParlorWatch watch = {note_progress, background};
    background->status = background->task.run(background->task.context, &watch);
    background->ended = true;
    signals_wake();
    return NULL;
}

void background_start(Background *background, Task task) {
    if (background->busy || task.run == NULL) {
        return;
    }
    background->task = task;
    background->busy = true;
    background->started = pl_now();
    background->cancelled = false;
    background->ended = false;
    background->thousandths = -1;
    background->threaded = pl_thread_start(&background->thread, run_task, background, NULL);
    if (!background->threaded) {
        run_task(background); /* with no thread to be had, the screen waits */
    }
}

void background_wait(Background *background) {
    if (!background->busy) {
        return;
    }
    if (background->threaded) {
        pthread_join(background->thread, NULL);
    }
    background->busy = false;
    if (background->status != PARLOR_CANCELLED) {
        background->task.finish(background->task.context, background->status);
    }
}

void background_collect(Background *background) {
    if (background->ended) {
        background_wait(background);
    }
}

void background_cancel(Background *background) {
    background->cancelled = true;
    background_wait(background);
}

bool background_is_slow(const Background *background) {
    return background->busy && pl_now() - background->started > SLOW_SECONDS;
}

double background_progress(const Background *background) {
    return background->thousandths / 1000.0;
}
