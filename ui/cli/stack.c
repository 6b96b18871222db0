#include "cli/stack.h"

#include "base/thread.h"

#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>

/* Commands and screens keep tables of tens of kilobytes in local variables. */
enum { ENOUGH_STACK_BYTES = 2 << 20 };

typedef struct MainCall {
    MainFunction *function;
    int argc;
    char **argv;
    sigset_t blocked; /* as the program was started */
    int code;
} MainCall;

static void *call_main(void *context) {
    MainCall *call = context;
    pthread_sigmask(SIG_SETMASK, &call->blocked, NULL);
    call->code = call->function(call->argc, call->argv);
    return NULL;
}

int stack_run_main(MainFunction *function, int argc, char *argv[]) {
    struct rlimit limit;
    if (getrlimit(RLIMIT_STACK, &limit) != 0 || limit.rlim_cur >= ENOUGH_STACK_BYTES) {
        return function(argc, argv);
    }
    /* A signal must interrupt the thread that works, not this one, which only waits. */
    MainCall call = {.function = function, .argc = argc, .argv = argv};
    sigset_t all;
    sigfillset(&all);
    pthread_sigmask(SIG_SETMASK, &all, &call.blocked);
    pthread_t thread;
    ParlorError error;
    if (!pl_thread_start(&thread, call_main, &call, &error)) {
        fprintf(stderr, "parlor: %s\n", error.message);
        return EXIT_FAILURE;
    }
    pthread_join(thread, NULL);
    return call.code;
}
