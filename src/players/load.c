#include "players/load.h"

#include <dirent.h>
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>

double pl_seconds_queued(pid_t process) {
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
            longest = queued > longest ? queued : longest;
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
