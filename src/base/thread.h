/* Starting threads, and counting the cores that they may use. */
#ifndef PARLOR_BASE_THREAD_H
#define PARLOR_BASE_THREAD_H

#include <parlor/base.h>

#include <pthread.h>

/* Starts a thread with a stack large enough for any search, whatever the system's default. */
bool pl_thread_start(pthread_t *thread, void *(*run)(void *context), void *context,
                     ParlorError *error);

/* The cores that this process may use, by its CPU affinity and quota; at least 1. */
int pl_usable_cores(void);

/* The usable cores, but no more than `most` if it is positive. */
int pl_threads_allowed(int most);

/* The cores that Linux's control groups allow, or INT_MAX if they set no limit. `groups_file` lists
 * the process's groups, and `root` is where they are mounted. */
int pl_quota_cores(const char *groups_file, const char *root);

#endif
