#include "players/load.h"

#include <dirent.h>
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static double seconds_queued_alone(pid_t process) {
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

/* 0 if the process has gone. */
static pid_t parent_of(pid_t process) {
    char text[512];
    snprintf(text, sizeof text, "/proc/%ld/stat", (long)process);
    FILE *file = fopen(text, "re");
    if (file == NULL) {
        return 0;
    }
    text[fread(text, 1, sizeof text - 1, file)] = '\0';
    fclose(file);
    /* The line is "ID (NAME) STATE PARENT ...", and the name may hold anything. */
    const char *name_end = strrchr(text, ')');
    const size_t gap = strlen(") S ");
    return name_end != NULL && strlen(name_end) > gap ? (pid_t)strtol(name_end + gap, NULL, 10) : 0;
}

/* Behind a script or a sandbox, the process that thinks is not the one that was started. /proc
 * lists processes by id, so one pass meets each parent before its children, until ids start again
 * from the lowest. */
double pl_seconds_queued(pid_t process) {
    enum { MOST_RELATIVES = 32 };
    pid_t family[MOST_RELATIVES] = {process};
    int count = 1;
    double longest = seconds_queued_alone(process);
    DIR *all = opendir("/proc");
    if (all == NULL) {
        return longest;
    }
    for (const struct dirent *entry = NULL;
         count < MOST_RELATIVES && (entry = readdir(all)) != NULL;) {
        const pid_t id = (pid_t)strtol(entry->d_name, NULL, 10);
        const pid_t parent = id > process ? parent_of(id) : 0;
        for (int i = 0; i < count; i++) {
            if (family[i] == parent) {
                family[count++] = id;
                const double queued = seconds_queued_alone(id);
                longest = queued > longest ? queued : longest;
                break;
            }
        }
    }
    closedir(all);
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
